import { OPPOSITE, stepsBetween } from '../../../../core/grid.ts';
import { shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { launch, ringOf, type EffectKind } from '../../engine/combat/effects.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import {
  approach,
  attackWith,
  fleeWithin,
  lineUp,
  stepToward,
  wait,
  wander,
} from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { fullHealth, unleash } from '../../engine/creatures/life.ts';
import { charge, shoot, strikeAll, thrust, timed, type Timing } from '../../engine/creatures/moves.ts';
import { keepCharging } from '../../engine/creatures/tricks.ts';
import { missing } from '../../engine/hero/vitals.ts';
import { chance, some } from '../../engine/items/loot.ts';
import type { Creature } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { wildOf } from '../base/creatures.ts';
import { WORM } from './sands.ts';

/** Falls on its foe's tile and the eight around it, from up to `range` steps away. */
function fromAfar(timing: Timing, range: number): Move {
  return {
    ...thrust(timing, 1),
    tiles: ({ stage, self, foe }) => (foe && stepsBetween(self, foe) <= range ? ringOf(stage, foe, 0, 1) : []),
  };
}

function vanish(stage: Stage, self: Creature): true {
  stage.cue('blink', self);
  self.health = 0;
  stage.remove(self);
  return true;
}

const tailSting = thrust(timed('tail-sting', 0.7, 1.2, 2, 'slowed'), 2);
const stoop = charge(timed('stoop', 0.7, 0, 1.8), 7);
const glare = shoot(timed('glare', 0.8, 0.7, 2.6), 'ray', 6);
const nip = thrust(timed('salamander-nip', 0.55, 0.4, 1.8), 1);
const lavaBomb = fromAfar(timed('lava-bomb', 1.1, 0.5, 2.4, 'burning'), 7);

const breach: Move = {
  ...fromAfar(timed('breach', 0.9, 2.4, 3.2), 3),
  release(turn, tiles) {
    const { stage, self, breed } = turn;
    strikeAll(turn, tiles, breed.damage);
    const hole = [tiles[4]!, ...tiles].find((at) => stage.groundAt(at).id === 'dune' && stage.isFree(at, 'walks'));
    if (hole) stage.place(self, hole);
    self.guise = undefined;
    stage.cue('blast', self);
  },
};

/** It dives again after each breach, and leaves once nobody is on the dunes. */
const burrows: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (!foe || stage.groundAt(foe).id !== 'dune') return vanish(stage, self);
  [self.guise, self.home] = ['buried', { x: self.x, y: self.y }];
  return attackWith(breach)(turn) || (stepsBetween(self, foe) > 2 && stepToward(turn, foe)) || wait(turn);
};

/** Only while it or its foe has lost a quarter of their health. */
function smellingBlood(behaviour: Behaviour): Behaviour {
  return (turn) => {
    const { stage, self, foe, breed } = turn;
    const isHurt = foe?.role === 'hero' && 3 * missing(stage, foe, 'health') >= foe.health;
    return (isHurt || self.health < fullHealth(breed, self.elite)) && behaviour(turn);
  };
}

const DOUBLE = 'mirage-double';

/** Makes two doubles, and changes places with one of them or stays. */
const doubles: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (!foe || self.guise !== undefined) return false;
  self.guise = 'doubled';
  const room = ringOf(stage, self, 2).filter((at) => stage.isFree(at, 'walks'));
  const [own, ...others] = shuffled(stage.world.saga.random.minds, room).slice(0, 3);
  if (own) stage.place(self, own);
  for (const at of others) {
    unleash(stage, DOUBLE, at);
    stage.cue('blink', at);
  }
  return wait(turn);
};

const fades: Behaviour = ({ stage, self }) =>
  !stage.creatures.within(self, 12).some(({ breed }) => breed === 'mirage') && vanish(stage, self);

/** What a salamander leaves behind it. */
const embers: EffectKind = {
  id: 'embers',
  advance(stage, effect) {
    const walker = stage.actorAt(effect);
    if (walker?.side === 'heroes') afflict(stage, walker, 'burning');
    return effect.age < seconds(2.5);
  },
};

const wild = wildOf('fire');
const supplies = [some('coin', 1, 2), chance(0.15, some('heart')), chance(0.2, some('mana'))];
const haunting = [attackWith(glare), fleeWithin(1), lineUp(4), wander(3)];

