// The Serpent is a chain of creatures with one pool of health. Each follows the one before it.
import { DIRECTIONS, ahead, samePoint, toward, type Point } from '../../../../../core/grid.ts';
import { flood, search } from '../../../../../core/path.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { fightAt, isClear, summon, summoned } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { toughnessOf } from '../../../engine/combat/danger.ts';
import type { Breed } from '../../../engine/creatures/breed.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import { HUNDRED } from '../../../engine/state/units.ts';

export const SERPENT_HEALTH = 130 * HUNDRED;
const LENGTH = { least: 5, most: 15 };
const DAZED_HARM = 1.5;
/** Its soft parts are hard to reach, so even the poorest weapon fells it in this many blows. */
const MOST_BLOWS = 90;

export const Mode = { hunting: 0, aiming: 1, lunging: 2, dazed: 3, diving: 4, buried: 5 } as const;

export const memoryOf = memory({
  health: field.number,
  mode: field.number,
  /** The tick at which it next does something. */
  next: field.number,
  /** The tick before which it does not lunge. */
  rests: field.number,
  /** Lunges since it last came up, and the tiles left of this one. */
  lunges: field.number,
  dash: field.number,
  /** The tick at which the next apple falls. */
  appleAt: field.number,
  /** Where it last went down or came up. */
  hole: field.tiles,
});

const isScaled = ({ guise }: Creature): boolean => guise !== 'dazed' && guise !== 'tail';

/** `guise` is `head`, `coil`, or for the parts that can be hurt, `dazed` and `tail`. */
export const serpentBreed: Breed = {
  id: 'serpent',
  name: 'Serpent',
  text: 'Its scales turn every blow. Strike the tip of its tail, or its head once it has lunged into something hard.',
  side: 'wild',
  boss: true,
  unique: true,
  health: SERPENT_HEALTH / HUNDRED,
  toughness: 4.6,
  damage: 5,
  pace: 8,
  gait: 'walks',
  immune: ['frozen', 'stunned', 'burning'],
  behaviours: [],
  experience: 0,
  drops: [],
  isWarded: isScaled,
  hooks: {
    guarding(self, { stage, blow }) {
      const { guise } = self as Creature;
      const least = (toughnessOf(stage, self, blow.attacker) * SERPENT_HEALTH) / HUNDRED / MOST_BLOWS;
      if (blow.attacker?.role === 'hero' && ['melee', 'ranged'].includes(blow.kind))
        blow.attack = Math.max(blow.attack, least);
      if (guise === 'dazed') blow.attack *= DAZED_HARM;
      else if (isScaled(self as Creature)) {
        blow.stopped = true;
        stage.cue('block', self);
      }
    },
    hurt(self, { stage }) {
      const fight = fightAt(stage, self);
      if (!fight) return;
      memoryOf(fight).health = Math.min(memoryOf(fight).health, self.health);
      shareHealth(fight);
    },
  },
};

/** From the head to the tail. */
export const bodyOf = (fight: Fight): Creature[] => summoned(fight, serpentBreed.id);

/** No part dies by itself: the bout ends when the pool is empty. */
function shareHealth(fight: Fight): void {
  for (const part of bodyOf(fight)) part.health = Math.max(1, memoryOf(fight).health);
}

function lengthOf(fight: Fight): number {
  return LENGTH.least + Math.ceil(((LENGTH.most - LENGTH.least) * memoryOf(fight).health) / SERPENT_HEALTH);
}

function follow({ stage }: Fight, parts: readonly Creature[], first: Point, ticks: number): Point {
  let to = first;
  for (const part of parts) {
    const from = { x: part.x, y: part.y };
    Object.assign(part, { facing: toward(from, to), pace: ticks * HUNDRED });
    stage.place(part, to);
    to = from;
  }
  return to;
}

/** One step of the head onto a clear tile. While it is shorter than its health, it grows behind. */
export function slither(fight: Fight, to: Point, ticks: number): Point {
  const body = bodyOf(fight);
  const left = follow(fight, body, to, ticks);
  if (body.length < lengthOf(fight)) summon(fight, serpentBreed.id, left);
  return left;
}

/** The foremost part goes under the ground, and the rest move up. */
export function sink(fight: Fight, ticks: number): void {
  const [first, ...rest] = bodyOf(fight);
  fight.stage.remove(first!);
  follow(fight, rest, { x: first!.x, y: first!.y }, ticks);
}

/** Sheds the coils that it has lost, and marks each part for what it is. */
export function dress(fight: Fight): void {
  const { mode } = memoryOf(fight);
  const body = bodyOf(fight);
  for (const coil of body.splice(lengthOf(fight))) {
    fight.stage.remove(coil);
    fight.stage.emit({ type: 'slain', breed: coil.breed, x: coil.x, y: coil.y });
  }
  shareHealth(fight);
  // Its tail is the last of it to come out of the ground.
  const isOut = mode === Mode.diving || body.length === lengthOf(fight);
  body.forEach((part, index) => {
    if (index === 0 && mode !== Mode.diving) part.guise = mode === Mode.dazed ? 'dazed' : 'head';
    else part.guise = index === body.length - 1 && isOut ? 'tail' : 'coil';
  });
}

/** The next step toward a goal, or failing that any step, that leaves it room for its length. */
export function stepToward(fight: Fight, head: Point, isGoal: (at: Point) => boolean): Point | undefined {
  const { box } = fight.bout;
  const way = search({
    size: fight.stage.zone,
    from: head,
    cost: (x, y) => (isClear(fight, { x, y }) ? 1 : Infinity),
    isGoal: (x, y) => !samePoint(head, { x, y }) && isGoal({ x, y }),
  });
  const hasRoom = (at: Point): boolean =>
    flood(box, { x: at.x - box.x, y: at.y - box.y }, (x, y) => isClear(fight, { x: box.x + x, y: box.y + y })).reduce(
      (sum, tile) => sum + tile,
    ) > LENGTH.most;
  return [...(way ?? []).slice(0, 1), ...DIRECTIONS.map((direction) => ahead(head, direction))].find(hasRoom);
}
