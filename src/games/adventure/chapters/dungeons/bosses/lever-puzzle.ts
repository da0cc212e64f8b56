import * as z from 'zod/mini';
import { samePoint, type Point } from '../../../../../core/grid.ts';
import { between } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import { arena, middleOf, tilesIn } from '../../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../../engine/bosses/boss.ts';
import { fightAt, furnish, furnished, reshape } from '../../../engine/bosses/fight.ts';
import { field, memory, tileSchema } from '../../../engine/bosses/memory.ts';
import {
  hasColumn,
  makeLock,
  pulled,
  pullsToOpen,
  rightIn,
  wireName,
  type Lock,
} from '../../../engine/bosses/puzzles/lock.ts';
import { threaten } from '../../../engine/bosses/threats.ts';
import { some } from '../../../engine/items/loot.ts';
import type { PropKind } from '../../../engine/props/prop-kind.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { spoils } from '../../arenas/spoils.ts';
import { DANGER } from '../../base/journey.ts';
import { inRounds, isAdmired, shownRound } from './puzzles.ts';

/** No word has a letter twice. Its letters are shown large and in any order, so none may hold an offensive word. */
export const LOCK_ROUNDS = [
  { words: ['OPEN', 'WAKE', 'READ'], flips: 4, swaps: 0, pulls: 3 },
  { words: ['GLYPH', 'RUNES', 'VOWEL'], flips: 0, swaps: 4, pulls: 4 },
  { words: ['WHISPER', 'UNEARTH', 'LEXICON'], flips: 3, swaps: 3, pulls: 5 },
] as const;
/** The mark on each lever, and under the letters that it is wired to. */
export const LEVER_MARKS = '♥♣♦♠☼♪';
const ROWS = { letters: 2, levers: 7 };
/** A held key does not pull a lever straight back. */
const LEVER_REST = seconds(0.6);
const SPIKES = { tag: 'spikes', attack: 3, direction: 'north' } as const;

const lockOf = memory({
  /** Its index among the round's words. */
  word: field.number,
  letters: field.tiles,
  dark: field.tiles,
  /** The lock as it was laid. */
  firstLetters: field.tiles,
  firstDark: field.tiles,
  levers: field.list(z.object({ at: tileSchema, swaps: z.boolean(), wired: z.array(tileSchema) })),
  hint: field.tiles,
  /** The lever that was pulled last. */
  pulled: z._default(z.number(), -1),
  pulledAt: field.number,
});

export const wordOf = (phase: number, { word = 0 }: { readonly word?: number }): string =>
  LOCK_ROUNDS[phase]!.words[word]!;

/** Every other tile of a row, about the middle of the arena. */
function spread({ bout: { box } }: Fight, count: number, row: number): Point[] {
  return Array.from({ length: count }, (_, at) => ({ x: middleOf(box).x - count + 1 + 2 * at, y: box.y + row }));
}

/** The caption reads the lock out, with a dot for each dark letter. */
function set(fight: Fight, lock: Lock): void {
  const { bout, boss } = fight;
  const state = lockOf(fight);
  const word = wordOf(bout.phase, state);
  state.letters = [...lock.letters];
  state.dark = [...lock.dark];
  state.hint = pullsToOpen(lock, state.levers)
    .slice(0, 1)
    .map((lever) => state.levers[lever]!.at);
  const reading = lock.letters
    .map((at, letter) => ({ x: at.x, sign: hasColumn(lock.dark, at) ? '·' : word[letter]! }))
    .sort((a, b) => a.x - b.x);
  bout.caption = `${boss.phases[bout.phase]}: ${reading.map(({ sign }) => sign).join('')} → *${word}*`;
}

function lay(fight: Fight): void {
  const { bout, random } = fight;
  const round = LOCK_ROUNDS[bout.phase]!;
  const state = lockOf(fight);
  state.word = between(random, 0, round.words.length - 1);
  const places = spread(fight, round.words[0].length, ROWS.letters);
  const { lock, levers } = makeLock(random, places, round);
  const posts = spread(fight, levers.length, ROWS.levers);
  state.firstLetters = [...lock.letters];
  state.firstDark = [...lock.dark];
  state.levers = levers.map(({ swaps, wired }, index) => ({ at: posts[index]!, swaps, wired: [...wired] }));
  for (const at of tilesIn({ x: places[0]!.x, y: places[0]!.y - 1, width: 2 * places.length - 1, height: 2 }))
    reshape(fight, at, 'scenery', 'tumbler');
  for (const at of posts) furnish(fight, { kind: lever.id }, at);
  set(fight, lock);
}

