import { DIRECTIONS, OPPOSITE, ahead, inLine, stepsBetween, toward, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { isBarred } from '../../engine/combat/conditions.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { canEnter, spendTime } from '../../engine/creatures/actions.ts';
import { approach, attackWith, fleeWithin, lineUp, tryStep, wander, warn } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move, Turn } from '../../engine/creatures/breed.ts';
import { charge, shoot, strikeAll, sweep, thrust, timed, type Timing } from '../../engine/creatures/moves.ts';
import { keepCharging } from '../../engine/creatures/tricks.ts';
import { accessories, chance, some } from '../../engine/items/loot.ts';
import { stain } from '../../engine/terrain/change.ts';

/** Falls on a cross around where its foe stood, over whatever lies between. */
function lob(timing: Timing, range: number): Move {
  const cross = (at: Point): Point[] => [{ x: at.x, y: at.y }, ...DIRECTIONS.map((way) => ahead(at, way))];
  return {
    ...thrust(timing, 1),
    tiles: ({ self, foe }) => (foe && stepsBetween(self, foe) <= range ? cross(foe) : []),
    release(turn, tiles) {
      strikeAll(turn, tiles, turn.breed.damage, timing.inflicts);
      turn.stage.cue('freeze', tiles[0]!);
    },
  };
}

const pinch = sweep(timed('pinch', 0.6, 0.9, 1));
const toboggan = charge(timed('toboggan', 0.8, 0, 2.2), 7);
const ram = charge(timed('ram', 0.8, 0, 2), 9);
const snowball = lob(timed('snowball', 1, 0.8, 2.2, 'slowed'), 7);
const icicle = shoot(timed('icicle', 0.8, 0.7, 2.4, 'frozen'), 'ray', 5);
const slap = thrust(timed('slap', 0.7, 1.2, 2.2, 'slowed'), 4);

export const OCEAN_MOVES: readonly Move[] = [pinch, toboggan, ram, snowball, icicle, slap];

/** When one sets off, each of its kind nearby sets off the same way. */
function asOne(move: Move): Behaviour {
  return (turn) => {
    if (!attackWith(move)(turn)) return false;
    const { stage, self } = turn;
    for (const other of stage.creatures.within(self, 4)) {
      const isFree = !other.intent && other.dash === undefined && !isBarred(stage, other, 'acting');
      if (other.breed !== self.breed || !isFree || stage.tick < other.restsUntil) continue;
      const theirs: Turn = { ...turn, self: other };
      warn(theirs, move, self.facing, move.tiles(theirs, self.facing));
    }
    return true;
  };
}

/** Hurries along a row, and is slow to change rows. */
const scuttle: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (!foe) return false;
  const hasRoom = foe.x !== self.x && stepsBetween(self, foe) > 1;
  if (hasRoom && tryStep(turn, foe.x > self.x ? 'east' : 'west')) return true;
  approach(turn);
  spendTime(stage, self, seconds(0.4));
  return true;
};

/** Its claws take most of a blow from the front, except while it rests from using them. */
const clawsUp: Hooks = {
  guarding(self, { stage, blow }) {
    if (self.role !== 'creature' || blow.direction !== OPPOSITE[self.facing] || stage.tick < self.restsUntil) return;
    blow.attack /= 4;
    stage.cue('block', self);
  },
};

/** Sinks, and comes up two or three tiles from its foe, in line with it. */
const resurface: Behaviour = ({ stage, self, foe }) => {
  if (!foe || stage.tick < self.restsUntil || (inLine(self, foe) && stepsBetween(self, foe) <= 4)) return false;
  const spots = ringOf(stage, foe, 2, 3).filter((at) => inLine(at, foe) && canEnter(stage, self, at));
  if (spots.length === 0 || stepsBetween(self.home, foe) > 9) return false;
  stage.cue('splash', { x: self.x, y: self.y });
  stage.place(self, pick(stage.world.saga.random.minds, spots));
  self.facing = toward(self, foe);
  stage.cue('blink', self);
  spendTime(stage, self, seconds(0.6));
  return true;
};

