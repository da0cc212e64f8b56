// The Thief's body and his bag of tricks: footprints, snares, knives and smoke.
import { DIRECTIONS, ahead, grown, inBox, inLine, stepsBetween, toward, type Point } from '../../../../../core/grid.ts';
import { pick, shuffled } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { tilesIn } from '../../../engine/bosses/arena.ts';
import type { Fight } from '../../../engine/bosses/boss.ts';
import { fightAt, furnish, furnished, isClear, nearestHero } from '../../../engine/bosses/fight.ts';
import { field, memory } from '../../../engine/bosses/memory.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { suffers, type Condition } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { laneOf } from '../../../engine/combat/effects.ts';
import type { Breed } from '../../../engine/creatures/breed.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import type { Creature } from '../../../engine/state/actor.ts';
import { HUNDRED } from '../../../engine/state/units.ts';

export const Mode = { stalking: 0, snatching: 1, fleeing: 2, reeling: 3, vanishing: 4 } as const;

export const memoryOf = memory({
  /** The id of the creature that is no double. */
  real: field.number,
  mode: field.number,
  /** The ticks of his next deed, of the end of a flight, of his next knife, and of his last theft. */
  next: field.number,
  fleesUntil: field.number,
  knifeAt: field.number,
  robbedAt: field.number,
  steps: field.number,
  escapes: field.number,
  /** 1 from a blow that lands on him until he has answered it. */
  isStruck: field.number,
  footprints: field.tiles,
});

const FOOTPRINTS = 6;
const SNARE = { arms: seconds(0.7), lasts: seconds(12), attack: 3 };
export const SMOKE_WARNING = seconds(0.8);

export const invisible: Condition = {
  id: 'invisible',
  name: 'Invisible',
  text: 'Cannot be seen, but still leaves footprints, and can still be hit.',
  ticks: seconds(3600),
  stats: { hidden: 1 },
};

export function around(fight: Fight, { x, y }: Point, reach = 1): Point[] {
  return tilesIn(grown({ x, y, width: 1, height: 1 }, reach)).filter(
    (at) => inBox(fight.bout.box, at.x, at.y) && fight.stage.isPassable(at, 'walks'),
  );
}

export function smoke(fight: Fight, at: Point): void {
  threaten(fight, around(fight, at), { tag: 'smoke', attack: 5.5, warning: SMOKE_WARNING });
}

/** `guise` is `laden` while he carries loot, and `reeling` while he is off his balance. */
export const thiefBreed: Breed = {
  id: 'thief',
  name: 'Thief',
  text: 'Unseen but for his footprints. He snatches what you wear, and drops it all as soon as he is hit.',
  side: 'wild',
  boss: true,
  unique: true,
  health: 130,
  toughness: 9.6,
  damage: 5,
  pace: 6,
  gait: 'walks',
  immune: ['frozen', 'stunned'],
  causes: [invisible.id, 'slowed'],
  behaviours: [],
  experience: 0,
  drops: [],
  hooks: {
    hurt(self, { stage, blow }) {
      const fight = fightAt(stage, self);
      if (!fight || blow.kind === 'condition') return;
      if (self.id === memoryOf(fight).real) {
        memoryOf(fight).isStruck = 1;
        return;
      }
      stage.remove(self);
      stage.cue('snicker', self);
      smoke(fight, self);
    },
  },
};

export const snare: PropKind = {
  id: 'snare',
  name: 'Snare',
  text: 'Its jaws open a moment after the Thief drops it. They bite, and slow you.',
  isSolid: () => false,
  onEnter(stage, hero, prop) {
    if (!prop.open) return;
    stage.removeProp(prop);
    stage.cue('clang', prop);
    strike(stage, hero, { kind: 'hazard', cause: "the Thief's snare", attack: SNARE.attack, inflicts: 'slowed' });
  },
};

export function dropSnare(fight: Fight, at: Point): void {
  if (isClear(fight, at) && !fight.stage.propAt(at)) furnish(fight, { kind: snare.id, since: fight.stage.tick }, at);
}

export function tendSnares(fight: Fight): void {
  const { stage } = fight;
  for (const prop of furnished(fight, snare.id)) {
    prop.open = stage.tick >= prop.since! + SNARE.arms;
    if (stage.tick >= prop.since! + SNARE.lasts) stage.removeProp(prop);
  }
}

/** Only the real one leaves prints. While he is unseen, the newest is where he stands. */
export function tread(fight: Fight, self: Creature, to: Point, ticks: number): void {
  const { stage } = fight;
  const { x, y } = suffers(self, invisible.id) ? to : self;
  if (self.id === memoryOf(fight).real)
    memoryOf(fight).footprints = [{ x, y }, ...memoryOf(fight).footprints].slice(0, FOOTPRINTS);
  Object.assign(self, { facing: toward(self, to), pace: ticks * HUNDRED });
  stage.place(self, to);
}

/** A step away from the nearest hero. He shuns the walls, and does not turn straight back. */
export function stepAway(fight: Fight, self: Creature): Point | undefined {
  const hero = nearestHero(fight, self);
  const inner = grown(fight.bout.box, -1);
  const worth = (at: Point): number =>
    Math.min(6, stepsBetween(at, hero)) +
    Number(inBox(inner, at.x, at.y)) -
    2 * Number(stepsBetween(at, ahead(self, self.facing, -1)) === 0);
  return shuffled(fight.random, DIRECTIONS)
    .map((direction) => ahead(self, direction))
    .filter((at) => isClear(fight, at))
    .sort((a, b) => worth(b) - worth(a))[0];
}

/** Returns whether a hero stood in line to be thrown at. */
export function throwKnife(fight: Fight, self: Creature): boolean {
  const hero = nearestHero(fight, self);
  const direction = inLine(self, hero);
  const lane = direction ? laneOf(fight.stage, self, direction, 9) : [];
  if (lane.length < stepsBetween(self, hero)) return false;
  threaten(fight, lane, { tag: 'knife', attack: thiefBreed.damage, warning: seconds(0.75), direction, by: self.id });
  return true;
}

export function hideout(fight: Fight, steps: number): Point {
  const open = tilesIn(grown(fight.bout.box, -1)).filter((at) => isClear(fight, at));
  const far = open.filter((at) => fight.heroes.every((hero) => stepsBetween(at, hero) >= steps));
  return pick(fight.random, far.length > 0 ? far : open);
}
