import { UPGRADES } from './upgrades.ts';

export interface Keyword {
  readonly name: string;
  readonly text: string;
}

export const KEYWORDS: readonly (Keyword & { readonly id: string })[] = [
  { id: 'climb', name: 'Climb', text: 'Three notes, each higher, like 1-3-4. The third card is doubled.' },
  { id: 'fall', name: 'Fall', text: "Three notes, each lower, like 5-3-2. The foe's attack is halved." },
  { id: 'echo', name: 'Echo', text: 'Away and back, like 3-5-3. The first and third cards are +3.' },
  {
    id: 'groove',
    name: 'Groove',
    text: 'Open on the note you ended on to gain 1, up to 3. Any other opening resets it. It adds to attack and defense cards.',
  },
  {
    id: 'hype',
    name: 'Hype',
    text: 'Multiplies all the damage that you deal. It starts at x1, and +0.5 makes it x1.5.',
  },
  { id: 'rest', name: 'Rest', text: 'A slot that you leave empty.' },
  { id: 'wild', name: 'Wild', text: 'For shapes it counts as any note, so one tune may be two shapes.' },
  { id: 'opener', name: 'Opener', text: 'It is in your first hand of every fight.' },
  { id: 'block', name: 'Block', text: "Soaks up damage. Yours is gone after the foe's move." },
  { id: 'cheer', name: 'Cheer', text: 'Adds to every attack and defense card played after it that turn.' },
  { id: 'jest', name: 'Jest', text: "Takes that much off each of the foe's hits, before a Fall halves them." },
  { id: 'earworm', name: 'Earworm', text: 'The foe loses that much health after each tune. Block does not help.' },
  { id: 'thorns', name: 'Thorns', text: 'The foe takes that much damage each time it hits you.' },
  { id: 'power', name: 'Power', text: "A card's first number. Bonuses and doubling change only that one." },
  { id: 'once', name: 'Once per fight', text: 'After you play it, it is set aside until the next fight.' },
  { id: 'guards', name: 'Guards', text: 'The foe gains block against your next tune.' },
  { id: 'pierces', name: 'Pierces', text: 'Block does not stop this attack. A Fall or a Jest still softens it.' },
  { id: 'fury', name: 'Fury', text: "Adds to the foe's attacks for the rest of the fight." },
  { id: 'drowsy', name: 'Drowsy', text: "Takes that much off the foe's attacks for the rest of the fight." },
  { id: 'hexes', name: 'Hexes', text: 'You draw that many cards fewer next turn.' },
  { id: 'spikes', name: 'Spikes', text: 'Each hit you land this turn costs that much health, but never your last.' },
  ...UPGRADES.all,
];

export function keywordsOf(ids: readonly string[] = []): Keyword[] {
  return KEYWORDS.filter(({ id }) => ids.includes(id));
}
