import { solve } from '../../../../../core/explore.ts';
import { DIRECTIONS, ahead, inBox, samePoint, type Point } from '../../../../../core/grid.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { against, type Footwork } from '../../letters/bot/footwork.ts';
import { GLASSES } from '../question-mark/mirrors.ts';

/** It thinks through this many pairs of places, and otherwise waits for the point to move. */
const MOST_PAIRS = 4000;

interface Pair {
  readonly hero: Point;
  readonly mark: Point;
}

/** The first step of the shortest walk that brings the Mark to its point, counting on walls and columns to hold it. */
function steer(feet: Footwork, mark: Point, point: Point): Point | undefined {
  const { view, chart } = feet.situation;
  const { box, phase } = feet.bout;
  const isFloor = (at: Point): boolean => inBox(box, at.x, at.y) && chart.isOpen(at);
  const start: Pair = { hero: view.hero, mark };
  function* movesFrom(pair: Pair): Generator<[Point, Pair]> {
    for (const step of DIRECTIONS) {
      const hero = ahead(pair.hero, step);
      if (!isFloor(hero) || samePoint(hero, pair.mark) || (pair === start && !feet.isOpen(hero))) continue;
      const wanted = ahead(pair.mark, GLASSES[phase]!(step));
      yield [hero, { hero, mark: isFloor(wanted) && !samePoint(wanted, hero) ? wanted : pair.mark }];
    }
  }
  const keyOf = (pair: Pair): number =>
    chart.tileOf(pair.hero) * chart.size.width * chart.size.height + chart.tileOf(pair.mark);
  return solve({ keyOf, movesFrom }, start, (pair) => samePoint(pair.mark, point), MOST_PAIRS)?.[0];
}

export const mirroring = (): Tactic =>
  against('question-mark', (feet) => {
    const { targets = [], point: [point] = [] } = feet.bout.points;
    if (targets.length > 0) return feet.hunt(targets);
    const mark = feet.situation.view.actors.find(({ kind }) => kind === 'great-question-mark');
    const next = mark && point && steer(feet, mark, point);
    return next ? { path: [next] } : 'wait';
  });
