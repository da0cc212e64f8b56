import { samePoint, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { endure, isBarred } from '../combat/conditions.ts';
import { fiercenessOf } from '../combat/danger.ts';
import { petOf } from '../companions/pet.ts';
import type { Actor, Creature } from '../state/actor.ts';
import { isInCover } from '../terrain/cover.ts';
import type { Stage } from '../world/stage.ts';
import { areFoes, isBoss, isReady, isWarded, spendTime, statOf } from './actions.ts';
import { canReach, canUse, fleeWithin, skid } from './behaviours.ts';
import type { Breed, Turn } from './breed.ts';
import { anger } from './life.ts';

/** How many steps away a creature senses a foe, by its mood. None strikes from farther than nine. */
const SENSES = { asleep: 3, calm: 7, angry: 9 } as const;
/** It gives up a chase this far from home. */
const LEASH = 22;
const ALARM_TILES = 3;
const STARTLE_TICKS = seconds(0.4);
const IDLE_TICKS = seconds(0.2);

function nearestFoe(stage: Stage, self: Creature, breed: Breed): Actor | undefined {
  if (self.side === 'folk') return undefined;
  const range = breed.disguise && self.mood === 'asleep' ? 1 : SENSES[self.mood];
  let nearest: Actor | undefined;
  let steps = range + 1;
  const consider = (other?: Actor): void => {
    if (!other || other.health === 0 || !areFoes(self, other)) return;
    const away = stepsBetween(self, other);
    if (away >= steps || (self.tribe === undefined && stage.isHaven(other)) || statOf(stage, other, 'hidden') > 0)
      return;
    if (self.side === 'wild' && away > 1 && stepsBetween(self.home, other) > LEASH) return;
    if (!breed.hasNose && isInCover(stage, other, self, self.mood === 'angry')) return;
    [nearest, steps] = [other, away];
  };
  if (self.side === 'heroes') {
    // A pet picks no fights of its own.
    for (const other of stage.creatures.within(self, range))
      if ((other.mood === 'angry' || isBoss(stage, other)) && !isWarded(stage, other)) consider(other);
    if (self.banner === undefined) return nearest;
  }
  for (const hero of stage.heroes) {
    consider(hero);
    if (self.mood === 'angry' && hero.worn.passive) consider(petOf(stage, hero));
  }
  return nearest;
}

/** Whoever hurt it from afar a moment ago. */
function tormentorOf(stage: Stage, self: Creature): Actor | undefined {
  if (self.grudge && stage.tick >= self.grudge.until) self.grudge = undefined;
  const other = self.grudge && stage.actor(self.grudge.against);
  return other && other.health > 0 && statOf(stage, other, 'hidden') === 0 ? other : undefined;
}

/** Its kin nearby join in, so a pack is fought as a pack. */
function raiseAlarm(stage: Stage, self: Creature): void {
  for (const kin of stage.creatures.within(self, ALARM_TILES)) {
    const isDormant =
      kin !== self && (stage.content.breeds.get(kin.breed).disguise !== undefined || isBoss(stage, kin));
    if (kin.side !== 'wild' || kin.mood === 'angry' || kin.tribe !== self.tribe || isDormant) continue;
    anger(stage, kin);
    spendTime(stage, kin, STARTLE_TICKS);
  }
}

/** Asks its behaviours. One that is shot at, and can neither come nor answer, gets out of the way. */
function act(turn: Turn, tormentor?: Actor): void {
  const { stage, self, breed } = turn;
  const { x, y, grudge } = self;
  if (tormentor && grudge?.flees && fleeWithin(LEASH)({ ...turn, foe: tormentor })) return;
  if (stage.world.secondJourney?.behaviour(turn)) return;
  if (self.mood === 'asleep' || !breed.behaviours.some((behave) => behave(turn))) spendTime(stage, self, IDLE_TICKS);
  const isHelpless = samePoint(self, { x, y }) && !self.intent && stage.tick >= self.restsUntil;
  if (tormentor && grudge) grudge.flees = !turn.foe || (isHelpless && !canReach(turn, tormentor));
}

/** One tick of one creature: it finishes the attack that it warned of, or asks its behaviours what to do. */
export function think(stage: Stage, self: Creature): void {
  if (self.conditions.length > 0) {
    endure(stage, self);
    if (isBarred(stage, self, 'acting')) {
      self.intent = self.dash = undefined;
      return;
    }
    if (self.intent && !canUse(stage, self, stage.content.moves.get(self.intent.move))) self.intent = undefined;
  }
  if (self.health === 0 || (self.intent ? stage.tick < self.intent.at : !isReady(stage, self))) return;

  const breed = stage.content.breeds.get(self.breed);
  const tormentor = tormentorOf(stage, self);
  const foe = nearestFoe(stage, self, breed) ?? (tormentor && !stage.isHaven(tormentor) ? tormentor : undefined);
  const turn: Turn = { stage, self, breed, foe };
  if (!self.intent && skid(turn)) return;
  if (self.intent) {
    const { tiles } = self.intent;
    const move = stage.content.moves.get(self.intent.move);
    self.intent = undefined;
    self.restsUntil = stage.tick + Math.round(move.rest * fiercenessOf(stage, 'pauses'));
    spendTime(stage, self, move.recovery * fiercenessOf(stage, 'pauses'));
    move.release(turn, tiles);
  } else if (turn.foe && self.mood !== 'angry' && self.side === 'wild') {
    raiseAlarm(stage, self);
  } else {
    if (!turn.foe && self.mood === 'angry') self.mood = 'calm';
    act(turn, tormentor);
  }
}
