import { figure, together } from '../../../../../glyphs/sprite.ts';
import { recoloured, stack } from '../../../../../glyphs/stack.ts';
import type { CreatureLook } from '../../../scene/sprites/creature-look.ts';
import { hairOf } from '../../../scene/sprites/ramps.ts';
import { dressed, villager } from '../../base/art/folk.ts';

/** A villager with the hair of a tribe. In `trade`, colours 12 and 4 are the tribe's too. */
export function tribal(tribe: string, tunic: number, trade = '', tool?: string): CreatureLook {
  const hair = hairOf(tribe);
  const dyed = trade.replace(/(?<=(?:^|\| )\S )\d+/g, (colour) => String(hair[Number(colour)]));
  return dressed(tunic, hair[12]!, dyed, tool);
}

const WAR_PAINT = '▲ 12 5 -12 | ▲ 4 1 -10 | ▲ 4 9 -10 | - 15 5 -7 | · 12 1 -1 | · 12 9 -1 | ─ 14 5 4';

/** `held` is the weapon at rest, and `raised` the same before a blow. */
export function warrior(tribe: string, tunic: number, held: string, raised: string): CreatureLook {
  const hair = hairOf(tribe);
  const paint = figure(recoloured(stack(WAR_PAINT), hair));
  const [calm, fierce] = [held, raised].map((weapon) =>
    villager(tunic, hair[12]!).map((body) => together(body, paint, figure(weapon))),
  );
  return { sprite: ({ stride, isWindingUp }) => (isWindingUp ? fierce : calm)![stride]! };
}

/** The trader, smith and bard of a realm's neutral camp, in its colours and its `headgear`. They have white hair. */
export function campLooks(place: string, tunic: number, headgear: string): Record<string, CreatureLook> {
  const keeper = (trade: string, tool: string): CreatureLook => dressed(tunic, 15, `${trade} | ${headgear}`, tool);
  return {
    [`${place}-trader`]: keeper('─ 14 5 4', '■ 6 14 0 | ▬ 6 14 3 | ■ 14 14 2 | > 6 16 4 | - 6 14 1 | ° 14 14 9'),
    [`${place}-smith`]: keeper(
      '= 6 5 5 | ▬ 6 5 1',
      '⌠ 6 14 -2 | ▬ 15 15 -9 | ▬ 15 16 -9 | ▬ 7 15 -7 | • 14 13 3 | ▬ 7 16 -7',
    ),
    [`${place}-bard`]: keeper(
      '/ 13 10 -13',
      "♥ 6 6 5 | . 14 11 -2 | ♥ 6 4 5 | · 6 12 -1 | ■ 6 5 4 | / 6 7 4 | . 0 5 1 | ' 14 16 3",
    ),
  };
}
