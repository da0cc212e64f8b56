import { DIRECTIONS, stepsBetween } from '../../../../core/grid.ts';
import { happens, pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import type { Condition } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { approach, attackWith, fleeWithin, lineUp, tryStep, wait, wander } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { charge, shoot, sweep, thrust, timed } from '../../engine/creatures/moves.ts';
import { keepCharging } from '../../engine/creatures/tricks.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { POINTS, type Foe } from './rosters.ts';

export const poisoned: Condition = {
  id: 'poisoned',
  name: 'Poisoned',
  text: 'Loses a little health every second for 4 seconds, whatever the armor, but never the last of it.',
  ticks: seconds(4),
  pulse: {
    every: seconds(1),
    act(stage, bearer, { by }) {
      const attack = 0.3;
      if (bearer.health > 2 * HUNDRED)
        strike(stage, bearer, { kind: 'condition', attacker: stage.actor(by ?? 0), cause: 'poison', attack });
    },
  },
};

const nip = thrust(timed('nip', 0.5, 0.3, 1.4, 'poisoned'), 1);
const swoop = thrust(timed('swoop', 0.55, 0.7, 1.6, 'poisoned'), 1);
const snap = thrust(timed('snap', 0.5, 0.6, 1), 1);
const venom = thrust(timed('venom', 0.65, 1, 1.4, 'poisoned'), 3);
const swipe = sweep(timed('swipe', 0.8, 0.9, 1.4, 'stunned'));
const gore = charge(timed('gore', 0.75, 0, 2), 12);
const hew = sweep(timed('hew', 0.7, 0.7, 1.2));
const breath = shoot(timed('breath', 0.8, 1, 2.2, 'burning'), 'ray', 7);

export const ANIMAL_MOVES: readonly Move[] = [nip, swoop, snap, venom, swipe, gore, hew, breath];

function whileResting(behaviour: Behaviour): Behaviour {
  return (turn) => turn.stage.tick < turn.self.restsUntil && behaviour(turn);
}

function beyond(steps: number, behaviour: Behaviour): Behaviour {
  return (turn) => turn.foe !== undefined && stepsBetween(turn.self, turn.foe) > steps && behaviour(turn);
}

const flutter: Behaviour = (turn) => {
  const random = turn.stage.world.saga.random.minds;
  return happens(random, 0.4) && tryStep(turn, pick(random, DIRECTIONS));
};

const coil: Behaviour = (turn) => turn.foe !== undefined && wait(turn);

export const knocksBack = (tiles: number): Hooks => ({ aiming: (_self, { blow }) => void (blow.knockback = tiles) });

type Nature = Pick<Breed, 'name' | 'text' | 'health' | 'damage' | 'pace' | 'behaviours'> & Partial<Breed>;

/** A creature that lives only in dungeons. What it leaves follows from its points. */
export function animal(id: Foe, nature: Nature): Breed {
  const points = POINTS[id];
  return {
    id,
    side: 'wild',
    gait: 'walks',
    experience: 2 * points,
    drops: [chance(0.6, some('coin', 1, points)), chance(0.06 * points, some('heart')), chance(0.2, some('mana'))],
    eliteDrops: [some('gold')],
    ...nature,
    behaviours: [...nature.behaviours, wander(3)],
  };
}

export const ANIMALS = {
  rat: animal('rat', {
    name: 'Rat',
    causes: ['poisoned'],
    text: 'Darts in, gives a poisoned nip, and scurries off. Hit it as it comes.',
    health: 3,
    damage: 1,
    pace: 7,
    behaviours: [attackWith(nip), whileResting(fleeWithin(3)), approach],
  }),
  bat: animal('bat', {
    name: 'Bat',
    causes: ['poisoned'],
    text: 'Flutters over lava, water and pits, and its bite is poisoned. It hangs still for a moment after each swoop.',
    health: 2,
    damage: 1,
    pace: 7,
    gait: 'flies',
    behaviours: [attackWith(swoop), flutter, approach],
  }),
  hound: animal('hound', {
    name: 'Hound',
    text: 'As fast as you are, and its snap throws you two tiles back. Mind what is behind you.',
    health: 7,
    damage: 2,
    pace: 6,
    hooks: knocksBack(2),
    behaviours: [attackWith(snap), approach],
  }),
  snake: animal('snake', {
    name: 'Snake',
    causes: ['poisoned'],
    text: 'Coils up near you, and strikes three tiles in a line, with poison. Bait the strike, and step in from the side.',
    health: 6,
    damage: 2,
    pace: 12,
    behaviours: [attackWith(venom), whileResting(coil), lineUp(3)],
  }),
  bear: animal('bear', {
    name: 'Bear',
    causes: ['stunned'],
    text: 'Slow and tough, with a coat that halves the harm of shots. It rears, and then swipes three tiles so hard that you are stunned. Step back, not aside.',
    health: 14,
    damage: 3,
    pace: 13,
    hooks: { guarding: (_self, { blow }) => void (blow.attack /= blow.kind === 'ranged' ? 2 : 1) },
    behaviours: [attackWith(swipe), approach],
  }),
  minotaur: animal('minotaur', {
    name: 'Minotaur',
    text: 'Lines up and charges across the room, and hews whoever stands close. Let it run into a wall, and it is stunned.',
    health: 12,
    damage: 3,
    pace: 11,
    hooks: knocksBack(1),
    behaviours: [keepCharging(), beyond(1, attackWith(gore)), attackWith(hew), lineUp(1)],
  }),
  drake: animal('drake', {
    name: 'Drake',
    causes: ['burning'],
    text: 'Keeps its distance, and breathes fire down seven tiles, over lava too. It is winded after each breath.',
    health: 9,
    damage: 2,
    pace: 11,
    behaviours: [attackWith(breath), whileResting(fleeWithin(2)), lineUp(6)],
  }),
} as const;
