import { OK, refuse, type Result } from '../../../../core/game.ts';
import { OPPOSITE, samePoint, stepsBetween, type Direction, type Point } from '../../../../core/grid.ts';
import { fightAt } from '../bosses/fight.ts';
import { afflict, isBarred, suffers } from '../combat/conditions.ts';
import { aim, styleOf } from '../combat/weapons.ts';
import { areFoes, canEnter, gaitOf, hooksOf } from '../creatures/actions.ts';
import type { Cue } from '../events.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Actor, Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { Stage } from '../world/stage.ts';
import { interrupt } from './attention.ts';
import { footingOn, landingOf, type Footing } from './dodge-path.ts';
import { REACH } from './senses.ts';
import { tread } from './walking.ts';

/** A class's own defensive move. */
export interface Dodge {
  readonly name: string;
  readonly text: string;
  /** How far it carries the hero, past any foe in the way. */
  readonly tiles: number;
  /** Without a direction it leads away from the foe that the hero would aim at, and the hero keeps facing that foe. */
  readonly isBackward?: boolean;
  readonly cue: Cue;
  /** The condition that a well-timed one grants. */
  readonly counter: string;
  /** Before the hero moves. */
  begin?(stage: Stage, hero: Hero): void;
  /** What a well-timed one does at once. `foe` is whoever was attacking, if anyone was. */
  answer?(stage: Stage, hero: Hero, foe?: Actor): void;
}

/** The hero is busy for this many ticks. */
export const DODGE_TICKS = 6;
/** Nothing can hurt the hero for this many, and a dodge is well timed if a blow was due within them. */
export const DODGE_WINDOW = 10;
export const OUT_OF_BREATH = 'You are winded.';

export function whyNotDodge(stage: Stage, hero: Hero): string | undefined {
  return isBarred(stage, hero, 'dodging');
}

/** Rewards a well-timed dodge, once. */
export function openCounter(stage: Stage, hero: Hero, foe?: Actor): void {
  if (suffers(hero, 'countering')) return;
  const { dodge } = stage.content.classes.get(hero.class);
  afflict(stage, hero, 'countering');
  afflict(stage, hero, dodge.counter);
  noteDeed(hero, 'counter');
  stage.cue('counter', hero);
  dodge.answer?.(stage, hero, foe);
  for (const hooks of hooksOf(stage, hero)) hooks.countered?.(hero, stage);
}

/** The attack that is about to fall on a hero's tile. One of a boss may have no creature behind it. */
function blowDueAt(stage: Stage, hero: Hero): { readonly foe?: Actor } | undefined {
  const isDue = ({ at, tiles }: { at: number; tiles: readonly Point[] }): boolean =>
    at > stage.tick && at <= stage.tick + DODGE_WINDOW && tiles.some((tile) => samePoint(tile, hero));
  const foe = stage.creatures
    .within(hero, REACH)
    .find((other) => other.intent && isDue(other.intent) && areFoes(hero, other));
  return foe ? { foe } : stage.zone.bouts.some(({ threats }) => threats.some(isDue)) ? {} : undefined;
}

function footingAt(stage: Stage, hero: Hero, at: Point): Footing {
  if (canEnter(stage, hero, at)) return footingOn(stage.groundAt(at), stage.propAt(at) !== undefined);
  const other = stage.actorAt(at);
  return other && areFoes(hero, other) && stage.isPassable(at, gaitOf(stage, hero)) ? 'foe' : 'shut';
}

/** A puzzle is solved a step at a time, and a slide cannot be steered, so there a dodge stays on the spot. */
function isHeldInPlace(stage: Stage, hero: Hero): boolean {
  const fight = fightAt(stage, hero);
  return fight?.boss.isPuzzle === true || stage.groundAt(hero).slippery === true;
}

/** It cuts short whatever the hero was doing. */
export function dodge(stage: Stage, hero: Hero, wanted?: Direction): Result {
  const objection = whyNotDodge(stage, hero);
  if (objection) return refuse(objection);
  const move = stage.content.classes.get(hero.class).dodge;
  const aimed = aim(stage, hero, styleOf(stage.content, hero).range);
  const direction = wanted ?? (move.isBackward ? OPPOSITE[aimed] : hero.facing);
  const from = { x: hero.x, y: hero.y };
  const to = landingOf(from, direction, isHeldInPlace(stage, hero) ? 0 : move.tiles, (at) =>
    footingAt(stage, hero, at),
  );
  const due = samePoint(from, to) ? undefined : blowDueAt(stage, hero);

  interrupt(hero);
  if (!hero.isSliding) hero.facing = move.isBackward || move.tiles === 0 ? aimed : direction;
  hero.readyAt = (stage.tick + DODGE_TICKS) * HUNDRED;
  afflict(stage, hero, 'dodging');
  afflict(stage, hero, 'winded');
  noteDeed(hero, 'dodge');
  stage.cue(move.cue, hero);
  move.begin?.(stage, hero);
  // One who stays where they are is rewarded when the blow comes.
  if (due) openCounter(stage, hero, due.foe);
  if (!samePoint(from, to)) {
    if (stage.groundAt(to).slippery) hero.facing = direction;
    hero.pace = Math.round((DODGE_TICKS * HUNDRED) / stepsBetween(from, to));
    stage.place(hero, to);
    tread(stage, hero, from);
  }
  for (const hooks of hooksOf(stage, hero)) hooks.dodged?.(hero, stage, from);
  return OK;
}
