import type { Point } from '../../../../../core/grid.ts';
import type { Stream } from '../../../../../core/random.ts';
import type { Watching } from '../../../engine/modes/contest.ts';
import type { Match } from '../../../engine/modes/match.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { AGES, type Age, type Site, type TribeId } from './layout.ts';

/** A stretch of wall, a gate or a tower. */
export interface Work extends Site {
  /** 0 until it is built, 1 in timber, and 2 in stone. */
  grade: 0 | 1 | 2;
  /** One for each tile, once it is built. A broken one has no health. */
  pieces: Creature[];
}

/** What a tribe's bots do in the war: as they see fit, defend, or all attack one tribe. */
export type Command = 'free' | 'defend' | TribeId;

export interface Village {
  readonly tribe: TribeId;
  /** How many heroes it began with. Prices rise with it. */
  readonly size: number;
  readonly chief: Creature;
  readonly works: readonly Work[];
  /** The trees and rocks of its homeland. */
  readonly sources: Readonly<Record<'wood' | 'ore', readonly Point[]>>;
  command: Command;
  alarmUntil: number;
  slain: number;
  isOut: boolean;
}

export interface TribesState {
  readonly random: Stream;
  /** The tribe that each hero has asked for, by its id. */
  readonly wishes: Record<number, TribeId>;
  readonly villages: Village[];
  /** When each fallen hero rises again, by its id. */
  readonly risesAt: Record<number, number | undefined>;
  readonly watching: Watching;
  beganAt: number;
  /** Two or more people play, and not only bots beside one. */
  hasRivals: boolean;
}

export type Tribes = Match<TribesState>;

export function ticksInto({ state, world }: Tribes): number {
  return world.saga.tick - state.beganAt;
}

export function ageOf(match: Tribes): Age {
  return (Object.keys(AGES) as Age[]).findLast((age) => ticksInto(match) >= AGES[age])!;
}

export function villageOf({ state }: Tribes, { banner }: Hero): Village {
  return state.villages.find(({ tribe }) => tribe === banner)!;
}

export function membersOf({ seats }: Tribes, { tribe }: Village): Hero[] {
  return [...seats.values()].flatMap(({ hero, team }) => (team === tribe ? hero : []));
}
