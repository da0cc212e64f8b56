// Behaviours that give one creature its character.
import { OPPOSITE, ahead, samePoint, stepsBetween, toward } from '../../../../core/grid.ts';
import { between } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../combat/blow.ts';
import { afflict, suffers } from '../combat/conditions.ts';
import type { Creature } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { areFoes, canEnter, spendTime, step } from './actions.ts';
import { canUse, tryStep, wait, warn } from './behaviours.ts';
import type { Behaviour, Move } from './breed.ts';
import { fullHealth, hatch, heroBehind } from './life.ts';
import { strikeAll } from './moves.ts';

const DASH_TICKS = 2;

/** Runs on with a charge. It hits a foe in its way, and is stunned by a wall. */
export function keepCharging(inflicts?: string): Behaviour {
  return (turn) => {
    const { stage, self, breed } = turn;
    if (self.dash === undefined) return false;
    const next = ahead(self, self.facing);
    const other = stage.actorAt(next);
    if (self.dash > 0 && canEnter(stage, self, next)) {
      self.dash--;
      step(stage, self, self.facing, DASH_TICKS);
      return true;
    }
    const isOnMarkedTile = self.dash > 0;
    self.dash = undefined;
    spendTime(stage, self, seconds(0.7));
    if (other && isOnMarkedTile && areFoes(self, other)) strikeAll(turn, [next], breed.damage, inflicts);
    else if (!other && !canEnter(stage, self, next)) afflict(stage, self, 'stunned');
    return true;
  };
}

/** Uses a move whenever it has rested and senses a foe, whether or not the foe is in reach. */
export function atIntervals(move: Move, extraRest = 0): Behaviour {
  return (turn) => {
    const { stage, self, foe } = turn;
    if (!foe || stage.tick < self.restsUntil + extraRest || !canUse(stage, self, move)) return false;
    warn(turn, move, self.facing, move.tiles(turn, self.facing));
    return true;
  };
}

/** Only below a share of its health. */
export function whenHurt(share: number, behaviour: Behaviour): Behaviour {
  return (turn) => turn.self.health <= share * fullHealth(turn.breed, turn.self.elite) && behaviour(turn);
}

/** With no foe about, it regains some health each second, so that it cannot be worn down over many lives. */
export function mendWhenAlone(points: number): Behaviour {
  return ({ stage, self, breed, foe }) => {
    const lack = fullHealth(breed, self.elite) - self.health;
    if (foe || lack === 0) return false;
    const gain = Math.min(lack, points * HUNDRED);
    self.health += gain;
    stage.emit({ type: 'healed', actor: self.id, pool: 'health', amount: gain / HUNDRED, x: self.x, y: self.y });
    spendTime(stage, self, seconds(1));
    return true;
  };
}

const BLINK_TILES = 6;

/** Vanishes, and appears somewhere near its home. */
export function blink(stage: Stage, self: Creature): void {
  const random = stage.world.saga.random.minds;
  for (let tries = 0; tries < 12; tries++) {
    const to = {
      x: self.home.x + between(random, -BLINK_TILES, BLINK_TILES),
      y: self.home.y + between(random, -BLINK_TILES, BLINK_TILES),
    };
    if (!canEnter(stage, self, to) || stepsBetween(to, self) < 4) continue;
    stage.cue('blink', { x: self.x, y: self.y });
    stage.place(self, to);
    stage.cue('blink', self);
    return;
  }
}

export const blinkWhenCornered: Behaviour = ({ stage, self, foe }) => {
  if (!foe || stepsBetween(self, foe) > 1) return false;
  blink(stage, self);
  spendTime(stage, self, seconds(0.8));
  return true;
};

/** A melee blow finds nothing there. */
export const slipsMelee: Hooks = {
  guarding(self, { stage, blow }) {
    if (blow.kind !== 'melee' || self.role !== 'creature') return;
    blow.stopped = true;
    blink(stage, self);
    if (blow.attacker?.role === 'hero') stage.tell(blow.attacker, 'It slips away. Only shots and spells can hit it.');
  },
};

/** A boss that draws blood parries for a while, so that trading blows never pays. It cries out at half health. */
export function duels(taunt: string, cry: string): Hooks {
  return {
    landed(self, { stage, target }) {
      if (target.role !== 'hero') return;
      if (!suffers(self, 'parrying')) stage.tell(target, taunt, 'bad');
      afflict(stage, self, 'parrying');
    },
    hurt(self, { stage, blow }, damage) {
      if (self.role !== 'creature' || self.health === 0) return;
      const half = fullHealth(stage.content.breeds.get(self.breed), self.elite) / 2;
      const hero = heroBehind(stage, blow.attacker);
      if (hero && self.health <= half && self.health + Math.round(damage * HUNDRED) > half)
        stage.tell(hero, cry, 'bad');
    },
  };
}

export function splitsInto(breed: string): Hooks {
  return {
    perished(self, stage) {
      for (let half = 0; half < 2; half++) {
        const at = nearestFreeTile(stage, self);
        if (stage.actorAt(at)) return;
        const child = hatch(stage.content.breeds.get(breed), stage.nextId(), at);
        child.mood = 'angry';
        spendTime(stage, child, seconds(0.5));
        stage.add(child);
      }
    },
  };
}

/** Takes the mirror image of each step that its foe takes, and none of its own. */
export const mimic: Behaviour = (turn) => {
  const { self, foe } = turn;
  const { watched } = self;
  self.watched = foe && { x: foe.x, y: foe.y };
  if (!foe) return false;
  if (!watched || samePoint(watched, foe)) return wait(turn);
  const theirs = toward(watched, foe);
  const line = toward(foe, self);
  const isAlongTheLine = theirs === line || theirs === OPPOSITE[line];
  return tryStep(turn, isAlongTheLine ? OPPOSITE[theirs] : theirs) || wait(turn);
};
