import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { endure, isBarred } from '../combat/conditions.ts';
import { petOf } from '../companions/pet.ts';
import type { Actor, Creature } from '../state/actor.ts';
import { isInCover } from '../terrain/cover.ts';
import type { Stage } from '../world/stage.ts';
import { areFoes, isReady, spendTime, statOf } from './actions.ts';
import { skid } from './behaviours.ts';
import type { Breed, Turn } from './breed.ts';

/** How many steps away a creature senses a foe, by its mood. None strikes from farther than nine. */
const SENSES = { asleep: 3, calm: 7, angry: 9 } as const;
/** It gives up a chase this far from home. */
const LEASH = 22;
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
    for (const other of stage.creatures.within(self, range)) if (other.mood === 'angry') consider(other);
    if (self.banner === undefined) return nearest;
  }
  for (const hero of stage.heroes) {
    consider(hero);
    if (self.mood === 'angry' && hero.worn.passive) consider(petOf(stage, hero));
  }
  return nearest;
}

/** One tick of one creature: it finishes the attack that it warned of, or asks its behaviours what to do. */
export function think(stage: Stage, self: Creature): void {
  if (self.conditions.length > 0) {
    endure(stage, self);
    if (isBarred(stage, self, 'acting')) {
      self.intent = self.dash = undefined;
      return;
    }
  }
  if (self.health === 0 || (self.intent ? stage.tick < self.intent.at : !isReady(stage, self))) return;

  const breed = stage.content.breeds.get(self.breed);
  const turn: Turn = { stage, self, breed, foe: nearestFoe(stage, self, breed) };
  if (!self.intent && skid(turn)) return;
  if (self.intent) {
    const { tiles } = self.intent;
    const move = stage.content.moves.get(self.intent.move);
    self.intent = undefined;
    self.restsUntil = stage.tick + move.rest;
    spendTime(stage, self, move.recovery);
    move.release(turn, tiles);
  } else if (turn.foe && self.mood !== 'angry' && self.side === 'wild') {
    self.mood = 'angry';
    stage.cue('notice', self);
    spendTime(stage, self, STARTLE_TICKS);
  } else {
    if (!turn.foe && self.mood === 'angry') self.mood = 'calm';
    if (self.mood === 'asleep' || !turn.breed.behaviours.some((behave) => behave(turn)))
      spendTime(stage, self, IDLE_TICKS);
  }
}
