import { UPGRADES } from './upgrades.ts';

export interface Keyword {
  readonly name: string;
  readonly text: string;
}

export const KEYWORDS: readonly Keyword[] = [
  { name: 'Climb', text: 'Three notes, each higher, like 1-3-4. The third card is doubled.' },
  { name: 'Fall', text: "Three notes, each lower, like 5-3-2. The foe's attack is halved." },
  { name: 'Echo', text: 'Away and back, like 3-5-3. The first and third cards are +3.' },
  {
    name: 'Groove',
    text: 'Open on the note you ended on to gain 1, up to 3. Any other opening resets it. It adds to attack and defense cards.',
  },
  { name: 'Block', text: "Soaks up damage. Yours is gone after the foe's move." },
  { name: 'Cheer', text: 'Adds to every attack and defense card played after it that turn.' },
  { name: 'Jest', text: "Takes that much off each of the foe's hits, before a Fall halves them." },
  { name: 'Earworm', text: 'The foe loses that much health after each tune. Block does not help.' },
  { name: 'Thorns', text: 'The foe takes that much damage each time it hits you.' },
  { name: 'Power', text: "A card's first number. Bonuses and doubling change only that one." },
  { name: 'Once per fight', text: 'After you play it, it is set aside until the next fight.' },
  { name: 'Guards', text: 'The foe gains block against your next tune.' },
  { name: 'Pierces', text: 'Block does not stop this attack. A Fall or a Jest still softens it.' },
  { name: 'Fury', text: "Adds to the foe's attacks for the rest of the fight." },
  { name: 'Drowsy', text: "Takes that much off the foe's attacks for the rest of the fight." },
  { name: 'Hexes', text: 'You draw that many cards fewer next turn.' },
  { name: 'Spikes', text: 'Each hit you land this turn costs that much health, but never your last.' },
  ...UPGRADES.all,
];

/** The keywords that a text uses. */
export function keywordsIn(text: string): Keyword[] {
  return KEYWORDS.filter(({ name }) => new RegExp(`\\b${name}\\b`, 'i').test(text));
}
