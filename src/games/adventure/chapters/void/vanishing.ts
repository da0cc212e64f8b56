import type { Point } from '../../../../core/grid.ts';
import { between } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { alter } from '../../engine/terrain/change.ts';
import { nearestTile } from '../../engine/world/nearby.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { fall } from '../outlands/falling.ts';

// Pencilled ground fades under a hero, vanishes, and is always drawn again. Inked ground stays.

export const FADING_TICKS = seconds(1.8);
export const GONE_TICKS = seconds(3);
/** The Void also nibbles by itself: this often, and this near a hero. */
const NIBBLE = { every: 5, reach: 9 };
const LESSONS = 3;

export function fade(stage: Stage, at: Point): void {
  if (stage.groundAt(at).id === 'grid') alter(stage, at, 'ground', 'cracked-grid', FADING_TICKS);
}

function vanish(stage: Stage, at: Point): void {
  alter(stage, at, 'ground', 'erased-grid', GONE_TICKS);
  const actor = stage.actorAt(at);
  if (!actor) return;
  if (actor.role === 'hero' && timesDone(actor, 'fall') < LESSONS)
    stage.tell(actor, 'The ground is gone! Keep moving, or rest where it is inked.', 'bad');
  // A hero is set down where it is safe to stand, and anyone else on whatever is nearest.
  const isFirm = (tile: Point): boolean => actor.role === 'creature' || stage.groundAt(tile).id === 'firm-grid';
  const safety = nearestTile(stage, at, (tile) => isFirm(tile) && stage.isFree(tile, 'walks') && !stage.propAt(tile));
  fall(stage, actor, safety, 'a fall into the Void');
}

export function erode(stage: Stage): void {
  // What has faded vanishes, just before it would change back.
  for (const change of stage.zone.changes.filter(({ at, from }) => at <= stage.tick && from === 'cracked-grid'))
    vanish(stage, change);
  for (const hero of stage.heroes.filter(({ fate }) => !fate)) {
    fade(stage, hero);
    if (stage.tick % NIBBLE.every !== 0) continue;
    const stray = (): number => between(stage.world.saga.random.minds, -NIBBLE.reach, NIBBLE.reach);
    const at = { x: hero.x + stray(), y: hero.y + stray() };
    if (!stage.actorAt(at)) fade(stage, at);
  }
}
