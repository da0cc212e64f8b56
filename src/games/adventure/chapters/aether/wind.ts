import { CLOCKWISE, DIRECTIONS, OPPOSITE, ahead, type Direction } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { seconds } from '../../../../core/time.ts';
import { boutAt } from '../../engine/bosses/arena.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { isOpenToShots, launch, touch, type EffectKind } from '../../engine/combat/effects.ts';
import { gaitOf, shove } from '../../engine/creatures/actions.ts';
import { interrupt } from '../../engine/hero/attention.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Actor, Hero } from '../../engine/state/actor.ts';
import type { Effect } from '../../engine/state/zone.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { fall } from '../outlands/falling.ts';

/** Ticks for each tile that a gust crosses. */
export const GUST_PACE = 5;
/** How far it throws whoever it catches. */
export const THROW = 2;
const EVERY = seconds(7);
/** A front starts this far upwind of a hero, and reaches this far to each side. */
const UPWIND = 9;
const FLANK = 6;
const LESSONS = 3;

function blowAway(stage: Stage, actor: Actor, direction: Direction): void {
  for (let tiles = 0; tiles < THROW; tiles++) {
    if (shove(stage, actor, direction)) continue;
    if (stage.groundAt(ahead(actor, direction)).footing === 'gulf' && gaitOf(stage, actor) !== 'rooted')
      fall(stage, actor, { x: actor.x, y: actor.y }, 'a fall from the clouds');
    return;
  }
}

function meet(stage: Stage, effect: Effect, actor: Actor): void {
  const { direction } = effect;
  if (actor.role === 'creature') {
    if (actor.side === 'wild' && actor.mood === 'angry') blowAway(stage, actor, direction);
  } else if (actor.facing === OPPOSITE[direction]) {
    noteDeed(actor, 'brace');
    stage.cue('block', actor);
  } else {
    if (timesDone(actor, 'blown') < LESSONS)
      stage.tell(actor, 'Blown off your feet! Face into a gust, or stand behind something.', 'bad');
    noteDeed(actor, 'blown');
    interrupt(actor);
    if (actor.facing === direction) afflict(stage, actor, 'rushing');
    if (effect.attack > 0) touch(stage, effect, actor, 'spell');
    if (actor.health > 0) blowAway(stage, actor, direction);
  }
}

/** It flies straight, and is spent on the first thing that it meets. It throws all but a hero who faces it. */
export const gust: EffectKind = {
  id: 'gust',
  advance(stage, effect) {
    if (effect.age % GUST_PACE === 0) Object.assign(effect, ahead(effect, effect.direction)).range--;
    if (effect.range < 0 || !isOpenToShots(stage, effect) || stage.isHaven(effect)) return false;
    const actor = stage.actorAt(effect);
    if (actor) meet(stage, effect, actor);
    return !actor;
  },
};

function sendFront(stage: Stage, hero: Hero, direction: Direction): void {
  for (let aside = -FLANK; aside <= FLANK; aside++) {
    const at = ahead(ahead(hero, OPPOSITE[direction], UPWIND + 1), CLOCKWISE[direction], aside);
    if (isOpenToShots(stage, at) && !boutAt(stage.zone, at))
      launch(stage, hero, gust.id, { ...at, direction, attack: 0, range: 2 * UPWIND });
  }
  stage.cue('cast', ahead(hero, OPPOSITE[direction], THROW));
}

/** Every few seconds a front of gusts sweeps over each hero who is out of shelter. */
export function blow(stage: Stage): void {
  if (stage.tick % EVERY !== 0) return;
  const direction = DIRECTIONS[hashPoint(stage.tick, 0) % 4]!;
  for (const hero of stage.heroes)
    if (!hero.fate && !stage.isHaven(hero) && !boutAt(stage.zone, hero)) sendFront(stage, hero, direction);
}