const BREEDS: readonly Breed[] = [
  {
    ...wild,
    id: 'scorpion',
    name: 'Scorpion',
    text: 'Its claws turn aside blows and shots from the front, until it has stung. Step aside, and hit it then.',
    health: 7,
    damage: 2.5,
    pace: 11,
    causes: ['slowed'],
    behaviours: [attackWith(tailSting), approach, wander(4)],
    hooks: {
      guarding(self, { stage, blow }) {
        const isWeapon = blow.kind === 'melee' || blow.kind === 'ranged';
        if (self.role !== 'creature' || !isWeapon || stage.tick < self.restsUntil) return;
        blow.stopped = blow.direction === OPPOSITE[self.facing];
        if (blow.stopped) stage.cue('block', self);
      },
    },
    experience: 4,
    drops: [chance(0.5, some('spike', 1, 2)), ...supplies],
  },
  {
    ...wild,
    id: 'vulture',
    name: 'Vulture',
    text: 'Circles harmlessly until you have lost a quarter of your health, or hit it. Then it dives in a straight line.',
    health: 4,
    damage: 2,
    pace: 8,
    gait: 'flies',
    behaviours: [keepCharging(), smellingBlood(attackWith(stoop)), smellingBlood(lineUp(4)), wander(5)],
    experience: 3,
    drops: [chance(0.4, some('date', 1, 2)), ...supplies],
  },
  {
    ...wild,
    id: 'mirage',
    name: 'Mirage',
    text: 'Becomes three, and all of them glare at you. Only the true one casts a shadow, and the others go with it.',
    health: 6,
    damage: 2,
    pace: 12,
    behaviours: [doubles, ...haunting],
    experience: 5,
    drops: [chance(0.4, some('crystal')), ...supplies],
  },
  {
    ...wild,
    id: DOUBLE,
    name: 'Mirage double',
    text: 'Casts no shadow, and bursts at a touch. Its glare only stings.',
    comesFrom: 'A Mirage that sees you',
    unique: true,
    health: 0.1,
    damage: 0.5,
    pace: 12,
    behaviours: [fades, ...haunting],
    experience: 0,
    drops: [],
  },
  {
    ...wild,
    id: 'salamander',
    name: 'Salamander',
    text: 'Bites and runs, even over lava, and leaves embers behind it. Do not chase it: it comes back.',
    health: 5,
    damage: 2,
    pace: 8,
    gait: 'flies',
    immune: ['burning'],
    causes: ['burning'],
    behaviours: [
      attackWith(nip),
      (turn) => turn.stage.tick < turn.self.restsUntil && fleeWithin(3)(turn),
      approach,
      wander(4),
    ],
    hooks: {
      stepped(self, stage, from) {
        const isLit = self.role === 'creature' && self.mood === 'angry' && stage.groundAt(from).footing === 'land';
        if (isLit) launch(stage, self, embers.id, { ...from, attack: 0, range: 0 });
      },
    },
    experience: 4,
    drops: [chance(0.25, some('fire-essence')), ...supplies],
  },
  {
    ...wild,
    id: 'fumarole',
    name: 'Fumarole',
    text: 'Lobs lava at where you stand, over any wall. Keep walking, and close in between two throws.',
    health: 9,
    damage: 2.5,
    pace: 20,
    gait: 'rooted',
    immune: ['burning'],
    causes: ['burning'],
    behaviours: [attackWith(lavaBomb)],
    experience: 5,
    drops: [some('fire-essence'), chance(0.3, some('gold')), ...supplies],
  },
  {
    ...wild,
    id: WORM,
    name: 'Sand worm',
    text: 'Bursts up under whoever walks too long on the dunes. It can be hurt only then, and leaves if you reach firm ground.',
    comesFrom: 'Too much noise on the dunes of the Desert',
    unique: true,
    health: 22,
    damage: 4,
    pace: 4,
    immune: ['sinking'],
    behaviours: [burrows],
    hooks: {
      guarding(self, { blow }) {
        blow.stopped = self.role === 'creature' && self.guise === 'buried';
      },
    },
    experience: 8,
    drops: [some('coin', 3, 6), chance(0.4, some('gold')), some('heart')],
  },
];

export const DESERT_LIFE: Chapter = {
  breeds: BREEDS,
  moves: [tailSting, stoop, glare, nip, lavaBomb, breach],
  effects: [embers],
};
