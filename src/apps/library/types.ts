// The public types of each game.
import type { Difficulty, GameId, Outcome, Result, Summary } from '../../core/game.ts';
import type { DelveView as InnerDelveView } from '../../games/adventure/chapters/delve/game.ts';
import type { AdventureCommand } from '../../games/adventure/engine/commands.ts';
import type { AdventureEvent } from '../../games/adventure/engine/events.ts';
import type { AdventureView as InnerAdventureView } from '../../games/adventure/engine/view/view.ts';
import type { CardsCommand } from '../../games/cards/rules/commands.ts';
import type { CardsEvent } from '../../games/cards/rules/events.ts';
import type { CardsView as InnerCardsView } from '../../games/cards/rules/view.ts';
import type { LegendsEvent } from '../../games/legends/rules/events.ts';
import type { PartyCommand, PartyView as InnerPartyView } from '../../games/legends/rules/party/state.ts';
import type { Roster } from '../../games/legends/rules/roster.ts';
import type { ValorCommand, ValorView as InnerValorView } from '../../games/legends/rules/valor/state.ts';

interface CommonOptions {
  /** Any text of up to 64 characters. Without one, a seed is drawn. */
  readonly seed?: string | number;
  readonly difficulty?: Difficulty;
}

interface HeroOptions extends CommonOptions {
  readonly class?: 'scout' | 'knight' | 'mage' | 'hunter';
  readonly name?: string;
}

export interface AdventureOptions extends HeroOptions {
  /** Starts a practice run there, with a fitting kit. */
  readonly place?: string;
  /** Starts a practice run against it. */
  readonly boss?: string;
}

export interface DelveOptions extends HeroOptions {
  /** In place of the gear of the class. */
  readonly kit?: string;
  /** A letter to start with. */
  readonly letter?: string;
  /** Rules to add, as a list or with commas between. */
  readonly modifiers?: readonly string[] | string;
}

export interface CardsOptions extends CommonOptions {
  readonly instrument?: 'lute' | 'drum' | 'flute';
  /** From 0 to 10, in place of a difficulty. */
  readonly level?: number;
  /** Ids of cards to add to the first deck. */
  readonly sheets?: readonly string[];
  /** Ids of the feats whose cards and musicians are not offered. */
  readonly locked?: readonly string[];
  /** The short game that a tavern offers. */
  readonly tavern?: boolean;
}

interface LegendsOptions extends CommonOptions {
  /** By their names, or their places in the roster. */
  readonly heroes?: readonly (string | number)[];
  /** What `glyphbound tables --json` prints. */
  readonly tables?: Roster;
  /** The short game that a tavern offers. */
  readonly tavern?: boolean;
}

export interface PartyOptions extends LegendsOptions {
  /** The side of each map, from 5 to 12. */
  readonly size?: number;
}

export interface ValorOptions extends LegendsOptions {
  readonly mode?: 'campaign' | 'match';
}

const COMMON = ['seed', 'difficulty'] as const;

/** The options that each game reads. It ignores those of the others. */
export const OPTIONS_OF: { readonly [G in GameId]: readonly (keyof StartOptions<G>)[] } = {
  adventure: [...COMMON, 'class', 'name', 'place', 'boss'],
  delve: [...COMMON, 'class', 'name', 'kit', 'letter', 'modifiers'],
  cards: [...COMMON, 'instrument', 'level', 'sheets', 'locked', 'tavern'],
  party: [...COMMON, 'heroes', 'tables', 'size', 'tavern'],
  valor: [...COMMON, 'heroes', 'tables', 'mode', 'tavern'],
};

export const OPTION_NAMES: readonly string[] = [...new Set(Object.values(OPTIONS_OF).flat())];

/** `glance` has typed arrays where `view` has plain ones. */
type WithLists<T> = { readonly [Key in keyof T]: T[Key] extends Uint8Array ? ArrayLike<number> : T[Key] };

type OnTiles<V extends InnerAdventureView, G> = Omit<V, 'game' | 'around' | 'map'> & {
  readonly game: G;
  /** The tiles around the hero. Read them with `tileAt`. */
  readonly around: WithLists<V['around']>;
  /** The whole zone, while the command `map` has it open. */
  readonly map?: WithLists<NonNullable<V['map']>>;
};

export type AdventureView = OnTiles<InnerAdventureView, 'adventure'>;
export type DelveView = OnTiles<InnerDelveView, 'delve'>;
export type CardsView = InnerCardsView & { readonly game: 'cards' };
export type PartyView = InnerPartyView & { readonly game: 'party' };
export type ValorView = InnerValorView & { readonly game: 'valor' };

interface Types<Options, Command, View, Event> {
  options: Options;
  command: Command;
  view: View;
  event: Event;
}

interface Games {
  /** `leave` returns from a game at a tavern. */
  adventure: Types<AdventureOptions, AdventureCommand | { type: 'leave' }, AdventureView, AdventureEvent>;
  delve: Types<DelveOptions, AdventureCommand, DelveView, AdventureEvent>;
  cards: Types<CardsOptions, CardsCommand, CardsView, CardsEvent>;
  party: Types<PartyOptions, PartyCommand, PartyView, LegendsEvent>;
  valor: Types<ValorOptions, ValorCommand, ValorView, LegendsEvent>;
}

/** Without a game, each of these is that of any game. */
export type StartOptions<G extends GameId = GameId> = Games[G]['options'];
export type Command<G extends GameId = GameId> = Games[G]['command'];
export type View<G extends GameId = GameId> = Games[G]['view'];
export type GameEvent<G extends GameId = GameId> = Games[G]['event'];

/**
 * A game in progress. While an adventure visits a tavern's game, all but `outcome` and `summary` address that game:
 * hold the run as a plain `Run` to play it, and tell the views apart by their `game`.
 */
export interface Run<G extends GameId = GameId> {
  /** The game that commands now reach. */
  readonly game: GameId;
  readonly isVisiting: boolean;
  readonly outcome: Outcome;
  readonly summary: Summary;
  /** The commands possible now, as plain JSON, leaving out free-form ones. */
  legal(hero?: number): Command<G>[];
  /** Never throws on a bad command. A refused one changes nothing. */
  send(command: Command<G>, hero?: number): Result;
  /** Advances time, and returns the events since the last call. Games of turns advance on `send` instead. */
  tick(count?: number): GameEvent<G>[];
  /** What the player may know, as a fresh JSON value. */
  view(hero?: number): View<G>;
  /** The view without the copy. It is good until the next `send` or `tick`, and must not be changed. */
  glance(hero?: number): View<G>;
  /** A run that can be played on without changing this one. With a seed, what the player cannot know is drawn afresh. */
  clone(options?: { readonly seed?: string | number }): Run<G>;
  /** Equal for equal states on every platform. Hashes may change between releases. */
  hash(): string;
  /** The whole run as one file, the same that the page exports. */
  save(options?: { readonly compress?: boolean }): Uint8Array;
}
