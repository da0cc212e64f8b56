import { DIRECTIONS, ahead, stepsBetween, toward } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { boutAt } from '../../engine/bosses/arena.ts';
import { canEnter } from '../../engine/creatures/actions.ts';
import {
  approach,
  attackWith,
  lineUp,
  mustWaitItsTurn,
  wait,
  wander,
  warn,
} from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { charge, pulse, shoot, thrust, timed } from '../../engine/creatures/moves.ts';
import { keepCharging } from '../../engine/creatures/tricks.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { native } from '../outlands/parts.ts';
import { fade } from './vanishing.ts';

/** The ground fades wherever the move falls. */
function erasing(move: Move): Move {
  return {
    ...move,
    release(turn, tiles) {
      for (const at of tiles) fade(turn.stage, at);
      move.release(turn, tiles);
    },
  };
}

const rub = erasing(charge(timed('rub', 0.7, 0, 1.2), 6));
const annul = erasing(pulse(timed('annul', 1, 1.2, 1.6), 2));
const stutter = shoot(timed('stutter', 0.8, 1.1, 1.2), 'ray', 5);
const strikeOut = thrust(timed('strike-out', 0.6, 0.6, 0.8), 2);

export const VOID_MOVES = [rub, annul, stutter, strikeOut];

const skip: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (!foe || stage.tick < self.restsUntil || stepsBetween(self, foe) > 7) return false;
  if (mustWaitItsTurn(turn, stutter)) return wait(turn);
  const to = ahead(foe, pick(stage.world.saga.random.minds, DIRECTIONS), 3);
  if (!canEnter(stage, self, to) || boutAt(stage.zone, to) !== boutAt(stage.zone, self)) return false;
  stage.cue('blink', { x: self.x, y: self.y });
  stage.place(self, to);
  warn(turn, stutter, toward(self, foe), stutter.tiles(turn, toward(self, foe)));
  return true;
};

const KNOCKBACK = 3;
const blank = native(chance(0.7, some('void-shard', 2, 4)), some('void-gem'));

export const VOID_CREATURES: readonly Breed[] = [
  {
    ...blank,
    id: 'eraser',
    name: 'Eraser',
    text: 'Charges down your row or column, and rubs out the whole lane. Step aside, and do not step back in.',
    health: 7,
    damage: 2.5,
    pace: 12,
    causes: ['stunned'],
    behaviours: [keepCharging(), attackWith(rub), lineUp(5), wander(3)],
    experience: 5,
  },
  {
    ...blank,
    id: 'nought',
    name: 'Nought',
    text: 'Floats over nothing, and sends out a ring that fades the ground. Dart in after it, and out before the floor goes.',
    health: 8,
    damage: 2,
    pace: 16,
    gait: 'flies',
    behaviours: [attackWith(annul), approach, wander(2)],
    experience: 6,
  },
  {
    ...blank,
    id: 'glitch',
    name: 'Glitch',
    text: 'Skips to three steps from you and fires. Then it hangs for a moment, and can be hit.',
    health: 4,
    damage: 2,
    pace: 14,
    behaviours: [skip, approach, wander(3)],
    experience: 4,
  },
  {
    ...blank,
    id: 'backspace',
    name: 'Backspace',
    text: 'Jabs two tiles, and sends you three steps back. It follows closely, so lead it over the ground that you have faded.',
    health: 9,
    damage: 2,
    pace: 9,
    hooks: { aiming: (_self, { blow }) => void (blow.knockback = KNOCKBACK) },
    behaviours: [attackWith(strikeOut), approach, wander(3)],
    experience: 5,
  },
];
