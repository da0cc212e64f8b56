import { OPPOSITE, stepsBetween, type Point } from '../../../../core/grid.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { shove } from '../../engine/creatures/actions.ts';
import {
  approach,
  attackWith,
  fleeWithin,
  goHomeToSleep,
  lineUp,
  stepToward,
  wait,
  wander,
} from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { charge, shoot, strikeAll, sweep, thrust, timed } from '../../engine/creatures/moves.ts';
import { atIntervals, keepCharging } from '../../engine/creatures/tricks.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { wildOf } from '../base/creatures.ts';
import { trample } from './undergrowth.ts';

const EARSHOT = 12;

const pounce = charge(timed('jaguar-pounce', 0.65, 0, 2.6), 4);
const gore = charge(timed('boar-gore', 0.8, 0, 1.8), 7);
const dart = shoot(timed('frog-dart', 0.75, 0.7, 2, 'poisoned'), 'venom-dart', 4);
const snap = sweep(timed('crocodile-snap', 0.7, 0.8, 1.2, 'slowed'));
const pelt = shoot(timed('howler-pelt', 0.7, 0.6, 1.8), 'thrown-mango', 6);
const chomp = thrust(timed('snapvine-chomp', 0.6, 0.8, 1), 1);

const lash: Move = {
  ...thrust(timed('snapvine-lash', 0.8, 0.3, 0.5), 4),
  release(turn, tiles) {
    const { stage, self, breed } = turn;
    strikeAll(turn, tiles, breed.damage / 2);
    for (const at of tiles.toReversed()) {
      const caught = stage.actorAt(at);
      if (caught?.side === 'heroes') shove(stage, caught, OPPOSITE[self.facing]);
    }
  },
};

const howl: Move = {
  ...timed('howl', 0.9, 0.4, 0.5),
  tiles: () => [],
  release({ stage, self }) {
    self.guise = 'hoarse';
    for (const other of stage.creatures.within(self, EARSHOT)) {
      if (other.side !== 'wild' || other.mood === 'angry') continue;
      other.mood = 'angry';
      stage.cue('notice', other);
    }
    for (const hero of stage.heroes)
      if (stepsBetween(hero, self) <= EARSHOT) stage.tell(hero, 'A howler wakes the whole thicket.', 'bad');
  },
};

export const JUNGLE_MOVES: readonly Move[] = [pounce, gore, dart, snap, pelt, chomp, lash, howl];

/** It howls once for each foe that it spots, and gets its voice back when it is alone. */
const raiseAlarm: Behaviour = (turn) => {
  const { self, foe } = turn;
  if (!foe) self.guise = undefined;
  return !self.guise && atIntervals(howl)(turn);
};

/** Between pounces, and while it is alone, it makes for tall grass and lies still there. */
const slinkToCover: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (foe && stage.tick >= self.restsUntil) return false;
  const hides = (at: Point): boolean =>
    stage.sceneryAt(at).conceals === true &&
    (!foe || stepsBetween(at, foe) > 2) &&
    (stage.actorAt(at) ?? self) === self;
  const lair = ringOf(stage, self, 0, 4)
    .filter(hides)
    .sort((a, b) => stepsBetween(a, self) - stepsBetween(b, self))[0];
  return lair !== undefined && (stepToward(turn, lair) || wait(turn));
};

const wild = wildOf('earth');
const supplies = [some('coin', 1, 2), chance(0.1, some('heart')), chance(0.2, some('mana'))];

const jaguar: Breed = {
  ...wild,
  id: 'jaguar',
  name: 'Jaguar',
  text: 'Lies unseen in tall grass, pounces four tiles, and slinks back. Step aside, and strike before it hides.',
  health: 8,
  damage: 3,
  pace: 6,
  behaviours: [keepCharging(), attackWith(pounce), slinkToCover, lineUp(3), wander(3)],
  experience: 4,
  drops: [...supplies, chance(0.15, some('earth-essence'))],
};

const howler: Breed = {
  ...wild,
  id: 'howler',
  name: 'Howler',
  text: 'Howls when it spots you, which wakes all around it, then throws fruit from afar. Ambush it first.',
  health: 5,
  damage: 1.5,
  pace: 9,
  behaviours: [raiseAlarm, attackWith(pelt), fleeWithin(2), lineUp(5), wander(3)],
  experience: 3,
  drops: [...supplies, chance(0.5, some('banana')), chance(0.5, some('mango'))],
};

export const JUNGLE_BREEDS: readonly Breed[] = [
  jaguar,
  howler,
  {
    ...howler,
    id: 'drum-thief',
    name: 'Drum thief',
    text: 'A howler with a stolen drum. It outruns anyone whom it has seen, so creep up on it.',
    health: 4,
    pace: 5,
    unique: true,
    behaviours: [fleeWithin(6), attackWith(pelt), wander(2)],
    drops: [some('coin', 4, 8), some('banana', 2)],
  },
  {
    ...wild,
    id: 'boar',
    name: 'Boar',
    text: 'Smells you in any cover, and flattens the grass as it charges. Stand before a tree, then step aside.',
    health: 10,
    damage: 2.5,
    pace: 11,
    hasNose: true,
    behaviours: [keepCharging(), attackWith(gore), lineUp(5), wander(4)],
    hooks: { stepped: (self, stage) => trample(stage, self) },
    experience: 4,
    drops: [...supplies, chance(0.4, some('mango'))],
  },
  {
    ...wild,
    id: 'dart-frog',
    name: 'Dart frog',
    text: 'Spits poison, and its skin poisons whoever strikes it by hand, unless by ambush. The waters of the Jungle wash it off.',
    health: 3,
    damage: 1,
    pace: 9,
    gait: 'wades',
    behaviours: [attackWith(dart), lineUp(3), wander(3)],
    causes: ['poisoned'],
    hooks: {
      guarding(self, { stage, blow }) {
        if (blow.kind === 'melee' && blow.attacker && self.role === 'creature' && self.mood === 'angry')
          afflict(stage, blow.attacker, 'poisoned');
      },
    },
    experience: 2,
    drops: supplies,
  },
  {
    ...wild,
    id: 'snapvine',
    name: 'Snapvine',
    text: 'Lashes four tiles along a line, and reels its catch in to its jaws. Come at it from a corner.',
    health: 9,
    damage: 3,
    pace: 10,
    gait: 'rooted',
    behaviours: [attackWith(chomp), attackWith(lash)],
    experience: 3,
    drops: [...supplies, some('spike', 1, 3), chance(0.25, some('earth-essence'))],
  },
  {
    ...wild,
    id: 'crocodile',
    name: 'Crocodile',
    text: 'Passes for a floating log until you are beside it, then snaps across three tiles. Fight it from dry land.',
    health: 13,
    damage: 3,
    pace: 10,
    gait: 'wades',
    sleeps: true,
    disguise: 'log',
    behaviours: [attackWith(snap), approach, goHomeToSleep],
    experience: 5,
    drops: [...supplies, some('fish', 1, 2), chance(0.15, some('gold'))],
  },
];
