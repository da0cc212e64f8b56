import { stepsBetween } from '../../core/grid.ts';
import { seconds } from '../../core/time.ts';
import { endure, isBarred } from '../combat/conditions.ts';
import type { Actor, Creature } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { areFoes, isReady, spendTime } from './actions.ts';
import type { Turn } from './breed.ts';

/** How many steps away a creature senses a foe, by its mood. None strikes from farther than nine. */
const SENSES = { asleep: 3, calm: 7, angry: 9 } as const;
/** It gives up a chase this far from home. */
const LEASH = 22;
const STARTLE_TICKS = seconds(0.4);
const IDLE_TICKS = seconds(0.2);

function nearestFoe(stage: Stage, self: Creature): Actor | undefined {
  let nearest: Actor | undefined;
  let steps = SENSES[self.mood] + 1;
  for (const hero of stage.heroes) {
    const away = stepsBetween(self, hero);
    if (away >= steps || hero.fate || !areFoes(self, hero) || stage.isHaven(hero)) continue;
    if (away > 1 && stepsBetween(self.home, hero) > LEASH) continue;
    [nearest, steps] = [hero, away];
  }
  return nearest;
}

/** One tick of one creature: it finishes the attack that it warned of, or asks its behaviours what to do. */
export function think(stage: Stage, self: Creature): void {
  if (self.conditions.length > 0) {
    endure(stage, self);
    if (isBarred(stage, self, 'acting')) {
      self.intent = undefined;
      return;
    }
  }
  if (self.health === 0 || (self.intent ? stage.tick < self.intent.at : !isReady(stage, self))) return;

  const turn: Turn = { stage, self, breed: stage.content.breeds.get(self.breed), foe: nearestFoe(stage, self) };
  if (self.intent) {
    const { tiles } = self.intent;
    const move = stage.content.moves.get(self.intent.move);
    self.intent = undefined;
    self.restsUntil = stage.tick + move.rest;
    spendTime(stage, self, move.recovery);
    move.release(turn, tiles);
  } else if (turn.foe && self.mood !== 'angry') {
    self.mood = 'angry';
    stage.cue('notice', self);
    spendTime(stage, self, STARTLE_TICKS);
  } else {
    if (!turn.foe && self.mood === 'angry') self.mood = 'calm';
    if (self.mood === 'asleep' || !turn.breed.behaviours.some((behave) => behave(turn)))
      spendTime(stage, self, IDLE_TICKS);
  }
}
