import { GLASSES } from '../question-mark/mirrors.ts';
import { DIRECTIONS, ahead, inBox, samePoint, type Point } from '../../../../../core/grid.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { against, type Footwork } from '../../letters/bot/footwork.ts';

/** It thinks through this many pairs of places, and otherwise waits for the point to move. */
const MOST_PAIRS = 4000;

/** The first step of the shortest walk that brings the Mark to its point, counting on walls and columns to hold it. */
function steer(feet: Footwork, mark: Point, point: Point): Point | undefined {
  const { view, chart } = feet.situation;
  const { box, phase } = feet.bout;
  const isFloor = (at: Point): boolean => inBox(box, at.x, at.y) && chart.isOpen(at);
  const pairs: { hero: Point; mark: Point; first?: Point }[] = [{ hero: view.hero, mark }];
  const seen = new Set<number>();
  for (const pair of pairs) {
    if (samePoint(pair.mark, point)) return pair.first;
    for (const step of pairs.length < MOST_PAIRS ? DIRECTIONS : []) {
      const hero = ahead(pair.hero, step);
      if (!isFloor(hero) || samePoint(hero, pair.mark) || (!pair.first && !feet.isOpen(hero))) continue;
      const wanted = ahead(pair.mark, GLASSES[phase]!(step));
      const moved = isFloor(wanted) && !samePoint(wanted, hero) ? wanted : pair.mark;
      const key = chart.tileOf(hero) * chart.size.width * chart.size.height + chart.tileOf(moved);
      if (!seen.has(key)) pairs.push({ hero, mark: moved, first: pair.first ?? hero });
      seen.add(key);
    }
  }
  return undefined;
}

export const mirroring = (): Tactic =>
  against('question-mark', (feet) => {
    const { targets = [], point: [point] = [] } = feet.bout.points;
    if (targets.length > 0) return feet.hunt(targets);
    const mark = feet.situation.view.actors.find(({ kind }) => kind === 'great-question-mark');
    const next = mark && point && steer(feet, mark, point);
    return next ? { path: [next] } : 'wait';
  });
