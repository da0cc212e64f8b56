// Creatures are declared as they would be at danger 0, and a zone's danger scales them where they stand.
import type { Actor } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

/** What each point of danger adds to a wild creature's health, to harm done to heroes, and to experience and coins. */
const PER_POINT = { health: 0.8, harm: 0.4, bounty: 0.5 } as const;

export function scaleOf(danger: number, what: keyof typeof PER_POINT): number {
  return 1 + danger * PER_POINT[what];
}

function dangerTo(stage: Stage, actor?: Actor): number {
  return stage.world.fellowship?.dangerTo(stage, actor) ?? stage.zone.danger;
}

/** A wild creature's health is stored unscaled, and what it loses is divided by this, so danger can change at any time. */
export function toughnessOf(stage: Stage, target: Actor, attacker?: Actor): number {
  if (target.side !== 'wild') return target.role === 'creature' ? (target.toughness ?? 1) : 1;
  const { toughness = 1 } = target.role === 'creature' ? stage.content.breeds.get(target.breed) : {};
  return (
    toughness * scaleOf(dangerTo(stage, attacker), 'health') * (stage.world.fellowship?.toughness(stage, target) ?? 1)
  );
}

/** Multiplies whatever the land and its creatures do to heroes and their pets. */
export function harmTo(stage: Stage, target: Actor, attacker?: Actor): number {
  return target.side !== 'wild' && (attacker?.side ?? 'wild') === 'wild' ? scaleOf(dangerTo(stage, target), 'harm') : 1;
}

/** Weapons are made to fell creatures, and at full strength a duel would be over before anyone could run. */
const IN_A_DUEL = 0.5;

/** Multiplies the damage that has got through armor. */
export function restraintOf(target: Actor, attacker?: Actor): number {
  return target.role === 'hero' && attacker?.role === 'hero' && attacker !== target ? IN_A_DUEL : 1;
}

export function bountyIn({ zone }: Stage, count: number): number {
  return Math.round(count * scaleOf(zone.danger, 'bounty'));
}
