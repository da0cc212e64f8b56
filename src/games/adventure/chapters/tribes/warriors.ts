import { capital } from '../../../../core/words.ts';
import { approach, attackWith, fleeWithin, lineUp, wander } from '../../engine/creatures/behaviours.ts';
import type { Breed, Move } from '../../engine/creatures/breed.ts';
import { shoot, sweep, thrust, timed } from '../../engine/creatures/moves.ts';
import { mendWhenAlone } from '../../engine/creatures/tricks.ts';
import { chance, some } from '../../engine/items/loot.ts';
import type { Tribe } from '../../engine/tribes/tribe.ts';
import type { Script } from '../../engine/village/script.ts';

const brand = thrust(timed('brand', 0.7, 0.6, 1.4, 'burning'), 2);
const harpoon = shoot(timed('harpoon', 0.7, 0.6, 1.4, 'slowed'), 'knife', 5);
const club = sweep(timed('club', 0.7, 0.6, 1.4));

export const WARRIOR_MOVES: readonly Move[] = [brand, harpoon, club];

const STYLES: Readonly<Record<string, Pick<Breed, 'text' | 'behaviours' | 'causes'> & { says: string }>> = {
  fire: {
    text: 'Thrusts a burning spear two tiles ahead.',
    behaviours: [attackWith(brand), approach],
    causes: ['burning'],
    says: 'I keep the spear lit in case of visitors. Not you. Visitors with the wrong hair.',
  },
  water: {
    text: 'Keeps her distance, and throws a harpoon that slows.',
    behaviours: [attackWith(harpoon), fleeWithin(1), lineUp(4)],
    causes: ['slowed'],
    says: 'Red hair or green, I throw first. It saves on conversation.',
  },
  earth: {
    text: 'Swings a club across three tiles, and heals when left alone.',
    behaviours: [attackWith(club), approach, mendWhenAlone(2)],
    says: 'This club was a tree once. It still leans toward people who light fires.',
  },
};

/** A villager to everyone but the members of other tribes, who are attacked on sight. */
export function warriorOf({ id, name }: Tribe): { breed: Breed; script: Script } {
  const { says, text, behaviours, causes } = STYLES[id]!;
  const title = `${capital(id)} warrior`;
  return {
    breed: {
      id: `${id}-warrior`,
      name: title,
      text: `Guards the ${name} against members of the other two. ${text}`,
      tribe: id,
      side: 'wild',
      health: 10,
      damage: 2.5,
      pace: 10,
      gait: 'walks',
      behaviours: [...behaviours, wander(3)],
      causes,
      experience: 5,
      drops: [some('coin', 2, 4), chance(0.5, some(`${id}-essence`)), chance(0.15, some('heart'))],
      script: `${id}-warrior`,
    },
    script: {
      id: `${id}-warrior`,
      title,
      page: ({ hero }) => ({ lines: [hero.tribe === id ? 'Good hair. Shout if anyone is rude about it.' : says] }),
    },
  };
}
