// The bosses of Groups are marks of punctuation. Each turns every blow until the party passes a trial that one hero cannot.
import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { arena, middleOf } from '../../engine/bosses/arena.ts';
import type { Boss, Fight, Shown } from '../../engine/bosses/boss.ts';
import { enterPhase, fightAt, summon, summoned } from '../../engine/bosses/fight.ts';
import { field, memory, memoryFor, type Memory } from '../../engine/bosses/memory.ts';
import type { Blow, Hooks } from '../../engine/combat/blow.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { some } from '../../engine/items/loot.ts';
import type { Creature, Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { spoils } from '../arenas/spoils.ts';

/** What the party must do together. Heroes may know all that it keeps. */
export interface Trial {
  /** What it keeps, which starts afresh with each round. */
  readonly memory: Memory;
  /** Sets a round up. */
  lay(fight: Fight, self: Creature): void;
  /** Once a tick while the boss is on guard. Returns whether the party has laid it open. */
  advance(fight: Fight, self: Creature): boolean;
  /** Whether a blow gets through though the boss is on guard. */
  admits?(fight: Fight, self: Creature, blow: Blow): boolean;
  /** Undoes what it has done to heroes. */
  clear?(fight: Fight): void;
  /** Where the pointer leads. */
  aim?(fight: Fight, hero: Hero): Point | undefined;
}

export type Attack = (fight: Fight, self: Creature) => void;

interface Act {
  readonly caption: string;
  readonly trial: Trial;
  /** Used in turn. */
  readonly attacks: readonly Attack[];
  /** Seconds between them. */
  readonly pause: number;
}

interface MarkPlan extends Pick<Boss, 'id' | 'name' | 'epithet' | 'text' | 'hint' | 'cast' | 'causes'> {
  readonly health: number;
  readonly acts: readonly Act[];
  readonly floor: string;
  readonly prize: string;
  /** For one with several bodies, which share its health: the guise of each. */
  readonly bodies?: readonly string[];
}

export interface Mark {
  readonly boss: Boss;
  readonly breed: Breed;
}

export const OPEN_TICKS = seconds(5);
/** The title card is up for this long, and nothing attacks under it. */
const OVERTURE = seconds(3);

export const roundOf = memory({
  round: field.number,
  /** How many attacks it has made. */
  turn: field.number,
  laidAt: field.number,
  attackAt: field.number,
  /** Set once the trial is passed. */
  openUntil: field.maybe,
});

/** What trials and attacks have marked on the floor. */
export const marksOf = memory({
  plates: field.tiles,
  ring: field.tiles,
  jaws: field.tiles,
  lane: field.tiles,
});

export function wipeMarks(fight: Fight): void {
  Object.assign(marksOf(fight), memoryFor([marksOf]));
}

/** Every number of the round and of the present trial, and whatever is marked. */
function shownBy({ bout }: Fight, trial: Trial): Shown {
  const numbers = Object.entries(memoryFor([roundOf, trial.memory], bout.memory)).filter(
    ([, value]) => value !== undefined,
  );
  const marks = Object.entries(marksOf.schema.parse(bout.memory)).filter(([, tiles]) => tiles.length > 0);
  return { numbers: Object.fromEntries(numbers) as Shown['numbers'], points: Object.fromEntries(marks) };
}

export function isOpen(fight: Fight): boolean {
  return fight.stage.tick < (roundOf(fight).openUntil ?? 0);
}

export function mark({ health, acts, floor, prize, bodies = ['whole'], ...words }: MarkPlan): Mark {
  const { id, name, text } = words;
  const full = health * HUNDRED;
  const actOf = ({ bout }: Fight): Act => acts[bout.phase]!;
  /** The health at which the present act ends. */
  const endOf = ({ bout }: Fight): number => Math.round((full * (acts.length - 1 - bout.phase)) / acts.length);

  const beginRound = (fight: Fight, delay: number): void => {
    const { stage, bout } = fight;
    const { round, turn } = roundOf(fight);
    bout.memory = memoryFor(fight.boss.memory, {
      round: round + 1,
      turn,
      laidAt: stage.tick,
      attackAt: stage.tick + delay,
    });
    bout.caption = actOf(fight).caption;
    actOf(fight).trial.lay(fight, summoned(fight, id)[0]!);
  };

  const layOpen = (fight: Fight): void => {
    const { stage, bout } = fight;
    roundOf(fight).openUntil = stage.tick + OPEN_TICKS;
    wipeMarks(fight);
    bout.caption = 'Its guard is down. *Strike* now!';
  };

  const hooks: Hooks = {
    guarding(self, { stage, blow }) {
      const fight = fightAt(stage, self);
      if (fight && (isOpen(fight) || actOf(fight).trial.admits?.(fight, self as Creature, blow))) return;
      blow.stopped = true;
      if (blow.kind !== 'condition') stage.cue('block', self);
    },
    hurt(self, { stage }) {
      const fight = fightAt(stage, self)!;
      // No act can be skipped, however hard the party hits.
      self.health = Math.max(self.health, endOf(fight));
      for (const body of self.health > 0 ? summoned(fight, id) : []) body.health = self.health;
    },
  };

  const breed: Breed = {
    id,
    name,
    text,
    health,
    hooks,
    side: 'wild',
    boss: true,
    unique: true,
    damage: 5,
    pace: 6,
    gait: 'rooted',
    immune: ['frozen', 'stunned', 'burning'],
    behaviours: [],
    experience: 0,
    drops: [],
  };

  const boss: Boss = {
    ...words,
    danger: 1,
    cast: [id, ...(words.cast ?? [])],
    phases: acts.map(({ caption }) => caption),
    rewards: spoils(some(prize, 2)),
    experience: 60,
    memory: [roundOf, marksOf, ...new Set(acts.map(({ trial }) => trial.memory))],
    arena: () => arena(floor),
    begin(fight) {
      for (const guise of bodies) summon(fight, id, middleOf(fight.bout.box)).guise = guise;
      beginRound(fight, OVERTURE);
    },
    advance(fight) {
      const { stage, bout } = fight;
      const self = summoned(fight, id)[0]!;
      const { trial, attacks, pause } = actOf(fight);
      self.mood = 'angry';
      if (self.health <= endOf(fight)) {
        trial.clear?.(fight);
        enterPhase(fight, bout.phase + 1);
        beginRound(fight, seconds(1.5));
      } else if (roundOf(fight).openUntil !== undefined) {
        if (!isOpen(fight)) beginRound(fight, seconds(0.3));
      } else if (trial.advance(fight, self)) layOpen(fight);
      else if (stage.tick >= roundOf(fight).attackAt) {
        roundOf(fight).attackAt = stage.tick + seconds(pause);
        attacks[roundOf(fight).turn++ % attacks.length]!(fight, self);
      }
    },
    end: (fight) => actOf(fight).trial.clear?.(fight),
    left: (fight) => (summoned(fight, id)[0]?.health ?? 0) / full,
    isWon: (fight) => summoned(fight, id).length < bodies.length,
    show: (fight) => shownBy(fight, actOf(fight).trial),
    aim(fight, hero) {
      // The boss itself is too large to miss.
      const at = isOpen(fight) ? undefined : actOf(fight).trial.aim?.(fight, hero);
      return at && { x: at.x, y: at.y };
    },
  };
  return { boss, breed };
}

/** How many of a party a trial asks for: two, or three of four or five who stand. */
export function handsFor({ heroes }: Fight): number {
  return heroes.length >= 4 ? 3 : 2;
}
