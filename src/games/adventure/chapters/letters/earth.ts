// No blade bites on stone. But it ends each sentence with a boulder, which cracks any letter that it is lured onto.
import { inBox, stepsBetween, type Point } from '../../../../core/grid.ts';
import { flood } from '../../../../core/path.ts';
import { shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { arena, tilesIn } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { floorWhere, nearestHero, preyOf, summon, summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { threaten } from '../../engine/bosses/threats.ts';
import { toughnessOf } from '../../engine/combat/danger.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { stateOf } from '../../engine/creatures/lettered.ts';
import { chance, some } from '../../engine/items/loot.ts';
import type { Threat } from '../../engine/state/bout.ts';
import { alter } from '../../engine/terrain/change.ts';
import { alphabet } from './alphabet.ts';
import { scatter, spoil } from './flock.ts';
import { spared } from './floor.ts';
import { BOSS_BODY, dress, letterBreed } from './letter.ts';
import { pointsOf, spelling } from './ranks.ts';
import { cage, inset, kingSteps, rift, root, thorn, wall } from './shapes.ts';
import { Step, recitalOf, type Flock } from './word.ts';

export const FULL_STOP = 'full-stop';
const STOP = { attack: 6, hovers: seconds(1.5), warning: seconds(1.2), after: seconds(0.5) };
const CRACKED_TICKS = seconds(4);
const STONE_TICKS = seconds(9);
const SAP = { every: seconds(1.5), heals: 1.5, most: 3 };

/** Raises stones, but none that would cut any part of the room off from the rest. */
function raise({ stage, bout }: Fight, tiles: readonly Point[]): void {
  const { box } = bout;
  const isOpen = (at: Point): boolean => inBox(box, at.x, at.y) && stage.isPassable(at, 'wades');
  const roomAround = (stone?: Point): number => {
    const isLeft = (x: number, y: number): boolean => (x !== stone?.x || y !== stone.y) && isOpen({ x, y });
    const start = tilesIn(box).find(({ x, y }) => isLeft(x, y))!;
    const reached = flood(box, { x: start.x - box.x, y: start.y - box.y }, (x, y) => isLeft(x + box.x, y + box.y));
    return reached.reduce((sum, tile) => sum + tile, 0);
  };
  let room = roomAround();
  for (const at of tiles) {
    const isClear = inset(at, box) > 0 && stage.isFree(at, 'walks') && stage.drops.within(at, 0).length === 0;
    if (!isClear || roomAround(at) < room - 1) continue;
    alter(stage, at, 'scenery', 'standing-stone', STONE_TICKS);
    room--;
  }
}

function sprout(fight: Fight): void {
  const [at] = shuffled(
    fight.random,
    floorWhere(fight, (tile) => inset(tile, fight.bout.box) === 2 && stepsBetween(tile, nearestHero(fight, tile)) > 3),
  );
  if (at && summoned(fight, taproot.id).length < SAP.most) fight.stage.cue('plant', summon(fight, taproot.id, at));
}

const stopOf = memory({
  /** How many have dropped during this word. */
  stops: field.number,
  /** The id of the hero that it hovers over, or 0. */
  over: field.number,
  /** Where it last dropped. */
  stop: field.tiles,
});

/** After every second beat the full stop hovers over a hero, and then drops. */
function punctuate(fight: Fight): number | undefined {
  const { stage, bout, heroes } = fight;
  const state = stopOf(fight);
  const { beat, roll } = recitalOf(fight);
  if (beat === 0) state.stops = 0;
  if (beat < 2 * (state.stops + 1)) return undefined;
  if (!state.over) {
    state.over = heroes[roll % heroes.length]!.id;
    bout.caption = 'Lure the *full stop* onto a letter';
    return STOP.hovers;
  }
  const hero = preyOf(fight).find(({ id }) => id === state.over) ?? heroes[0]!;
  const tiles = spared(
    fight,
    floorWhere(fight, (at) => kingSteps(at, hero) <= 1),
    STOP.warning,
  );
  threaten(fight, tiles, { tag: FULL_STOP, attack: STOP.attack, warning: STOP.warning });
  Object.assign(state, { over: 0, stops: state.stops + 1 });
  state.stop = [{ x: hero.x, y: hero.y }];
  stage.cue('cast', hero);
  return STOP.warning + STOP.after;
}

export const EARTH_FLOCK: Flock = {
  breed: 'earth-letter',
  words: [
    { text: 'RIFT', gloss: 'a crack from wall to wall', shape: rift, beats: 4, warning: 0.9 },
    { text: 'WALL', gloss: 'stones rise under you', shape: wall, beats: 4, warning: 0.8, leaves: raise },
    {
      text: 'ROOT',
      gloss: 'cut its taproots, or it heals',
      shape: root,
      beats: 4,
      warning: 0.9,
      inflicts: 'slowed',
      leaves: sprout,
    },
    { text: 'THORN', gloss: 'beside letters, then beside walls', shape: thorn, beats: 4, warning: 1 },
    {
      text: 'CAGE',
      gloss: 'get out by a door',
      shape: cage,
      beats: 4,
      warning: 1,
      leaves: (fight, tiles, beat) => raise(fight, beat % 2 === 0 ? tiles : []),
    },
  ],
  phases: [
    ['RIFT', 'WALL', 'ROOT'],
    ['CAGE', 'ROOT', 'THORN'],
    ['ROOT', 'WALL', 'THORN', 'CAGE', 'RIFT'],
  ],
  interject: punctuate,
};

const isDropping = ({ bout }: Fight): boolean => bout.threats.some(({ tag }) => tag === FULL_STOP);

function fell(fight: Fight, { tag }: Threat): void {
  if (tag !== FULL_STOP) return;
  const stop = stopOf(fight).stop[0]!;
  fight.stage.cue('blast', stop);
  const letters = spelling(fight, EARTH_FLOCK);
  if (!letters.some((letter) => kingSteps(letter, stop) <= 1)) return;
  for (const letter of letters) dress(letter, kingSteps(letter, stop) <= 1 ? 'down' : 'warded');
  spoil(fight, 'The word is *cracked*. Strike now!', CRACKED_TICKS);
}

function watch(fight: Fight): void {
  const { stage, bout } = fight;
  const recital = recitalOf(fight);
  if (recital.step === Step.fallen && !spelling(fight, EARTH_FLOCK).some((letter) => stateOf(letter) === 'down'))
    scatter(fight, EARTH_FLOCK);
  if ((stage.tick - bout.since) % SAP.every !== 0) return;
  for (const sapling of summoned(fight, taproot.id)) {
    const gain = Math.min(recital.lost, SAP.heals);
    recital.lost -= gain;
    const [amount, { x, y }] = [gain * toughnessOf(stage, sapling), sapling];
    if (gain > 0) stage.emit({ type: 'healed', actor: sapling.id, pool: 'health', amount, x, y });
  }
}

export const earthLetter = letterBreed({
  id: EARTH_FLOCK.breed,
  name: 'Earth letter',
  text: 'Solid stone, until a boulder cracks it.',
  health: 20,
});

export const taproot: Breed = {
  ...BOSS_BODY,
  id: 'taproot',
  name: 'Taproot',
  text: 'Heals the Earth Alphabet for as long as it stands.',
  health: 5,
  gait: 'rooted',
  immune: [],
  drops: [chance(0.3, some('heart'))],
};

export const earthAlphabet = alphabet({
  element: 'earth',
  name: 'Earth Alphabet',
  epithet: 'set in stone',
  text: 'Its stone letters spell walls, cages and taproots that heal it, and no blow marks them. But it ends each sentence by dropping a full stop on you. Stand between two letters, step away late, and break what the boulder has cracked.',
  hint: 'Only its own full stop is hard enough to crack it. Stand by a letter until the boulder drops. Then do not.',
  phases: ['Only its own *full stop* can crack it', 'It takes *root*, and builds *cages*', 'It lays down the *law*'],
  flock: EARTH_FLOCK,
  memory: [stopOf],
  cast: [taproot.id],
  health: 250,
  glyphs: 'RIFTWALLO',
  sound: 'chop',
  watch,
  fell,
  show: (fight) => ({
    numbers: { over: stopOf(fight).over },
    points: { ...pointsOf(fight, EARTH_FLOCK), boulder: isDropping(fight) ? stopOf(fight).stop : [] },
  }),
  arena: () =>
    arena(`
      ••τ.............τ••
      •.................•
      τ..................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ..................τ
      •.................•
      ••τ.............τ••`),
});
