import { samePoint, stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { handsFor, marksOf, roundOf, type Trial } from './mark.ts';

/** How many plates are held, and for how many ticks all have been. */
const pressOf = memory({ held: field.number, pressed: field.number });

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
  const set = SETS[(roundOf(fight).round - 1) % SETS.length]!;
  marksOf(fight).plates = set.slice(0, handsFor(fight)).map(([across, down]) => ({ x: x + across, y: y + down }));
}

const isHeld = ({ heroes }: Fight, plate: Point): boolean => heroes.some((hero) => samePoint(hero, plate));

/** Plates far apart, which must all be stood on at once. */
export const plates: Trial = {
  memory: pressOf,
  lay: setPlates,
  advance(fight, self) {
    const { stage } = fight;
    // There are never more plates than those who stand could hold.
    if (marksOf(fight).plates.length !== handsFor(fight)) setPlates(fight);
    const held = marksOf(fight).plates.filter((plate) => isHeld(fight, plate));
    if (held.length > pressOf(fight).held) stage.cue('plate', held.at(-1)!);
    pressOf(fight).held = held.length;
    pressOf(fight).pressed = held.length === marksOf(fight).plates.length ? pressOf(fight).pressed + 1 : 0;
    if (pressOf(fight).pressed >= PRESS_TICKS) stage.cue('rumble', self);
    return pressOf(fight).pressed >= PRESS_TICKS;
  },
  aim: (fight, hero) =>
    marksOf(fight)
      .plates.filter((plate) => samePoint(plate, hero) || !isHeld(fight, plate))
      .sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero))[0],
};
