import { asJson } from '../as-json.ts';
import {
  OK,
  refuse,
  type AnyGame,
  type Chunks,
  type Command,
  type GameEvent,
  type GameId,
  type Outcome,
  type Result,
  type Summary,
  type View,
} from '../game.ts';
import { hashValue } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { quote, readSeed } from '../options.ts';
import { unpack } from '../pack.ts';
import { check } from '../schema.ts';
import { seal, type Snapshot } from './seal.ts';

/** The games at hand. The page fills its own on demand, and loads a game before opening it. */
export type Registry = ReadonlyMap<string, AnyGame>;

export interface LoadedGame {
  readonly game: AnyGame;
  readonly world: unknown;
}

/** A command, or a number of ticks. */
export type Step = Command | number;

/** Marks the chunks of a visited game. */
export const GUEST_PREFIX = 'guest/';
/** Marks the chunks of a recording. */
export const TAPE_PREFIX = 'tape/';
/** Events that nobody collects are dropped, oldest first, so that they cannot fill the memory. */
const MOST_WAITING_EVENTS = 4096;

const chunkHashes = new WeakMap<Uint8Array, string>();

/**
 * A game in progress. While one game visits another, as at a tavern, `send`, `legal`, `view` and `tick` address the
 * visited game, and the command `{ type: 'leave' }` returns from it. `outcome` is always that of the outer game.
 */
export class Run<C extends Command = Command, V extends View = View, E extends GameEvent = GameEvent> {
  /** @internal Hears of each step before it is taken. */
  onStep?: (step: Step) => void;
  /** @internal Gives the chunks of a recording, which saves hold beside the state. */
  recording?: () => Chunks;
  private events: GameEvent[] = [];

  private readonly emit = (event: GameEvent): void => {
    this.events.push(event);
  };

  constructor(
    private readonly registry: Registry,
    private readonly host: LoadedGame,
    private guest?: LoadedGame,
  ) {}

  private get loaded(): LoadedGame {
    return this.guest ?? this.host;
  }

  /** The game that commands now reach. */
  get game(): GameId {
    return this.loaded.game.id;
  }

  /** @internal Those of the outer game. */
  get rules(): AnyGame {
    return this.host.game;
  }

  get isVisiting(): boolean {
    return this.guest !== undefined;
  }

  get outcome(): Outcome {
    return this.host.game.outcome(this.host.world);
  }

  get summary(): Summary {
    return this.host.game.summary(this.host.world);
  }

  /** The commands possible now, as plain JSON, leaving out free-form ones. */
  legal(hero?: number): C[] {
    const commands = structuredClone(this.loaded.game.legal(this.loaded.world, hero));
    return (this.guest ? [...commands, { type: 'leave' }] : commands) as C[];
  }

  /** Never throws on a bad command. A refused one changes nothing. */
  send(command: C, hero?: number): Result;
  send(command: unknown, hero?: number): Result;
  send(command: unknown, hero?: number): Result {
    const type = typeof command === 'object' && command !== null && 'type' in command ? command.type : undefined;
    if (typeof type !== 'string')
      return refuse('A command is an object with a "type". legal() lists the possible ones.');
    this.onStep?.(command as Command);
    if (this.events.length > MOST_WAITING_EVENTS) this.events.splice(0, MOST_WAITING_EVENTS / 2);
    if (this.guest && type === 'leave') return this.endVisit(this.guest);

    const { game, world } = this.loaded;
    const parsed = check(game.commands, command);
    if ('fault' in parsed) return refuse(`The command ${quote(type)} is not understood: ${parsed.fault}.`);
    const result = game.apply(world, parsed.value, this.emit, hero);
    if (result.ok) this.beginVisit();
    return result;
  }

  /** Advances time, and returns the events since the last call. Turn-based games advance on `send` instead. */
  tick(count = 1): E[] {
    if (!Number.isSafeInteger(count) || count < 0) {
      throw new RangeError(`tick() takes a whole number of ticks, 0 or more, not ${quote(count)}.`);
    }
    const { game, world } = this.loaded;
    if (game.advance && count > LIMITS.ticksAtOnce) {
      throw new RangeError(
        `tick() takes at most ${LIMITS.ticksAtOnce} ticks at once, not ${count}. Call it again for more.`,
      );
    }
    if (game.advance && count > 0) this.onStep?.(count);
    if (game.advance) for (let i = 0; i < count; i++) game.advance(world, this.emit);
    const events = this.events;
    this.events = [];
    return events as E[];
  }

  /** What the player may know, as a fresh JSON value. Only `game`, `tick` and `dialog` are stable between releases. */
  view(hero?: number): V {
    return asJson(this.glance(hero)) as V;
  }

  /** The view without the copy. It is good until the next `send` or `tick`, and must not be changed. */
  glance(hero?: number): V {
    return this.loaded.game.view(this.loaded.world, hero) as V;
  }

  /** Equal for equal states on every platform. Hashes may change between releases. */
  hash(): string {
    const hashes = Object.entries(this.chunks()).map(([name, bytes]) => {
      if (!chunkHashes.has(bytes)) chunkHashes.set(bytes, hashValue(unpack(bytes)));
      return [name, chunkHashes.get(bytes)];
    });
    return hashValue(Object.fromEntries(hashes));
  }

  /** A run that can be played on without changing this one. With a seed, what the player cannot know is drawn afresh. */
  clone({ seed }: { readonly seed?: string | number } = {}): Run<C, V, E> {
    const text = seed === undefined ? undefined : readSeed(seed);
    const twin = ({ game, world }: LoadedGame): LoadedGame => ({ game, world: game.copy!(world, text) });
    return new Run(this.registry, twin(this.host), this.guest && twin(this.guest));
  }

  /** The whole run as one file, the same that the page exports. */
  save({ compress = true }: { compress?: boolean } = {}): Uint8Array {
    return seal(this.snapshot(), compress);
  }

  /** The cheap half of saving, for a caller that compresses elsewhere. */
  snapshot(): Snapshot {
    const state = this.state();
    return { ...state, chunks: { ...state.chunks, ...this.recording?.() } };
  }

  /** @internal A snapshot without any recording. */
  state(): Snapshot {
    const games = this.guest ? [this.host, this.guest] : [this.host];
    return {
      games: games.map(({ game }) => ({ id: game.id, version: game.migrations.length + 1 })),
      summary: this.summary,
      chunks: this.chunks(),
    };
  }

  private chunks(): Chunks {
    const chunks = { ...this.host.game.store(this.host.world) };
    const visited = this.guest?.game.store(this.guest.world) ?? {};
    for (const [name, bytes] of Object.entries(visited)) chunks[GUEST_PREFIX + name] = bytes;
    return chunks;
  }

  private beginVisit(): void {
    const visit = this.guest ? undefined : this.host.game.visit?.(this.host.world);
    if (!visit) return;
    const game = this.registry.get(visit.game);
    if (game) this.guest = { game, world: game.create(visit.options) };
    else this.host.game.endVisit?.(this.host.world, 'playing', this.emit);
    this.events = [];
  }

  private endVisit({ game, world }: LoadedGame): Result {
    this.guest = undefined;
    this.events = [];
    this.host.game.endVisit?.(this.host.world, game.outcome(world), this.emit);
    return OK;
  }
}
