// The dungeons' foes that change the order in which a pack is best fought.
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, type Condition } from '../../engine/combat/conditions.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import { isBoss } from '../../engine/creatures/actions.ts';
import { approach, attackWith, canUse, fleeWithin, wait, warn } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move, Turn } from '../../engine/creatures/breed.ts';
import { fullHealth, unleash } from '../../engine/creatures/life.ts';
import { pulse, sweep, timed } from '../../engine/creatures/moves.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { animal } from './animals.ts';

const HEAP = 'bone-heap';
const RISEN = 'risen';
const RISES_AFTER = seconds(4);
const WARD_TILES = 3;
const MEND_TILES = 6;

const hack = sweep(timed('hack', 0.65, 0.7, 1.1));
const rebuke = pulse(timed('rebuke', 0.8, 1, 2), 1);
const puff = pulse(timed('spore-puff', 0.8, 0.8, 1.6, 'poisoned'), 1);

function packAround({ stage, self }: Turn, tiles: number): Creature[] {
  return stage.creatures
    .within(self, tiles)
    .filter((other) => other.side === 'wild' && other.breed !== self.breed && !isBoss(stage, other));
}

/** Puts a creature of another breed where one has just been. */
function succeed(stage: Stage, self: Creature, breed: string, pause: number, guise?: string): void {
  unleash(stage, breed, self, { guise, readyAt: (stage.tick + pause) * HUNDRED });
}

const rise: Behaviour = ({ stage, self }) => {
  self.health = 0;
  stage.remove(self);
  succeed(stage, self, 'skeleton', seconds(0.5), RISEN);
  stage.cue('ratchet', self);
  return true;
};

const skeleton = animal('skeleton', {
  name: 'Skeleton',
  text: 'Hacks across three tiles. Slain, it falls into a heap, and stands up once more unless that is scattered.',
  health: 4,
  damage: 2,
  pace: 10,
  immune: ['poisoned'],
  hooks: {
    perished(self, stage) {
      if (self.guise !== RISEN) succeed(stage, self, HEAP, RISES_AFTER);
    },
  },
  behaviours: [attackWith(hack), approach],
});

const heap: Breed = {
  ...skeleton,
  id: HEAP,
  name: 'Bone heap',
  text: 'Becomes a skeleton again in four seconds. Any blow scatters it for good.',
  comesFrom: 'A slain Skeleton',
  health: 0.1,
  damage: 0,
  gait: 'rooted',
  experience: 0,
  drops: [],
  hooks: undefined,
  behaviours: [rise],
};

const sheltered: Condition = {
  id: 'sheltered',
  name: 'Sheltered',
  text: 'Takes a third of the damage, while a Warder is within three tiles.',
  ticks: seconds(1),
  hooks: { guarding: (_self, { blow }) => void (blow.attack /= 3) },
};

const shelterPack: Behaviour = (turn) => {
  for (const other of packAround(turn, WARD_TILES)) afflict(turn.stage, other, sheltered.id);
  return false;
};

const hangBack: Behaviour = (turn) => turn.foe !== undefined && stepsBetween(turn.self, turn.foe) <= 3 && wait(turn);

const warder = animal('warder', {
  name: 'Warder',
  text: 'Hangs back, and shelters every creature within three tiles from most of each blow. Slay it first, or lead them away.',
  health: 5,
  damage: 1.5,
  pace: 14,
  causes: [sheltered.id],
  behaviours: [shelterPack, attackWith(rebuke), fleeWithin(1), hangBack, approach],
});

const lackOf = ({ content }: Stage, { breed, elite, health }: Creature): number =>
  fullHealth(content.breeds.get(breed), elite) - health;

const mend: Move = {
  ...timed('mend', 1, 0.5, 2.5),
  isSpell: true,
  tiles: () => [],
  release(turn) {
    for (const other of packAround(turn, MEND_TILES)) {
      const gain = Math.ceil(lackOf(turn.stage, other) / 2);
      other.health += gain;
      if (gain > 0) turn.stage.cue('heal', other);
    }
  },
};

const mendPack: Behaviour = (turn) => {
  const { stage, self } = turn;
  const isNeeded = packAround(turn, MEND_TILES).some((other) => lackOf(stage, other) > 0);
  if (!isNeeded || stage.tick < self.restsUntil || !canUse(stage, self, mend)) return false;
  warn(turn, mend, self.facing, []);
  return true;
};

const mendcap = animal('mendcap', {
  name: 'Mendcap',
  text: 'Swells, and closes half the wounds of every creature within six tiles. It puffs poison at whoever stands beside it.',
  health: 5,
  damage: 1,
  pace: 18,
  immune: ['poisoned'],
  causes: ['poisoned'],
  behaviours: [mendPack, attackWith(puff), hangBack, approach],
});

export const LURKERS: Chapter = {
  breeds: [skeleton, heap, warder, mendcap],
  moves: [hack, rebuke, puff, mend],
  conditions: [sheltered],
};
