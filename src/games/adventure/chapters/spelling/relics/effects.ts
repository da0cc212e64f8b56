// What relics set in motion, and the states that they leave their bearer in.
import { OPPOSITE, ahead, distance, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { trail } from '../../../engine/combat/areas.ts';
import { cure, type Condition } from '../../../engine/combat/conditions.ts';
import { launch, spawn, touch, type EffectKind } from '../../../engine/combat/effects.ts';
import { missile } from '../../../engine/combat/missiles.ts';
import { ORBIT, ORBIT_TICKS, TICKS_A_TILE } from '../../../engine/companions/orbit.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { fightSince } from '../fights.ts';
import { isHit, makeCritical, smite } from './relic.ts';

export const BOOMERANG_RANGE = 5;
const ECHO_TICKS = seconds(0.8);
const BOLT_TICKS = 5;

/** Lightning from one tile to another. It is only a picture. */
export function drawBolt(stage: Stage, hero: Hero, from: Point, to: Point): void {
  const steps = Math.max(1, Math.round(distance(from, to)));
  for (let step = 1; step <= steps; step++) {
    const along = (axis: 'x' | 'y'): number => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
    launch(stage, hero, 'lightning', { x: along('x'), y: along('y'), attack: 0, range: 0 });
  }
}

const piercing = { pace: 2, kind: 'ranged', pierces: true } as const;

export const RELIC_EFFECTS: readonly EffectKind[] = [
  missile('wraith-blade', { ...piercing, pace: 1 }),
  missile('splinter', { ...piercing, pierces: false }),
  missile('returning-boomerang', piercing),
  missile('boomerang', {
    ...piercing,
    ended(stage, effect) {
      // It turns a tile farther on, so that the last foe is hit both ways too.
      const back = { ...ahead(effect, effect.direction), direction: OPPOSITE[effect.direction] };
      spawn(stage, effect, 'returning-boomerang', { ...back, range: BOOMERANG_RANGE - effect.range + 1 });
    },
  }),
  { id: 'lightning', advance: (_stage, { age }) => age < BOLT_TICKS },
  { ...trail, id: 'burning-oil' },
  {
    /** It hangs over the one foe in `struck`. */
    id: 'echo',
    advance(stage, effect) {
      const [hero, target] = [stage.actor(effect.owner), stage.actor(effect.struck[0] ?? 0)];
      if (hero?.role !== 'hero' || !target) return false;
      Object.assign(effect, { x: target.x, y: target.y });
      if (effect.age === ECHO_TICKS) smite(stage, hero, target, effect.attack);
      return effect.age < ECHO_TICKS;
    },
  },
  {
    /** It keeps to its hero's tile, and its age says where it is in its orbit. */
    id: 'moon',
    advance(stage, effect) {
      const hero = stage.actor(effect.owner);
      if (hero?.role !== 'hero' || !hero.letters?.includes('M') || fightSince(stage, hero) === undefined) return false;
      Object.assign(effect, { x: hero.x, y: hero.y, struck: [] });
      const offset = ORBIT[(effect.age % ORBIT_TICKS) / TICKS_A_TILE];
      if (offset) touch(stage, effect, { x: hero.x + offset.x, y: hero.y + offset.y }, 'ranged');
      return true;
    },
  },
];

const LONG = seconds(600);

export function state(id: string, name: string, text: string, ticks: number, more: Partial<Condition> = {}): Condition {
  return { id, name, text, ticks, ...more };
}

export const RELIC_STATES: readonly Condition[] = [
  state('anchored', 'Anchored', 'Attacks are 60% faster, until the next step.', LONG, {
    stats: { haste: 6 },
    hooks: { stepped: (self, stage) => cure(stage, self, 'anchored') },
  }),
  state('daring', 'Daring', 'Every hit is critical, for two seconds.', seconds(2), {
    hooks: {
      aiming(_self, clash) {
        if (isHit(clash.blow)) makeCritical(clash);
      },
    },
  }),
  state('drumming', 'Drumming', 'Steps and attacks are 50% faster, until a wound or a lull.', seconds(4), {
    stats: { haste: 5 },
  }),
  state('thirsting', 'Thirsting', 'Each hit wins back a quarter of the last wound.', seconds(3)),
  state('bristling', 'Bristling', 'The next blow sends the spines flying.', seconds(6)),
  state('veiled', 'Veiled', 'The next blow is stopped.', LONG),
  state('charged', 'Charged', 'The next hit calls down lightning.', LONG, { cue: 'cast' }),
];
