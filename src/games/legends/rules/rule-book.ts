import * as z from 'zod/mini';
import {
  OK,
  refuse,
  type Chunks,
  type Command,
  type Dialog,
  type Emit,
  type Game,
  type GameId,
  type SeededOptions,
  type Summary,
} from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { readLongChunk } from '../../../core/long-chunk.ts';
import { pack, readChunk } from '../../../core/pack.ts';
import { happens } from '../../../core/random.ts';
import { whole } from '../../../core/schema.ts';
import type { LegendsEvent } from './events.ts';
import { topLevel } from './hero.ts';
import { diceFrom, readRoster } from './muster.ts';
import { rosterSchema, type Roster } from './roster.ts';
import { copyOf } from './sketch.ts';
import type { Company, LegendsView, State, Turn } from './state.ts';

const LOG_LINES = 24;
const UNDO_DEPTH = 12;
/** A list of the roster comes from up to three tables. */
const MOST_ROWS = 3 * LIMITS.tableRows;

/** What sets one Legends game apart. `defineGame` adds undoing, the log and saving. */
export interface RuleBook<S extends State, C extends Command, V extends LegendsView<C>> {
  readonly id: GameId;
  readonly commands: z.ZodMiniType<C>;
  readonly migrations: readonly ((chunks: Chunks) => Chunks)[];
  readonly schema: z.ZodMiniType<S>;
  create(options: SeededOptions, roster: Roster): S;
  begin(turn: Turn<S>): void;
  /** The commands worth asking `whyNot` about while no dialog is open. */
  candidates(state: S): C[];
  whyNot(state: S, command: C): string | undefined;
  /** May change the state's own fields, heroes and monsters. Anything deeper it must replace, for undoing shares it. */
  perform(turn: Turn<S>, command: C): void;
  /** Whether a command has shown the player something that was hidden. Like a roll of the dice, that cannot be undone. */
  hasRevealed?(before: S, after: S): boolean;
  /** Draws afresh what a copy hides beside its dice. Like `perform`, it replaces what lies deep. */
  redraw?(state: S, seed: string): void;
  dialog(state: S): Dialog<C> | null;
  view(state: S): Omit<V, keyof Company | 'tick' | 'canUndo' | 'dialog'>;
  progress(state: S): Pick<Summary, 'place' | 'finished'>;
}

export interface World<S> {
  readonly roster: Roster;
  tick: number;
  state: S;
  /** The states since dice were last rolled, oldest first. */
  past: S[];
}

/** A game that can be played on without changing this one. */
export function copyState<S extends State>(state: S): S {
  const [twin, { combat, monsters, land }] = [copyOf(state), state.dice];
  twin.dice = { combat: [...combat], monsters: [...monsters], land: [...land] };
  return twin;
}

function haveRolled(before: State['dice'], after: State['dice']): boolean {
  const streams = ['combat', 'monsters', 'land'] as const;
  return streams.some((name) => before[name].some((word, index) => word !== after[name][index]));
}

function turnOf<S extends State>({ state, roster }: World<S>, emit?: Emit<LegendsEvent>): Turn<S> {
  const tell = (event: LegendsEvent): void => {
    if (event.text) state.log = [...state.log.slice(1 - LOG_LINES), event.text];
    emit?.(event);
  };
  return { state, roster, tell, dodges: (chance) => happens(state.dice.combat, chance / 100) };
}

/** A roster never changes, so it is packed once. */
const packedRosters = new WeakMap<Roster, Uint8Array>();

export function defineGame<S extends State, C extends Command, V extends LegendsView<C>>(
  rules: RuleBook<S, C, V>,
): Game<World<S>, C, V, LegendsEvent> {
  const state = rules.schema.check(
    z.refine(({ heroes, active }) => active < heroes.length && heroes.every(({ id }, place) => id === place)),
  );
  const saved = z.object({ tick: whole(), state, past: z.array(state) });
  return {
    id: rules.id,
    migrations: rules.migrations,
    commands: rules.commands,
    longChunks: ['tables'],

    create(options) {
      const roster = readRoster(options.tables);
      const world = { roster, tick: 0, state: rules.create(options, roster), past: [] };
      rules.begin(turnOf(world));
      return world;
    },

    apply(world, command, emit) {
      if (command.type === 'undo') {
        const earlier = world.past.pop();
        if (!earlier) return refuse('Nothing has been done since the dice were last rolled.');
        world.state = earlier;
        emit({ type: 'undone' });
      } else {
        const reason = rules.whyNot(world.state, command);
        if (reason !== undefined) return refuse(reason);
        const before = copyState(world.state);
        if (!before.tried.includes(command.type)) world.state.tried = [...before.tried, command.type];
        rules.perform(turnOf(world, emit), command);
        const isFinal =
          haveRolled(before.dice, world.state.dice) ||
          rules.hasRevealed?.(before, world.state) === true ||
          before.outcome !== world.state.outcome;
        world.past = isFinal ? [] : [...world.past.slice(1 - UNDO_DEPTH), before];
      }
      world.tick++;
      return OK;
    },

    view({ state, tick, past }) {
      const { outcome, round, active, isShopping, deaths, difficulty, offers, tried, log, heroes, monsters } = state;
      const [canUndo, dialog] = [past.length > 0, rules.dialog(state)];
      const shared = {
        tick,
        dialog,
        canUndo,
        outcome,
        round,
        active,
        isShopping,
        deaths,
        difficulty,
        offers,
        tried,
        log,
        heroes,
        monsters,
      };
      // Bots ask for a view at every move, and spreading here would double the time that they take.
      return Object.assign(shared, rules.view(state)) as V;
    },

    legal({ state, past }) {
      const candidates = rules.dialog(state)?.options.map(({ command }) => command) ?? rules.candidates(state);
      const legal = candidates.filter((command) => rules.whyNot(state, command) === undefined);
      return past.length > 0 ? [...legal, { type: 'undo' } as C] : legal;
    },

    copy({ roster, tick, state, past }, seed) {
      const twinOf = (original: S): S => {
        const twin = copyState(original);
        if (seed === undefined) return twin;
        twin.dice = diceFrom(seed);
        rules.redraw?.(twin, seed);
        return twin;
      };
      return { roster, tick, state: twinOf(state), past: past.map(twinOf) };
    },

    outcome: (world) => world.state.outcome,

    summary({ state }) {
      const { name, class: portrait } = state.heroes[0]!;
      const title = `${name}${state.heroes.length > 1 ? "'s party" : ''}, level ${topLevel(state.heroes)}`;
      return { title, deaths: state.deaths, portrait, ...rules.progress(state) };
    },

    store({ roster, tick, state, past }) {
      if (!packedRosters.has(roster)) packedRosters.set(roster, pack(roster));
      return { game: pack({ tick, state, past }), tables: packedRosters.get(roster)! };
    },

    restore(chunks) {
      const roster = readLongChunk(chunks, 'tables', rosterSchema, MOST_ROWS);
      if (roster.monsters.length === 0) throw new Error('its tables have no monsters');
      return { roster, ...readChunk(chunks, 'game', saved) };
    },
  };
}
