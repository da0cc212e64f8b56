// One run of a simulation, as it is handed to a worker.
import type { GameId, StartOptions } from '../../core/game.ts';
import type { Report } from '../../kit/bots/play-out.ts';

/** One of our rungs, the address of a module, or a shell command. */
export type Player = { readonly rung: string } | { readonly module: string } | { readonly command: string };

export interface Job {
  readonly game: GameId;
  readonly options: StartOptions & { readonly seed: string };
  readonly player: Player;
  readonly maxTicks?: number;
  readonly until?: string;
  /** How long a bot that is not ours may take over one move, in milliseconds. */
  readonly patience: number;
  readonly isRecorded: boolean;
}

export interface Played {
  /** A bot that threw, hung or talked nonsense has lost, and this says which. */
  readonly report: Report & { readonly cause?: string };
  readonly replay?: Uint8Array;
}

/** The slots of a worker's pulse, which the main thread reads to tell whether a bot hangs, and where. */
export const PULSE = { calls: 0, isInBot: 1, ticks: 2, deaths: 3 } as const;

export const tooSlow = (patience: number): string => `It did not answer within ${patience / 1000} s.`;
