/** Gifts to the whole party, which last for the rest of a game. Valor offers them for a win, and a land at its shrine. */
export const BOONS = {
  'keen-eye': { name: 'Keen Eye', text: 'Exposed monsters take double damage.' },
  'quick-study': { name: 'Quick Study', text: 'Skills are ready a round sooner.' },
  momentum: { name: 'Momentum', text: "A kill readies all of that hero's skills." },
  harvest: { name: 'Harvest', text: 'A kill restores 20% of health and mana.' },
  stalwart: { name: 'Stalwart', text: 'Marked attacks hurt 30% less.' },
  wildfire: { name: 'Wildfire', text: 'Burning hurts twice as much.' },
  'deep-frost': { name: 'Deep Frost', text: 'Ice also exposes a monster.' },
  tempest: { name: 'Tempest', text: 'Lightning arcs at full strength.' },
  bulwark: { name: 'Bulwark', text: 'A hero who uses a skill is guarded for the round.' },
} as const;

export type BoonId = keyof typeof BOONS;
export const BOON_IDS = Object.keys(BOONS) as BoonId[];
