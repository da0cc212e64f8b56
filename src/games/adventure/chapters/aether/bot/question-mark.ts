import { solve } from '../../../../../core/explore.ts';
import { DIRECTIONS, ahead, inBox, includes, samePoint, type Point } from '../../../../../core/grid.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import type { ActorView } from '../../../engine/view/view.ts';
import { against, type Footwork } from '../../letters/bot/footwork.ts';
import { GLASSES } from '../question-mark/mirrors.ts';

/** It thinks through this many pairs of places, and otherwise waits for the point to move. */
const MOST_PAIRS = 4000;

interface Pair {
  readonly hero: Point;
  /** The true one first. */
  readonly marks: readonly Point[];
}

/** The first step of the shortest walk that brings the Mark to its point, past its false answers, counting on walls and columns to hold it. */
function steer(feet: Footwork, marks: readonly Point[], point: Point): Point | undefined {
  const { view, chart } = feet.situation;
  const { box, phase } = feet.bout;
  const isFloor = (at: Point): boolean => inBox(box, at.x, at.y) && chart.isOpen(at);
  const start: Pair = { hero: view.hero, marks };
  function* movesFrom(pair: Pair): Generator<[Point, Pair]> {
    for (const step of DIRECTIONS) {
      const hero = ahead(pair.hero, step);
      if (!isFloor(hero) || includes(pair.marks, hero) || (pair === start && !feet.isOpen(hero))) continue;
      const moved = [...pair.marks];
      for (const [index, mark] of pair.marks.entries()) {
        const wanted = ahead(mark, GLASSES[(phase + index) % GLASSES.length]!(step));
        if (isFloor(wanted) && !includes([hero, ...moved], wanted)) moved[index] = wanted;
      }
      if (!includes(moved.slice(1), point)) yield [hero, { hero, marks: moved }];
    }
  }
  const keyOf = (pair: Pair): number =>
    chart.tileOf(pair.hero) * chart.size.width * chart.size.height + chart.tileOf(pair.marks[0]!);
  return solve({ keyOf, movesFrom }, start, (pair) => samePoint(pair.marks[0]!, point), MOST_PAIRS)?.[0];
}

export const mirroring = (): Tactic =>
  against('question-mark', (feet) => {
    const { targets = [], point: [point] = [] } = feet.bout.points;
    if (targets.length > 0) return feet.hunt(targets);
    const ofKind = (wanted: string): ActorView[] =>
      feet.situation.view.actors.filter(({ kind }) => kind === wanted).sort((a, b) => a.id - b.id);
    const [mark] = ofKind('great-question-mark');
    const next = mark && point && steer(feet, [mark, ...ofKind('false-answer')], point);
    return next ? { path: [next] } : 'wait';
  });
