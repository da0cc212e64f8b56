// What words do to the floor, and the promise that some of it is always safe.
import { DIRECTIONS, ahead, inBox, samePoint, type Point } from '../../../../core/grid.ts';
import { search } from '../../../../core/path.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { looming } from '../../engine/bosses/threats.ts';
import { strike } from '../../engine/combat/damage.ts';
import { statOf } from '../../engine/creatures/actions.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { alter } from '../../engine/terrain/change.ts';
import { STEP_TICKS, stepTime } from '../../engine/terrain/footing.ts';

/** The grounds that hurt whoever stands on them, and what is blamed. */
export const PERILS: Readonly<Record<string, string>> = {
  'live-coals': 'live coals',
  unwritten: 'the unwritten floor',
};
const PERIL_ATTACK = 2.5;
/** Of each warning, this much is left for noticing it and finishing a blow. */
export const REACTION = seconds(0.45);

export function tormentOnPerils({ stage, heroes }: Fight): void {
  for (const hero of heroes) {
    const cause = PERILS[stage.groundAt(hero).id];
    if (cause) strike(stage, hero, { kind: 'hazard', cause, attack: PERIL_ATTACK });
  }
}

/** Covers open ground for a while. */
export function cover({ stage }: Fight, tiles: readonly Point[], ground: string, ticks: number): void {
  for (const at of tiles) if (stage.isPassable(at, 'wades')) alter(stage, at, 'ground', ground, ticks);
}

/** Ends at once all that was to pass by itself. */
export function restoreFloor({ stage, bout }: Fight): void {
  const { zone } = stage;
  const passing = zone.changes.filter(({ x, y }) => inBox(bout.box, x, y));
  zone.changes = zone.changes.filter((change) => !passing.includes(change));
  for (const change of passing) {
    const now = change.layer === 'ground' ? stage.groundAt(change) : stage.sceneryAt(change);
    if (now.id === change.from) alter(stage, change, change.layer, change.to);
  }
}

/** Whether a hero can stop on a tile, and take no harm from the ground. */
export function isFirm({ stage, bout }: Fight, at: Point): boolean {
  const ground = stage.groundAt(at);
  return inBox(bout.box, at.x, at.y) && stage.isFree(at, 'wades') && !ground.slippery && !PERILS[ground.id];
}

/** The ticks from now until a hero could be on a tile outside all of these. A step lands as it begins. */
export function ticksToSafety(fight: Fight, hero: Hero, marked: readonly Point[]): number {
  const { stage } = fight;
  const unsafe = new Set(marked.map((at) => stage.tileOf(at)));
  const haste = statOf(stage, hero, 'haste');
  const cost = (at: Point): number => stepTime(STEP_TICKS, stage.groundAt(at), haste) / HUNDRED;
  const path = search({
    size: stage.zone,
    from: hero,
    cost: (x, y) => (isFirm(fight, { x, y }) ? cost({ x, y }) : Infinity),
    isGoal: (x, y) => !unsafe.has(stage.tileOf({ x, y })),
  });
  return path ? path.slice(0, -1).reduce((sum, at) => sum + cost(at), 0) : Infinity;
}

/** Leaves a tile out of an attack for each hero who could not otherwise get clear of it in time. */
export function spared(fight: Fight, tiles: readonly Point[], warning: number): Point[] {
  const others = looming(fight).flatMap((threat) => threat.tiles);
  let left = [...tiles];
  for (const hero of fight.heroes) {
    if (ticksToSafety(fight, hero, [...left, ...others]) <= warning - REACTION) continue;
    const refuge =
      DIRECTIONS.map((direction) => ahead(hero, direction)).find(
        (at) => isFirm(fight, at) && !others.some((other) => samePoint(other, at)),
      ) ?? hero;
    left = left.filter((at) => !samePoint(at, refuge));
  }
  return left;
}