export const SEA_BEAST = {
  side: 'wild',
  gait: 'walks',
  eliteDrops: [
    some('gold', 1, 2),
    some('water-essence', 1, 2),
    chance(0.15, some('diamond')),
    chance(0.3, some('rainbow-shard')),
    ...accessories('water', 0.05),
  ],
} as const;
export const SUPPLIES = [some('coin', 1, 3), chance(0.1, some('heart')), chance(0.2, some('mana'))];

export const OCEAN_CREATURES: readonly Breed[] = [
  {
    ...SEA_BEAST,
    id: 'crab',
    name: 'Crab',
    text: 'Quick sideways and slow otherwise. Its claws block blows from the front, until it has pinched and missed.',
    health: 6,
    damage: 2,
    pace: 7,
    gait: 'wades',
    behaviours: [attackWith(pinch), scuttle, wander(3)],
    hooks: clawsUp,
    experience: 3,
    drops: [...SUPPLIES, chance(0.3, some('algae'))],
  },
  {
    ...SEA_BEAST,
    id: 'penguin',
    name: 'Penguin',
    text: 'When one slides at you on its belly, the whole flock slides the same way. Find the empty lane.',
    health: 4,
    damage: 2,
    pace: 13,
    gait: 'wades',
    behaviours: [keepCharging(), asOne(toboggan), lineUp(5), wander(3)],
    experience: 2,
    drops: [...SUPPLIES, chance(0.35, some('fish'))],
  },
  {
    ...SEA_BEAST,
    id: 'narwhal',
    name: 'Narwhal',
    text: 'Lines up with your boat and rams it three tiles off course. Dodge, and an iceberg or a shore will stun it.',
    health: 10,
    damage: 3,
    pace: 9,
    gait: 'swims',
    behaviours: [keepCharging(), attackWith(ram), lineUp(6), wander(6)],
    hooks: { aiming: (_self, { blow }) => void (blow.knockback = 3) },
    causes: ['stunned'],
    experience: 6,
    drops: [...SUPPLIES, some('fish', 1, 2), chance(0.3, some('water-essence'))],
  },
  {
    ...SEA_BEAST,
    id: 'tentacle',
    name: 'Tentacle',
    text: 'Sinks, comes up beside your boat and slaps four tiles. It lies limp after a slap, and never leaves its own waters.',
    health: 8,
    damage: 2.5,
    pace: 12,
    gait: 'swims',
    behaviours: [attackWith(slap), resurface],
    causes: ['slowed'],
    experience: 5,
    drops: [...SUPPLIES, chance(0.2, some('pearl')), chance(0.2, some('gold'))],
  },
  {
    ...SEA_BEAST,
    id: 'snowman',
    name: 'Snowman',
    text: 'Lobs snowballs over anything, at where you stand. Keep moving, or bring fire, which hurts it double.',
    health: 9,
    damage: 2,
    pace: 22,
    sleeps: true,
    behaviours: [attackWith(snowball), approach],
    hooks: { guarding: (_self, { blow }) => void (blow.attack *= blow.element === 'fire' ? 2 : 1) },
    immune: ['frozen'],
    causes: ['slowed'],
    experience: 4,
    drops: [...SUPPLIES, chance(0.4, some('cloudberry', 1, 2)), chance(0.2, some('water-essence'))],
  },
  {
    ...SEA_BEAST,
    id: 'frost-wisp',
    name: 'Frost wisp',
    text: 'Shoots a freezing ray and flits away, leaving a trail of ice. Chase it straight, and you slide right up to it.',
    health: 4,
    damage: 1.5,
    pace: 11,
    gait: 'flies',
    behaviours: [attackWith(icicle), fleeWithin(2), lineUp(4), wander(4)],
    hooks: { stepped: (_self, stage, from) => stain(stage, from, 'ice', seconds(4)) },
    immune: ['frozen'],
    causes: ['frozen'],
    experience: 3,
    drops: [...SUPPLIES, chance(0.4, some('crystal')), chance(0.2, some('water-essence'))],
  },
];
