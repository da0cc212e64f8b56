import { samePoint, stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { handsFor, type Trial } from './mark.ts';

export const PRESS_TICKS = seconds(0.8);

/** From the middle of the arena, in turn. The third of each is for a large party. */
const SETS: readonly (readonly (readonly [number, number])[])[] = [
  [
    [-5, 0],
    [5, 0],
    [0, 3],
  ],
  [
    [-6, -3],
    [6, 3],
    [3, -3],
  ],
  [
    [0, -4],
    [0, 4],
    [-6, 0],
  ],
  [
    [6, -3],
    [-6, 3],
    [3, 3],
  ],
];

function setPlates(fight: Fight): void {
  const { x, y } = middleOf(fight.bout.box);
  const set = SETS[(fight.bout.numbers.round! - 1) % SETS.length]!;
  fight.bout.points.plates = set.slice(0, handsFor(fight)).map(([across, down]) => ({ x: x + across, y: y + down }));
}

const isHeld = ({ heroes }: Fight, plate: Point): boolean => heroes.some((hero) => samePoint(hero, plate));

/** Plates far apart, which must all be stood on at once. */
export const plates: Trial = {
  lay: setPlates,
  advance(fight, self) {
    const { stage, bout } = fight;
    const { numbers } = bout;
    // There are never more plates than those who stand could hold.
    if (bout.points.plates!.length !== handsFor(fight)) setPlates(fight);
    const held = bout.points.plates!.filter((plate) => isHeld(fight, plate));
    if (held.length > (numbers.held ?? 0)) stage.cue('plate', held.at(-1)!);
    numbers.held = held.length;
    numbers.pressed = held.length === bout.points.plates!.length ? (numbers.pressed ?? 0) + 1 : 0;
    if (numbers.pressed >= PRESS_TICKS) stage.cue('rumble', self);
    return numbers.pressed >= PRESS_TICKS;
  },
  aim: (fight, hero) =>
    fight.bout.points.plates
      ?.filter((plate) => samePoint(plate, hero) || !isHeld(fight, plate))
      .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero))[0],
};
