// Where the Question Mark stands, and where it drops its point.
import { stepsBetween, type Point } from '../../../../../core/grid.ts';
import { shuffled } from '../../../../../core/random.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { floorWhere } from '../../../engine/bosses/fight.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import { isFirm } from '../../letters/floor.ts';
import { alight } from '../../letters/letter.ts';
import { inset } from '../../letters/shapes.ts';
import { marksOf } from './marks.ts';
import { GLASSES, flipsOf } from './mirrors.ts';

/** An image keeps this many tiles from the seam, so that it never stands on its hero's toes. */
const APART = 2;
/** In steps: from the Mark to its point, and from the hero to the Mark once it is there. */
const WALK = { least: 6, most: 12, strike: 9 };

const best = (tiles: Point[], flaws: (at: Point) => number): Point =>
  tiles.map((at) => ({ at, flaws: flaws(at) })).reduce((a, b) => (b.flaws < a.flaws ? b : a)).at;

/** Every image goes to where its glass would show a hero. */
export function takePlaces(fight: Fight, hero: Point): void {
  const { stage, bout } = fight;
  const middle = middleOf(bout.box);
  marksOf(fight).forEach((mark, index) => {
    const flips = flipsOf(GLASSES[(bout.phase + index) % GLASSES.length]!);
    const image = (axis: 'x' | 'y'): number => {
      const off = hero[axis] - middle[axis];
      return flips[axis] > 0 ? hero[axis] : middle[axis] - (Math.sign(off) || 1) * Math.max(APART, Math.abs(off));
    };
    const wanted = { x: image('x'), y: image('y') };
    alight(
      fight,
      mark,
      best(
        floorWhere(fight, (at) => isFirm(fight, at)),
        (at) => stepsBetween(at, wanted),
      ),
    );
    stage.cue('blink', mark);
  });
}

/** A tile on the Mark's side of the hero, where the walk to it ends on open floor and near enough to strike. */
export function choosePoint(fight: Fight, hero: Point, mark: Creature): Point {
  const { bout, random } = fight;
  const flips = flipsOf(GLASSES[bout.phase]!);
  const marks = marksOf(fight);
  const spots = floorWhere(fight, (at) => inset(at, bout.box) > 0 && isFirm(fight, at));
  return best(shuffled(random, spots), (at) => {
    const stand = { x: hero.x + flips.x * (at.x - mark.x), y: hero.y + flips.y * (at.y - mark.y) };
    const crosses = (['x', 'y'] as const).some((axis) => (at[axis] - stand[axis]) * (mark[axis] - hero[axis]) < 0);
    const isNear = marks.some((other) => stepsBetween(other, at) < (other === mark ? WALK.least : APART));
    const isAwkward = crosses || isNear || stepsBetween(at, mark) > WALK.most || stepsBetween(at, stand) < APART;
    return (
      100 * Number(!isFirm(fight, stand)) + 30 * Number(isAwkward) + Math.max(WALK.strike, stepsBetween(stand, at))
    );
  });
}
