// What the puzzles of the vaults share: a ledge by the door, and beyond it a pit in which each round is laid.
import { inBox, type Box, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf, tilesIn } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { freeTileNear, reshape } from '../../engine/bosses/fight.ts';
import { spendTime } from '../../engine/creatures/actions.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { fall } from '../outlands/falling.ts';

const LEDGE = 3;
/** Long enough to let go of the key that led to the fall. */
const DAZE = seconds(0.6);

export const pitIn = (arena: Box): Box => ({ ...arena, height: arena.height - LEDGE });

export const isInPit = (arena: Box, { x, y }: Point): boolean => inBox(pitIn(arena), x, y);

/** The one way across the pit's near edge. It is never straight ahead of the door, so that nobody walks in unawares. */
export function pickNeck({ bout, random }: Fight): Point {
  return { x: middleOf(bout.box).x + pick(random, [-2, 2]), y: bout.box.y + pitIn(bout.box).height - 1 };
}

export function ledgeOf(fight: Fight): Point {
  const { box } = fight.bout;
  return freeTileNear(fight, { x: middleOf(box).x, y: box.y + box.height - 2 });
}

/** Brings everyone who is in the pit back to the ledge. */
export function recall(fight: Fight): void {
  for (const hero of fight.heroes.filter((one) => !one.fate && isInPit(fight.bout.box, one))) {
    fight.stage.place(hero, ledgeOf(fight));
    fight.stage.cue('blink', hero);
  }
}

/** Lays the pit, and inks the ledge so that its edge shows. */
export function dig(fight: Fight, groundAt: (at: Point) => string): void {
  const { box } = fight.bout;
  recall(fight);
  for (const at of tilesIn(box)) reshape(fight, at, 'ground', isInPit(box, at) ? groundAt(at) : 'firm-grid');
}

export function tumble({ stage }: Fight, hero: Hero, safety: Point, cause: string): void {
  spendTime(stage, hero, DAZE);
  fall(stage, hero, safety, cause);
}
