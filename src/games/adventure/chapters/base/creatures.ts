import { approach, attackWith, goHomeToSleep } from '../../engine/creatures/behaviours.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { thrust, timed } from '../../engine/creatures/moves.ts';
import { accessories, chance, some, type Roll } from '../../engine/items/loot.ts';

export const bite = thrust(timed('bite', 0.55, 0.5, 0.8), 1);

export const essence = (probability: number): Roll[] =>
  ['fire', 'water', 'earth'].map((element) => chance(probability, some(`${element}-essence`)));
export const wild = {
  side: 'wild',
  gait: 'walks',
  eliteDrops: [
    some('gold'),
    some('coin', 3, 6),
    ...essence(0.12),
    chance(0.08, some('iron-ring')),
    ...accessories('gold', 0.01),
  ],
} as const;
/** The same, in the land of an element. */
export const wildOf = (element: string): Pick<Breed, keyof typeof wild> => ({
  ...wild,
  eliteDrops: [
    some('gold'),
    some('coin', 3, 6),
    some(`${element}-essence`, 1, 2),
    chance(0.15, some('diamond')),
    ...accessories(element, 0.05),
  ],
});
export const supplies = [chance(0.1, some('heart')), chance(0.2, some('mana'))];

/** The first foe of all. The Hills have the other common creatures. */
export const eye: Breed = {
  ...wild,
  id: 'eye',
  name: 'Eye',
  text: 'Sleeps until you come close, then rushes at you and bites. One good blow ends it.',
  health: 2,
  damage: 1,
  pace: 8,
  sleeps: true,
  behaviours: [attackWith(bite), approach, goHomeToSleep],
  experience: 1,
  drops: [some('coin'), chance(0.1, some('heart'))],
};
