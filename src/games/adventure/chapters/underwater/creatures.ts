import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { strike } from '../../engine/combat/damage.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { blameOf } from '../../engine/creatures/actions.ts';
import { approach, attackWith, goHomeToSleep, wander } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { pulse, strikeAll, sweep, timed } from '../../engine/creatures/moves.ts';
import { atIntervals } from '../../engine/creatures/tricks.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { SEA_BEAST, SUPPLIES } from '../ocean/creatures.ts';
import { fillLungs, isSubmerged, knockAirOut } from './air.ts';

const sting = pulse(timed('jelly-sting', 0.8, 0.8, 1.6), 1);
const snap: Move = {
  ...timed('clam-snap', 0.9, 1.8, 2.6),
  tiles: ({ stage, self }) => ringOf(stage, self, 1),
  release(turn, tiles) {
    turn.self.guise = 'gaping';
    strikeAll(turn, tiles, turn.breed.damage);
  },
};
const gulp = sweep(timed('gulp', 0.6, 0.9, 1.1));
const puff = pulse(timed('puff', 1.1, 1.4, 2), 2);

export const DEEP_MOVES: readonly Move[] = [sting, snap, gulp, puff];

const STUNG_TICKS = seconds(3);
const BURST_REACH = 5;

const clamUp: Behaviour = ({ self }) => {
  self.guise = undefined;
  return false;
};

/** It is open only while it recovers from a snap. */
const shell: Hooks = {
  guarding(self, { stage, blow }) {
    if (self.role !== 'creature' || self.guise) return;
    blow.stopped = true;
    stage.cue('block', self);
  },
};

const spines: Hooks = {
  guarding(self, { stage, blow: { kind, attacker } }) {
    if (self.role === 'creature' && self.intent && kind === 'melee' && attacker)
      strike(stage, attacker, { kind: 'hazard', cause: blameOf(stage, self), attack: 2 });
  },
  perished(self, stage) {
    for (const hero of stage.heroes)
      if (!hero.fate && isSubmerged(stage) && stepsBetween(hero, self) <= BURST_REACH) fillLungs(stage, hero);
  },
};

export const DEEP_CREATURES: readonly Breed[] = [
  {
    ...SEA_BEAST,
    id: 'jellyfish',
    name: 'Jellyfish',
    text: 'Drifts through kelp and coral. Its sting is mild, but knocks three seconds of air out of you.',
    health: 3,
    damage: 1,
    pace: 15,
    gait: 'flies',
    behaviours: [attackWith(sting), approach, wander(4)],
    hooks: { landed: (_self, { stage, target }) => knockAirOut(target, STUNG_TICKS, stage.tick) },
    experience: 2,
    drops: SUPPLIES,
  },
  {
    ...SEA_BEAST,
    id: 'clam',
    name: 'Giant clam',
    text: 'Nothing gets through its shell. It snaps at all around it, then gapes: strike then, and the pearl is yours.',
    health: 5,
    damage: 3,
    pace: 30,
    gait: 'rooted',
    behaviours: [clamUp, atIntervals(snap)],
    hooks: shell,
    experience: 4,
    drops: [some('pearl'), chance(0.15, some('rainbow-shard'))],
  },
  {
    ...SEA_BEAST,
    id: 'pufferfish',
    name: 'Pufferfish',
    text: 'Swells, then bursts out two tiles. Its spines hurt whoever hits it swollen. Popped, it gives you a full breath.',
    health: 6,
    damage: 2,
    pace: 12,
    behaviours: [attackWith(puff), approach, wander(4)],
    hooks: spines,
    experience: 3,
    drops: [...SUPPLIES, chance(0.5, some('spike', 1, 3))],
  },
  {
    ...SEA_BEAST,
    id: 'anglerfish',
    name: 'Anglerfish',
    text: 'Lies buried, and shows only a lure like a lost pearl. A real pearl has no stalk.',
    health: 10,
    damage: 3,
    pace: 8,
    sleeps: true,
    disguise: 'pearl',
    behaviours: [attackWith(gulp), approach, goHomeToSleep],
    experience: 6,
    drops: [...SUPPLIES, chance(0.5, some('pearl')), chance(0.3, some('water-essence'))],
  },
];