/** In the second round spikes rise around whoever pulls. In the third they run along the whole row of levers. */
function spring(fight: Fight, hero: Hero): void {
  const { stage, bout } = fight;
  const reach = [-1, 1, bout.box.width][bout.phase]!;
  for (let away = 0; away <= reach; away++) {
    const tiles = tilesIn({ ...bout.box, y: hero.y - 1, height: 3 }).filter(
      (at) => Math.abs(at.x - hero.x) === away && stage.isPassable(at, 'walks'),
    );
    if (tiles.length > 0) threaten(fight, tiles, { ...SPIKES, warning: seconds(1.1) + away, isQuiet: away > 0 });
  }
}

const indexOf = (fight: Fight, at: Point): number => lockOf(fight).levers.findIndex((other) => samePoint(other.at, at));

export const lever: PropKind = {
  id: 'lock-lever',
  name: 'Lever',
  text: 'Follow its wire: it flips the lamps of those letters, or swaps the two.',
  nameOf(prop, stage) {
    const fight = fightAt(stage, prop)!;
    const state = lockOf(fight);
    const { swaps, wired } = state.levers[indexOf(fight, prop)]!;
    const letters = wired.map(({ x }) => wordOf(fight.bout.phase, state)[state.letters.findIndex((at) => at.x === x)]);
    return `${LEVER_MARKS[indexOf(fight, prop)]} ${swaps ? 'swaps' : 'flips'} ${letters.join(' ')}`;
  },
  verb(prop, stage) {
    const fight = fightAt(stage, prop);
    return fight && !isAdmired(fight) && stage.tick >= (prop.since ?? -Infinity) + LEVER_REST ? 'Pull' : undefined;
  },
  use(stage, hero, prop) {
    const fight = fightAt(stage, prop)!;
    const state = lockOf(fight);
    Object.assign(prop, { open: !prop.open, since: stage.tick });
    Object.assign(state, { pulled: indexOf(fight, prop), pulledAt: stage.tick });
    set(fight, pulled(state, state.levers[state.pulled]!));
    stage.cue('ratchet', prop);
    spring(fight, hero);
  },
};

export const leverPuzzle: Boss = {
  id: 'lever-puzzle',
  name: 'Lever puzzle',
  epithet: 'a lock that opens to one word',
  text: 'A lock of letters, worked by levers. Some flip lamps and some swap letters, and in later rounds each pull springs spikes.',
  hint: 'Follow each wire from its lever before you pull. A second pull undoes the first. Later on, pull and step well back.',
  danger: DANGER.barrow,
  phases: ['Levers *flip* lamps', 'Levers *swap* letters', '*Swap* and *flip*'],
  rewards: spoils(some('iron', 2)),
  experience: 20,
  arena: () =>
    arena(`
      ¡.................¡
      ...................
      .║...............║.
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ¡.................¡`),
  ...inRounds({
    memory: lockOf,
    lay,
    done: (fight) => rightIn(lockOf(fight)) / lockOf(fight).letters.length,
    hint: (fight) => lockOf(fight).hint[0],
  }),
  restart(fight) {
    const { firstLetters, firstDark } = lockOf(fight);
    for (const prop of furnished(fight, lever.id)) prop.open = false;
    set(fight, { letters: firstLetters, dark: firstDark });
  },
  show(fight) {
    const { word, pulled: last, pulledAt, letters, dark, levers } = lockOf(fight);
    const wires = Object.fromEntries(levers.map(({ swaps, wired }, index) => [wireName(index, swaps), wired]));
    return {
      numbers: { ...shownRound(fight), word, pulled: last, pulledAt },
      points: { levers: levers.map(({ at }) => at), ...wires, letters, dark },
    };
  },
};
