// Each of its words hides a shorter one. Strike the right letter out, and the attack changes or falls flat.
import { seconds } from '../../../../core/time.ts';
import { arena } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { glyphOf } from '../../engine/creatures/lettered.ts';
import { alphabet } from './alphabet.ts';
import { hush, pronounce, scatter, spoil, wordOf } from './flock.ts';
import { cover } from './floor.ts';
import { alight, dress, letterBreed } from './letter.ts';
import { rowOf, spelling } from './ranks.ts';
import { blaze, flame, flash, lash, ring, spark, star } from './shapes.ts';
import { Step, recitalOf, slotsOf, type Flock, type Word } from './word.ts';

const COALS_TICKS = seconds(7);
const COLD_TICKS = seconds(3.5);
const BEATS = 6;

const coals: Word['leaves'] = (fight, tiles) => cover(fight, tiles, 'live-coals', COALS_TICKS);
/** Only some of the sparks catch. */
const fewCoals: Word['leaves'] = (fight, tiles, beat) =>
  coals(
    fight,
    tiles.filter(({ x, y }) => (x + 2 * y + beat) % 5 === 0),
    beat,
  );

/** `loose` is the letter that can be struck out. */
const WORDS: readonly (Word & { readonly loose: string })[] = [
  { text: 'FLAME', loose: 'F', gloss: 'jets in every other column', shape: flame, beats: BEATS, warning: 0.9 },
  { text: 'RING', loose: 'N', gloss: 'rings close in on the word', shape: ring, beats: BEATS, warning: 0.9 },
  {
    text: 'BLAZE',
    loose: 'B',
    gloss: 'the floor burns under you',
    shape: blaze,
    beats: BEATS,
    warning: 0.9,
    leaves: coals,
  },
  { text: 'FLASH', loose: 'F', gloss: 'black squares, then white', shape: flash, beats: BEATS, warning: 0.8 },
  {
    text: 'LASH',
    loose: 'L',
    gloss: 'your row, then your column',
    shape: lash,
    beats: BEATS,
    warning: 0.7,
    inflicts: 'burning',
  },
  {
    text: 'SPARK',
    loose: 'S',
    gloss: 'some of them catch',
    shape: spark,
    beats: BEATS,
    warning: 0.9,
    leaves: fewCoals,
  },
  {
    text: 'STAR',
    loose: 'S',
    gloss: 'eight rays from where you stand',
    shape: star,
    beats: BEATS,
    warning: 1,
    inflicts: 'burning',
  },
];

export const FIRE_FLOCK: Flock = {
  breed: 'fire-letter',
  words: WORDS,
  phases: [
    ['FLAME', 'RING', 'BLAZE'],
    ['FLASH', 'SPARK', 'RING'],
    ['STAR', 'FLASH', 'BLAZE', 'SPARK'],
  ],
  /** A letter burns out after two beats, so every word has its say. */
  afterBeat(fight) {
    const { word, beat } = recitalOf(fight);
    const letter = spelling(fight, FIRE_FLOCK).find((other) => glyphOf(other) === WORDS[word]!.loose);
    if (letter && beat >= 2) dress(letter, 'loose');
  },
};

/** When a letter has been struck out the rest close ranks, and mean whatever they now spell. */
function watch(fight: Fight): void {
  const { step } = recitalOf(fight);
  const letters = spelling(fight, FIRE_FLOCK);
  if (step === Step.fallen && letters.length === 0) scatter(fight, FIRE_FLOCK);
  if (step !== Step.speaking || letters.length === wordOf(fight, FIRE_FLOCK).text.length) return;
  const slots = rowOf(letters[0] ?? slotsOf(fight)[0]!, letters.length);
  recitalOf(fight).slots = slots;
  letters.forEach((letter, index) => {
    alight(fight, letter, slots[index]!);
    letter.home = { ...slots[index]! };
  });
  const text = letters.map(glyphOf).join('');
  const isAttack = WORDS.some((word) => word.text === text);
  for (const letter of letters) dress(letter, isAttack ? 'warded' : 'down');
  hush(fight);
  if (isAttack) pronounce(fight, FIRE_FLOCK, text);
  else spoil(fight, `*${text}*? It goes cold. Strike now!`, COLD_TICKS);
}

export const fireLetter = letterBreed({
  id: FIRE_FLOCK.breed,
  name: 'Fire letter',
  text: 'Too hot to hurt until it burns out.',
  health: 10,
  toughness: 1.15,
});

export const fireAlphabet = alphabet({
  element: 'fire',
  name: 'Fire Alphabet',
  epithet: 'which means every word',
  text: 'Its letters spell each attack before it comes, and leave live coals. One letter of each word burns out: strike it, and FLAME is only LAME. The rest then go cold, and can be broken. Mind that FLASH leaves LASH.',
  hint: 'Read it, then edit it. One letter of each word burns out grey. Knock that one out, and see what is left.',
  phases: ['Strike out the letter that *burns out*', 'Some words hide *another attack*', 'It writes in a *white heat*'],
  flock: FIRE_FLOCK,
  health: 270,
  glyphs: 'FLAMERING',
  sound: 'burn',
  watch,
  arena: () =>
    arena(`
      ☼.................☼
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ...................
      ☼.................☼`),
});
