import { seconds } from '../../../../core/time.ts';
import {
  approach,
  attackWith,
  fleeWithin,
  goHomeToSleep,
  lineUp,
  marchInLine,
  turnOnFoe,
  wander,
} from '../../engine/creatures/behaviours.ts';
import type { Breed, Move } from '../../engine/creatures/breed.ts';
import {
  charge,
  copyWeapon,
  explode,
  pulse,
  shoot,
  sweep,
  thrust,
  timed,
  volley,
} from '../../engine/creatures/moves.ts';
import {
  atIntervals,
  blinkWhenCornered,
  duels,
  keepCharging,
  mendWhenAlone,
  mimic,
  slipsMelee,
  splitsInto,
  whenHurt,
} from '../../engine/creatures/tricks.ts';
import { chance, gear, some, type Roll } from '../../engine/items/loot.ts';
import { FORTUNE } from '../arenas/spoils.ts';
import { bite, supplies, wild } from '../base/creatures.ts';
import { callsOut } from './nomad.ts';

const stab = thrust(timed('stab', 0.6, 0.7, 0.9), 2);
const ray = shoot(timed('ray', 0.75, 0.8, 2.2), 'ray', 7);
const hush = shoot(timed('hush', 0.7, 0.6, 1.6, 'silenced'), 'ray', 8);
const tremor = pulse(timed('tremor', 1, 1.2, 3, 'slowed'), 2);
const frost = pulse(timed('frost', 1.2, 1, 3.2, 'frozen'), 3);
const rush = charge(timed('rush', 0.65, 0, 1.5), 8);
const detonate = explode(timed('detonate', 0.8, 0, 0, 'burning'));
const maul = sweep(timed('maul', 0.65, 0.7, 1));
const copy = copyWeapon(timed('copy', 0.6, 0.6, 1));
const scimitar = sweep(timed('scimitar', 0.7, 0.5, 0.5));
const knives = volley(timed('knives', 0.8, 0.5, 1), 'knife', 7);
const sandstorm = pulse(timed('sandstorm', 1, 0.9, 1.2, 'slowed'), 2);
const lunge = charge(timed('lunge', 0.7, 0, 1), 7);

export const MOVES: readonly Move[] = [
  stab,
  ray,
  hush,
  tremor,
  frost,
  rush,
  detonate,
  maul,
  copy,
  scimitar,
  knives,
  sandstorm,
  lunge,
];

function fake(disguise: string, drops: Roll): Breed {
  return {
    ...wild,
    id: `fake-${disguise}`,
    name: `Fake ${disguise}`,
    text: `Passes for ${disguise === 'ore' ? 'ore' : `a ${disguise}`} until you stand beside it, then mauls three tiles. Watch for it to blink.`,
    health: 10,
    damage: 2,
    pace: 10,
    sleeps: true,
    disguise,
    behaviours: [attackWith(maul), approach, goHomeToSleep],
    experience: 4,
    drops: [drops, ...supplies],
  };
}

function number(value: number, health: number): Breed {
  return {
    ...wild,
    id: `number-${value}`,
    name: value === 4 ? 'Number' : `Number ${value}`,
    text:
      value > 1
        ? `Splits into two ${value / 2}s when slain. Fight it in a narrow place, or with a wide attack.`
        : 'Too small to split again.',
    health,
    damage: 1,
    pace: 8 + value,
    unique: value < 4,
    comesFrom: value < 4 ? `A slain ${value === 2 ? 'Number' : 'Number 2'}` : undefined,
    behaviours: [attackWith(bite), approach, wander(3)],
    hooks: value > 1 ? splitsInto(`number-${value / 2}`) : undefined,
    experience: 1,
    drops: [chance(0.6, some('coin')), chance(0.1, some('heart'))],
  };
}

const tower = { ...wild, health: 20, damage: 2, pace: 30, gait: 'rooted', experience: 8 } as const;

