import type { ZodMiniType } from 'zod/mini';

export const GAME_IDS = ['adventure', 'delve', 'cards', 'party', 'valor'] as const;
export type GameId = (typeof GAME_IDS)[number];

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export type Outcome = 'playing' | 'won' | 'lost';

/** What a player asks for, as plain JSON. Commands are stable once released. */
export interface Command {
  readonly type: string;
}

/** Something that happened, for animation, sound and the log. Events may change between releases. */
export interface GameEvent {
  readonly type: string;
}

export type Emit<E> = (event: E) => void;

/** The wording of a reason may change between releases. */
export type Result = { readonly ok: true } | { readonly ok: false; readonly reason: string };

export const OK: Result = Object.freeze({ ok: true });

export function refuse(reason: string): Result {
  return { ok: false, reason };
}

export interface Price {
  readonly item: string;
  readonly count: number;
}

export interface DialogOption<C extends Command = Command> {
  readonly label: string;
  readonly command: C;
  readonly price?: readonly Price[];
  /** Why the option cannot be chosen now. */
  readonly disabled?: string;
  /** The game that choosing this opens inside the current one, so that a front end can load it first. */
  readonly opens?: GameId;
}

/** A conversation, shop or choice. Every front end and bot reads it from here. */
export interface Dialog<C extends Command = Command> {
  readonly title: string;
  readonly lines: readonly string[];
  readonly options: readonly DialogOption<C>[];
}

/** What one player may know. These three fields are stable; a game's other fields may change between releases. */
export interface View {
  readonly game: GameId;
  /** Ticks played, 30 a second. Turn-based games count accepted commands. */
  readonly tick: number;
  readonly dialog: Dialog | null;
}

/** Every option has a default, and one that does not apply to a game is ignored. */
export interface StartOptions {
  /** Any text of up to 64 characters. What a seed generates may change between releases. */
  readonly seed?: string | number;
  readonly class?: string;
  readonly name?: string;
  readonly place?: string;
  readonly boss?: string;
  readonly difficulty?: string;
  readonly [option: string]: unknown;
}

export type SeededOptions = StartOptions & { readonly seed: string };

/** A run in a few words. It stays readable in a save of any version. */
export interface Summary {
  /** Who plays, such as "Wren, level 7". */
  readonly title: string;
  /** Where they are, such as "Mirror Lake" or "Floor 4". */
  readonly place: string;
  /** Time played in a real-time game. */
  readonly seconds?: number;
  readonly deaths: number;
  /** Ids of the places finished so far. */
  readonly finished?: readonly string[];
  /** A content id that picks the picture beside the summary. */
  readonly portrait?: string;
}

/** Packed plain data by name. A game that hands over the very same bytes again says that the chunk is unchanged. */
export type Chunks = Readonly<Record<string, Uint8Array>>;

/** A game that another has opened, and waits for. */
export interface Visit {
  readonly game: GameId;
  readonly options: SeededOptions;
}

/**
 * The one contract between a game's rules and everyone who plays it: people, bots, tests and the network.
 * `World` is the game's plain state, with any caches that it can rebuild from that state.
 */
export interface Game<World, C extends Command, V extends View, E extends GameEvent> {
  readonly id: GameId;
  /** `migrations[n]` turns the chunks of state version n + 1 into those of version n + 2. */
  readonly migrations: readonly ((chunks: Chunks) => Chunks)[];
  /** The shape of every command. Nothing else reaches `apply`. */
  readonly commands: ZodMiniType<C>;

  /** Throws an `OptionError` for an option that it cannot use. */
  create(options: SeededOptions): World;
  /** A refused command changes nothing and emits nothing. */
  apply(world: World, command: C, emit: Emit<E>, hero?: number): Result;
  /** One tick. Turn-based games have none, and advance in `apply`. */
  advance?(world: World, emit: Emit<E>): void;
  /** May reuse its arrays and share objects with the world, so read it before the next change. */
  view(world: World, hero?: number): V;
  legal(world: World, hero?: number): C[];
  outcome(world: World): Outcome;
  summary(world: World): Summary;

  /**
   * A world that can be played on without changing this one. With a seed it has the same view, and what no player can
   * know is drawn afresh. A page that only plays may leave it out.
   */
  copy?(world: World, seed?: string): World;

  /** The chunks that `restore` reads with `readLongChunk`. They do not count toward a save's limit on values. */
  readonly longChunks?: readonly string[];
  store(world: World): Chunks;
  /** Validates, and throws an error that names the fault. */
  restore(chunks: Chunks): World;

  /** The game that this one is waiting for, if any. */
  visit?(world: World): Visit | undefined;
  /** Ends the wait. A visit left unfinished has the outcome `playing`. */
  endVisit?(world: World, outcome: Outcome, emit: Emit<E>): void;
}

export type AnyGame = Game<unknown, Command, View, GameEvent>;
