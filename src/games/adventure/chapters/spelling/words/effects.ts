// The shapes that words take. An effect's label is its word, which gives it its look. All hurt as spells, and so are no hits.
import { ahead, stepsBetween, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { burst, ripple } from '../../../engine/combat/areas.ts';
import { afflict, cure, suffers, type Condition } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { spawn, touch, type EffectKind } from '../../../engine/combat/effects.ts';
import { missile } from '../../../engine/combat/missiles.ts';
import { areFoes, foesWithin, isWarded } from '../../../engine/creatures/actions.ts';
import type { Actor, Affliction } from '../../../engine/state/actor.ts';
import type { Effect } from '../../../engine/state/zone.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { state } from '../relics/effects.ts';
import { isHit, makeCritical, might } from '../relics/relic.ts';
import { isWindingUp } from './word.ts';

export const BURST_TICKS = 9;
export const FALL_TICKS = 12;
export const BEAST_PACE = 4;
const BITE_TICKS = 24;
const SCENT = 8;
const MINE_TICKS = seconds(15);

/** The nearest foe that is awake and can be hurt, so that no spirit starts a fight. */
function quarryOf(stage: Stage, effect: Effect): Actor | undefined {
  return foesWithin(stage, effect, SCENT)
    .filter((foe) => (foe.role === 'hero' || foe.mood === 'angry') && !isWarded(stage, foe))
    .sort((a, b) => stepsBetween(a, effect) - stepsBetween(b, effect) || a.id - b.id)[0];
}

/** A spirit that runs at the nearest foe through anything, and bites. Its range is how many seconds it stays. */
function beast(id: string, { bitesOnce = false } = {}): EffectKind {
  return {
    id,
    advance(stage, effect) {
      const quarry = effect.age % BEAST_PACE === 0 ? quarryOf(stage, effect) : undefined;
      if (quarry) effect.direction = toward(effect, quarry);
      if (quarry && stepsBetween(effect, quarry) > 1) Object.assign(effect, ahead(effect, effect.direction));
      else if (quarry && (bitesOnce || effect.age % BITE_TICKS === 0)) {
        effect.struck = [];
        touch(stage, effect, quarry, 'spell');
        if (bitesOnce) return false;
      }
      return effect.age < seconds(effect.range);
    },
  };
}

export const WORD_EFFECTS: readonly EffectKind[] = [
  missile('word-shot', { pace: 2, kind: 'spell', pierces: true }),
  burst('word-burst', 'spell', BURST_TICKS),
  ripple('word-ring'),
  ripple('word-tide', { returns: true }),
  beast('word-beast'),
  beast('word-sting', { bitesOnce: true }),
  /** Only a picture. */
  { id: 'word-sign', advance: (_stage, { age }) => age < BURST_TICKS },
  {
    /** Hurts whoever is on its tile, once a second. Its range is how many seconds it lasts. */
    id: 'word-patch',
    advance(stage, effect) {
      if (effect.age % seconds(1) === 0) effect.struck = [];
      if (stage.actorAt(effect)) touch(stage, effect, effect, 'spell');
      return effect.age < seconds(effect.range);
    },
  },
  {
    /** Comes down on a tile, and bursts. */
    id: 'word-fall',
    advance(stage, effect) {
      if (effect.age === FALL_TICKS) spawn(stage, effect, 'word-burst');
      return effect.age < FALL_TICKS;
    },
  },
  {
    /** Bursts when a foe comes beside it. */
    id: 'word-mine',
    advance(stage, effect) {
      const isTripped = effect.age % BEAST_PACE === 0 && foesWithin(stage, effect, 1).length > 0;
      if (isTripped) spawn(stage, effect, 'word-burst');
      return !isTripped && effect.age < MINE_TICKS;
    },
  },
];

/** Hurts a foe for a share of the attack of the hero who afflicted it. */
function gnaw(stage: Stage, bearer: Actor, { by }: Affliction, share: number): void {
  const attacker = stage.actor(by ?? 0);
  if (attacker?.role !== 'hero') return;
  strike(stage, bearer, { kind: 'condition', attacker, cause: attacker.name, attack: might(stage, attacker, share) });
}

export const WORD_STATES: readonly Condition[] = [
  state('slinking', 'Slinking', 'No ordinary foe can see you, and your next hit is critical.', seconds(1.5), {
    stats: { hidden: 1 },
    hooks: {
      aiming(self, clash) {
        if (!isHit(clash.blow)) return;
        makeCritical(clash);
        cure(clash.stage, self, 'slinking');
      },
    },
  }),
  state('unlocked', 'Unlocked', 'Its guard is open: every hit on it is critical.', seconds(1.2), {
    hooks: {
      guarding(_self, clash) {
        if (isHit(clash.blow)) makeCritical(clash);
      },
    },
  }),
  state('hexed', 'Hexed', 'It is hurt twice a second while it winds up an attack.', seconds(6), {
    pulse: {
      every: seconds(0.5),
      act(stage, bearer, affliction) {
        if (isWindingUp(bearer)) gnaw(stage, bearer, affliction, 0.8);
      },
    },
  }),
  state('plagued', 'Plagued', 'It is hurt each second, and infects its fellows within two steps.', seconds(5), {
    pulse: {
      every: seconds(1),
      act(stage, bearer, affliction) {
        const hero = stage.actor(affliction.by ?? 0);
        for (const other of hero ? stage.creatures.within(bearer, 2) : [])
          if (
            areFoes(hero!, other) &&
            other.mood === 'angry' &&
            !suffers(other, 'plagued') &&
            !suffers(other, 'immune')
          )
            afflict(stage, other, 'plagued', affliction);
        gnaw(stage, bearer, affliction, 0.6);
      },
    },
    ended: (stage, bearer) => afflict(stage, bearer, 'immune'),
  }),
  state('immune', 'Immune', 'It has had the plague, and only a hit can give it again.', seconds(60), { unseen: true }),
];