export const CREATURES: readonly Breed[] = [
  {
    ...wild,
    id: 'prism',
    name: 'Prism',
    text: 'Marches in a straight line and stabs two tiles ahead, hard. Step aside, and hit it from the flank.',
    health: 8,
    damage: 3,
    pace: 11,
    behaviours: [attackWith(stab, { straightAhead: true }), turnOnFoe(5), marchInLine(5)],
    experience: 3,
    drops: [some('coin', 1, 3), chance(0.15, some('heart'))],
  },
  {
    ...wild,
    id: 'orb',
    name: 'Orb',
    text: 'Lines up with you, fires a beam and backs away. Leave its lane, and chase it while it recharges.',
    health: 5,
    damage: 2,
    pace: 13,
    behaviours: [attackWith(ray), fleeWithin(3), lineUp(6), wander(4)],
    experience: 2,
    drops: [some('coin', 1, 2), chance(0.5, some('mana')), chance(0.1, some('heart'))],
  },
  {
    ...wild,
    id: 'cube',
    name: 'Cube',
    text: 'Plods after you, and every few seconds sends out a short wave that slows. Back off, then strike while it rests.',
    health: 12,
    damage: 2,
    pace: 20,
    behaviours: [atIntervals(tremor), approach, wander(3)],
    causes: ['slowed'],
    experience: 5,
    drops: [some('coin', 2, 4), chance(0.25, some('iron')), ...supplies],
  },
  {
    ...wild,
    id: 'blade',
    name: 'Blade',
    text: 'Charges down your row or column until it hits something, and disarms you. Step aside: a wall stuns it.',
    health: 6,
    damage: 3,
    pace: 12,
    behaviours: [keepCharging('disarmed'), attackWith(rush), wander(4)],
    causes: ['disarmed', 'stunned'],
    experience: 4,
    drops: [some('coin', 1, 3), chance(0.5, some('ore', 1, 3)), ...supplies],
  },
  {
    ...wild,
    id: 'fly',
    name: 'Fly',
    text: 'Flies through trees and over water, and explodes beside you, burning. Swat it, or step away when it swells.',
    health: 1,
    damage: 4,
    pace: 7,
    gait: 'flies',
    behaviours: [attackWith(detonate), approach, wander(5)],
    causes: ['burning'],
    experience: 1,
    drops: [chance(0.5, some('coin'))],
  },
  {
    ...tower,
    id: 'beam-tower',
    name: 'Beam tower',
    text: 'Fires down any row or column that you stand in, and silences. Hit it, step out of line, and step back.',
    behaviours: [attackWith(hush)],
    causes: ['silenced'],
    drops: [some('coin', 4, 8), some('crystal', 1, 2), chance(0.5, some('iron')), chance(0.25, some('fire-essence'))],
  },
  {
    ...tower,
    id: 'wave-tower',
    name: 'Wave tower',
    text: 'Sends out a freezing wave at intervals, and sooner when you come close. Run in after one, and out before the next.',
    behaviours: [attackWith(frost), atIntervals(frost, seconds(2))],
    causes: ['frozen'],
    drops: [some('coin', 4, 8), some('crystal', 1, 2), chance(0.5, some('iron')), chance(0.25, some('water-essence'))],
  },
  fake('chest', some('coin', 15, 25)),
  fake('pot', some('heart', 3)),
  fake('tree', some('stick', 10)),
  fake('cactus', some('spike', 10)),
  fake('palm', some('coconut', 5)),
  fake('ore', some('ore', 10)),
  {
    ...wild,
    id: 'blob',
    name: 'Blob',
    text: 'Harmless and shy: it flees, and teleports when cornered. Only shots, bombs and spells can hit it.',
    health: 6,
    damage: 0,
    pace: 9,
    behaviours: [blinkWhenCornered, fleeWithin(3), wander(4)],
    hooks: slipsMelee,
    experience: 8,
    drops: [some('coin', 10, 16), chance(0.5, some('gold'))],
  },
  number(4, 4),
  number(2, 2),
  number(1, 1),
  {
    ...wild,
    id: 'question-mark',
    name: 'Question mark',
    text: 'Mirrors each step that you take, and fights with a copy of your weapon. Dodge its blow, and answer before the next.',
    health: 12,
    damage: 2,
    pace: 6,
    behaviours: [attackWith(copy), mimic],
    experience: 8,
    drops: [some('coin', 3, 6), chance(0.5, gear('weapon')), ...supplies],
  },
  {
    ...wild,
    id: 'shark',
    name: 'Shark',
    text: 'Swims faster than you, and bites at the shore. It cannot leave the water, so fight from the land.',
    health: 14,
    damage: 4,
    pace: 7,
    gait: 'swims',
    unique: true,
    behaviours: [attackWith(bite), approach, wander(5)],
    experience: 6,
    drops: [some('fish', 2, 4), chance(0.4, some('golden-fish'))],
  },
  {
    ...wild,
    id: 'angry-nomad',
    name: 'Nomad',
    text: 'Robbed of his key, he sweeps with a scimitar and throws three knives. Once he has cut you he parries, so dodge first. At half health he lunges and raises sandstorms.',
    health: 80,
    damage: 6,
    pace: 8,
    boss: true,
    comesFrom: "Stealing the silver key at the Nomad's Camp, in the Hills",
    unique: true,
    immune: ['stunned'],
    causes: ['parrying', 'slowed'],
    hooks: duels('"Too slow!" The Nomad parries until you dodge him.', '"Enough!" Sand whirls around the Nomad.'),
    behaviours: [
      callsOut,
      keepCharging(),
      whenHurt(0.5, attackWith(sandstorm)),
      whenHurt(0.5, attackWith(lunge)),
      attackWith(scimitar),
      attackWith(knives),
      approach,
      mendWhenAlone(2),
      wander(2),
    ],
    experience: 30,
    drops: [
      some('gold', 2, 3),
      some('coin', 20, 30),
      some('extra-life'),
      gear('any', { rarity: 1, fitting: 1 }),
      FORTUNE,
    ],
  },
];
