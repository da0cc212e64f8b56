// The hero's side of the last fight: each letter won is one that the boss lacks, and each word writes something back.
import { DIRECTIONS, ahead, samePoint, stepsBetween, type Point } from '../../../../core/grid.ts';
import { shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { enterPhase, floorWhere, nearestHero, summoned } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { cure } from '../../engine/combat/conditions.ts';
import { glyphOf, stateOf } from '../../engine/creatures/lettered.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { restore } from '../../engine/hero/vitals.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { gather, hush, scatter, spoil, wordOf } from './flock.ts';
import { PERILS, isFirm, restoreFloor } from './floor.ts';
import { alight, bankWounds, dress } from './letter.ts';
import { SPACING, dismiss, rowOf, spelling } from './ranks.ts';
import { inset } from './shapes.ts';
import { ANSWERS, ERASING_WORDS, type Answer } from './whole-words.ts';
import { recitalOf, slotsOf, type Flock } from './word.ts';

const BREATH = seconds(2.5);
/** The last word stands this long before the game ends. */
export const CURTAIN = seconds(5);
const FLEE_TICKS = 14;
/** The share of health that a word gives back. */
const BALM = 0.3;

export const progressOf = memory({
  /** The index of the hero's word, and how many of its letters are won. */
  answer: field.number,
  spelt: field.number,
  /** The tick at which the hero's next word begins. */
  resumes: field.number,
  /** What the letter being struck had lost before the blow. */
  wounds: field.number,
});

export const isLast = (fight: Fight): boolean => progressOf(fight).answer === ANSWERS.length - 1;

export const WHOLE_FLOCK: Flock = {
  breed: 'void-letter',
  words: ERASING_WORDS,
  phases: [
    ['VOID', 'CUT', 'WIPE'],
    ['ZERO', 'CUT', 'VOID', 'WIPE'],
    ['FADE', 'BLANK', 'ZERO', 'VOID', 'CUT'],
  ],
  isWhole: true,
  trim: ({ stage }, tiles) => tiles.filter((at) => !PERILS[stage.groundAt(at).id]),
  /** A word is cut short by a beat for each letter that it lacks. */
  interject(fight) {
    const { text, beats } = wordOf(fight, WHOLE_FLOCK);
    const gaps = text.length - spelling(fight, WHOLE_FLOCK).length;
    if (gaps === 0 || recitalOf(fight).beat < Math.max(1, beats - gaps)) return undefined;
    spoil(fight, `*${text}* breaks off: you have its letters`, 0);
    return seconds(0.8);
  },
};

export function letterOf(fight: Fight, glyph: string): Creature {
  return summoned(fight, WHOLE_FLOCK.breed).find((letter) => glyphOf(letter) === glyph)!;
}

const isSlot = (fight: Fight, at: Point): boolean => slotsOf(fight).some((slot) => samePoint(slot, at));

/** Sends a letter to firm ground, a short run from the heroes. */
export function stray(fight: Fight, letter: Creature): void {
  const { bout, random } = fight;
  const open = floorWhere(fight, (at) => inset(at, bout.box) > 1 && isFirm(fight, at) && !isSlot(fight, at));
  const spots = shuffled(random, open);
  const to = spots.find((at) => Math.abs(stepsBetween(at, nearestHero(fight, at)) - 7) <= 1) ?? spots[0];
  // It has no home in any word now.
  letter.home = { x: bout.box.x, y: bout.box.y };
  if (to) alight(fight, letter, to);
  fight.stage.cue('blink', letter);
}

export function flee(fight: Fight, letter: Creature): void {
  const hero = nearestHero(fight, letter);
  if (fight.stage.tick % FLEE_TICKS !== 0 || stepsBetween(hero, letter) > 5) return;
  const to = shuffled(fight.random, DIRECTIONS)
    .map((direction) => ahead(letter, direction))
    .find(
      (at) => isFirm(fight, at) && inset(at, fight.bout.box) > 0 && stepsBetween(at, hero) > stepsBetween(letter, hero),
    );
  if (to) alight(fight, letter, to, FLEE_TICKS);
}

export function beginAnswer(fight: Fight, { text, phase, loss }: Answer): void {
  const { stage, bout, heroes } = fight;
  for (const letter of summoned(fight, WHOLE_FLOCK.breed)) if (stateOf(letter) === 'won') dismiss(fight, letter);
  if (phase > bout.phase) {
    enterPhase(fight, phase);
    recitalOf(fight).turn = 0;
  }
  if (isLast(fight)) gather(fight, WHOLE_FLOCK, 'END', rowOf(ahead(middleOf(bout.box), 'west'), 3));
  const task = loss
    ? `It takes your ${text}. Catch the letters, in order.`
    : `Beat the white letters to spell ${text}.`;
  for (const hero of heroes) stage.tell(hero, task, loss ? 'bad' : 'plain');
  if (!loss) return;
  for (const glyph of text) {
    dress(letterOf(fight, glyph), 'astray');
    stray(fight, letterOf(fight, glyph));
  }
}

/** The letter joins the hero's word, which stands along the south wall. */
export function win(fight: Fight, letter: Creature): void {
  const { stage, bout } = fight;
  const progress = progressOf(fight);
  const answer = ANSWERS[progress.answer]!;
  const start = { x: middleOf(bout.box).x - answer.text.length + 1, y: bout.box.y + bout.box.height - 1 };
  bankWounds(fight, letter);
  dress(letter, 'won');
  alight(fight, letter, ahead(start, 'east', SPACING * progress.spelt++));
  stage.cue('goal', nearestHero(fight, letter));
  if (progress.spelt === answer.text.length) finishAnswer(fight, answer, letter);
}

function finishAnswer(fight: Fight, { loss, then }: Answer, last: Creature): void {
  const { stage, bout, heroes } = fight;
  const progress = progressOf(fight);
  const isOver = isLast(fight);
  if (isOver) {
    hush(fight);
    for (const letter of summoned(fight, WHOLE_FLOCK.breed)) dress(letter, 'won');
    const word = [last, ...Array.from('END', (glyph) => letterOf(fight, glyph))];
    const slots = rowOf(ahead(middleOf(bout.box), 'west', 1 + SPACING), word.length);
    word.forEach((letter, index) => {
      dress(letter, 'mended');
      alight(fight, letter, slots[index]!);
    });
  } else scatter(fight, WHOLE_FLOCK, BREATH + seconds(1));
  bout.caption = then.replace(/^\w+/, '*$&*');
  restoreFloor(fight);
  Object.assign(progress, { answer: progress.answer + 1, spelt: 0, resumes: stage.tick + (isOver ? CURTAIN : BREATH) });
  for (const hero of heroes) {
    if (loss) cure(stage, hero, loss);
    restore(stage, hero, 'health', BALM * statsOf(stage.content, hero).maxHealth);
    stage.cue('level', hero);
  }
}
