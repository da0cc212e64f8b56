import type { Point } from '../../../../core/grid.ts';
import type { Stream } from '../../../../core/random.ts';
import type { Roll } from '../items/loot.ts';
import type { Stamp } from '../maps/stamp.ts';
import type { Hero } from '../state/actor.ts';
import type { Bout, Threat } from '../state/bout.ts';
import type { Named } from '../story/names.ts';
import type { Stage } from '../world/stage.ts';
import type { Memory } from './memory.ts';

/** A bout as its boss's rules see it. */
export interface Fight {
  readonly stage: Stage;
  readonly bout: Bout;
  readonly boss: Boss;
  /** The living heroes in the arena. There is at least one in `begin` and `advance`. */
  readonly heroes: readonly Hero[];
  readonly random: Stream;
}

/** What a boss lets heroes know of its memory, for its art and for bots. */
export interface Shown {
  readonly numbers?: Readonly<Record<string, number>>;
  readonly points?: Readonly<Record<string, readonly Point[]>>;
}

/** A set piece: a fight or a puzzle, with an arena and rules of its own. Its numbers are those of danger 0. */
export interface Boss extends Named {
  readonly id: string;
  /** Under the name on its title card. */
  readonly epithet: string;
  readonly text: string;
  /** What the guard at its door says. */
  readonly hint: string;
  /** The danger at which it is usually met. */
  readonly danger: number;
  /** Where it is met, if no place's `haunts` say so. */
  readonly comesFrom?: string;
  /** What a practice run gives beside the usual kit. */
  readonly tools?: readonly string[];
  /** The breeds that it brings on. */
  readonly cast?: readonly string[];
  /** The conditions that its own rules cause, for the codex. */
  readonly causes?: readonly string[];
  /** The caption that each phase begins with. Words in *stars* are highlighted. */
  readonly phases: readonly string[];
  /** Its bar counts work left to do rather than health. */
  readonly isPuzzle?: boolean;
  /** A hero who falls here keeps everything, and leaves no tombstone. */
  readonly takesNothing?: boolean;
  /** Rolled for each hero at each win. */
  readonly rewards: readonly Roll[];
  /** An item that the journey needs. It is put straight into the hands of each winner who lacks it. */
  readonly token?: string;
  readonly experience: number;
  /** All that it keeps during a fight: its own fields, and those of any rules that it shares with other bosses. */
  readonly memory?: readonly Memory[];
  /** Its floor, made with `arena`. */
  arena(random: Stream): Stamp;
  begin(fight: Fight): void;
  /** Once a tick, unless it is won. */
  advance(fight: Fight): void;
  /** How much of it is left, from 1 to 0. */
  left(fight: Fight): number;
  isWon(fight: Fight): boolean;
  /** After one of its threats has fallen. */
  fell?(fight: Fight, threat: Threat): void;
  /** Before the arena is cleared, for a win or a reset. */
  end?(fight: Fight, isWon: boolean): void;
  /** For a puzzle: puts its round back as it was laid. */
  restart?(fight: Fight): void;
  show?(fight: Fight): Shown;
  /** Where the quest pointer leads during the fight. Without it there is no pointer. */
  aim?(fight: Fight, hero: Hero): Point | undefined;
}
