// What must be seen however crowded a fight is: the tiles that are about to be hit, and the hero.
import { stepsBetween } from '../../../core/grid.ts';
import { swap } from '../../../glyphs/palette.ts';
import { figure, flat } from '../../../glyphs/sprite.ts';
import { Surface } from '../../../glyphs/tone.ts';
import { DODGE_WINDOW } from '../engine/hero/dodging.ts';
import type { ActorView, AdventureView } from '../engine/view/view.ts';
import { CONDITION_RAMPS, drawActor } from './draw-actors.ts';
import type { Puppet } from './motion.ts';
import { Shot } from './shot.ts';
import { WARNINGS } from './sprites/marks.ts';

const IMMINENT = swap({ 4: 12, 12: 14, 14: 15 });
const CORNERS = flat(
  'box 12 2 1 4 1 | box 12 16 1 4 1 | box 12 2 15 4 1 | box 12 16 15 4 1 | box 12 1 3 2 3 | box 12 17 3 2 3 | box 12 1 13 2 3 | box 12 17 13 2 3',
);
const OVERHEAD = figure('fang 11 9 -13 9 5');
/** A hero is marked among this many angry foes within this many steps. */
const CROWD = { foes: 2, steps: 4 };

export function foesAround({ actors, hero }: AdventureView): ActorView[] {
  return actors.filter((actor) => actor.mood === 'angry' && stepsBetween(actor, hero) <= CROWD.steps);
}

/** A warning flashes when a dodge would be well timed. `isOver` draws only its corners, on top of whoever stands there. */
export function drawWarnings(shot: Shot, { warnings }: AdventureView, isOver = false): void {
  shot.list.surface = Surface.bright;
  for (const { tiles, direction, ticksLeft } of warnings) {
    const [sprite, ramp] = [isOver ? CORNERS : WARNINGS[direction], ticksLeft <= DODGE_WINDOW ? IMMINENT : undefined];
    for (const { x, y } of tiles) shot.list.sprite(sprite, shot.x(x), shot.y(y), ramp);
  }
}

/**
 * In a fight, draws the hero again over all else. In a crowd, or veiled by a condition, the hero has a mark overhead.
 * One who is hidden from others is pale, but plain to see.
 */
export function drawHeroOnTop(shot: Shot, view: AdventureView, hero: Puppet, isCalm: boolean): void {
  const foes = foesAround(view);
  const isInBout = view.bout?.state === 'fighting';
  const isHidden = view.hero.stats.hidden > 0;
  if (view.hero.fate || (foes.length === 0 && !isInBout && !isHidden)) return;
  drawActor(shot, hero, isCalm, isHidden ? CONDITION_RAMPS.greyed : undefined);
  if (isInBout || hero.actor.conditions.length > 0 || foes.length >= CROWD.foes)
    shot.list.sprite(OVERHEAD, shot.x(hero.x), shot.y(hero.y));
}
