import { ahead } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { hooksOf, shove, statOf } from '../creatures/actions.ts';
import { perish, provoke } from '../creatures/life.ts';
import { interrupt } from '../hero/attention.ts';
import { die } from '../hero/death.ts';
import { wearOut } from '../items/wear.ts';
import type { Actor } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import type { Stage } from '../world/stage.ts';
import type { Blow } from './blow.ts';
import { afflict } from './conditions.ts';
import { harmOf, restraintOf, toughnessOf } from './danger.ts';

const SAFETY_AFTER_HIT = seconds(0.5);

/** Attack less armor, but at least a quarter of the attack. */
export function damageFrom(attack: number, armor: number): number {
  return Math.max(attack - armor, attack / 4);
}

/** The one way in which anything is hurt. Returns whether the blow landed. */
export function strike(stage: Stage, target: Actor, blow: Blow): boolean {
  const isLingering = blow.kind === 'condition';
  if (target.health === 0 || (target.role === 'hero' && stage.tick < target.safeUntil && !isLingering)) return false;
  const clash = { stage, blow, target };
  const attacker = isLingering || blow.kind === 'hazard' ? undefined : blow.attacker;

  blow.attack = harmOf(stage, target, blow);
  if (attacker) {
    const critical = statOf(stage, attacker, 'critical');
    blow.critical = critical > 0 && happens(stage.world.saga.random.combat, critical / 100);
    if (blow.critical) blow.attack *= 2;
    for (const hooks of hooksOf(stage, attacker)) hooks.aiming?.(attacker, clash);
  }
  for (const hooks of hooksOf(stage, target)) if (!blow.stopped) hooks.guarding?.(target, clash);
  if (!blow.stopped && !isLingering) for (const hooks of hooksOf(stage, target)) hooks.cushioning?.(target, clash);
  if (blow.stopped) return false;

  const armor = isLingering ? 0 : statOf(stage, target, 'armor');
  const lost = Math.round(damageFrom(blow.attack, armor) * restraintOf(target, attacker) * HUNDRED);
  const damage = lost / HUNDRED;
  target.health = Math.max(0, target.health - Math.ceil(lost / toughnessOf(stage, target, blow.attacker)));
  stage.emit({
    type: 'hit',
    actor: target.id,
    damage,
    critical: blow.critical ?? false,
    x: target.x,
    y: target.y,
    ...(target.role === 'hero' && { cause: blow.cause }),
  });
  if (target.role === 'creature') provoke(stage, target, blow);
  else if (!isLingering) {
    target.safeUntil = stage.tick + SAFETY_AFTER_HIT;
    interrupt(target);
    wearOut(stage, target, 'shield');
  }
  if (blow.inflicts) afflict(stage, target, blow.inflicts, { by: blow.attacker?.id });
  if (blow.element) stage.content.elements.get(blow.element).landed(clash, damage);
  if (attacker?.role === 'hero' && blow.kind !== 'spell') wearOut(stage, attacker, 'weapon');

  if (attacker) for (const hooks of hooksOf(stage, attacker)) hooks.landed?.(attacker, clash, damage);
  for (const hooks of hooksOf(stage, target)) hooks.hurt?.(target, clash, damage);
  // A hook may have finished the target with a blow of its own.
  if (stage.actor(target.id) !== target) return true;

  if (target.health > 0) {
    knockBack(stage, target, blow);
    return true;
  }
  if (target.role === 'hero') die(stage, target, blow.cause);
  else perish(stage, target, blow.attacker);
  if (blow.attacker) for (const hooks of hooksOf(stage, blow.attacker)) hooks.killed?.(blow.attacker, clash);
  return true;
}

function knockBack(stage: Stage, target: Actor, { direction, knockback = 0 }: Blow): void {
  for (let tiles = 0; direction && tiles < knockback; tiles++) {
    if (shove(stage, target, direction)) continue;
    if (stage.groundAt(ahead(target, direction)).isMolten) afflict(stage, target, 'burning');
    return;
  }
}
