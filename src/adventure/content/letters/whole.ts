// The last boss. The hero spells too: each letter won is one that it cannot use, and each word writes something back.
import { DIRECTIONS, ahead, samePoint, stepsBetween, type Point } from '../../../core/grid.ts';
import { shuffled } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import { bareArena, middleOf } from '../../bosses/arena.ts';
import type { Boss, Fight } from '../../bosses/boss.ts';
import { enterPhase, fightAt, nearestHero, summoned } from '../../bosses/fight.ts';
import { afflict, cure } from '../../combat/conditions.ts';
import { statsOf } from '../../hero/stats.ts';
import { restore } from '../../hero/vitals.ts';
import { some } from '../../items/loot.ts';
import type { Creature } from '../../state/actor.ts';
import { spoils } from '../bosses/spoils.ts';
import { advanceFlock, beatFell, beginFlock, gather, hush, scatter, spoil, wordOf } from './flock.ts';
import { PERILS, isFirm, restoreFloor, tilesWhere } from './floor.ts';
import { alight, bankWounds, dress, glyphOf, letterBreed, stateOf, woundsOf } from './letter.ts';
import { SPACING, circle, dismiss, pointsOf, rowOf, spelling } from './ranks.ts';
import { inset } from './shapes.ts';
import { ALPHABET, ANSWERS, ERASING_WORDS, LOSSES, type Answer } from './whole-words.ts';
import { Step, recitalOf, slotsOf, type Flock } from './word.ts';

const HEALTH = 18;
/** The last letter takes this many times the blows. */
const LAST_STAND = 4;
const BREATH = seconds(2.5);
const CURTAIN = seconds(4);
const FLEE_TICKS = 14;
/** The share of health that a word gives back. */
const BALM = 0.3;
const LETTERS = ANSWERS.reduce((sum, { text }) => sum + text.length, 0);

interface Progress {
  /** The index of the hero's word, and how many of its letters are won. */
  answer: number;
  spelt: number;
  /** The tick at which the hero's next word begins. */
  resumes: number;
}

const progressOf = ({ bout }: Fight): Progress => bout.numbers as unknown as Progress;
const isLast = (fight: Fight): boolean => progressOf(fight).answer === ANSWERS.length - 1;

export const WHOLE_FLOCK: Flock = {
  breed: 'void-letter',
  words: ERASING_WORDS,
  phases: [
    ['VOID', 'CUT', 'WIPE'],
    ['ZERO', 'CUT', 'VOID', 'WIPE'],
    ['FADE', 'BLANK', 'ZERO', 'VOID', 'CUT'],
  ],
  isWhole: true,
  /** A word is cut short by a beat for each letter that it lacks. */
  interject(fight) {
    const { text, beats } = wordOf(fight, WHOLE_FLOCK);
    const gaps = text.length - spelling(fight, WHOLE_FLOCK).length;
    if (gaps === 0 || recitalOf(fight).beat < Math.max(1, beats - gaps)) return undefined;
    spoil(fight, `*${text}* breaks off: you have its letters`, 0);
    return seconds(0.8);
  },
};

function letterOf(fight: Fight, glyph: string): Creature {
  return summoned(fight, WHOLE_FLOCK.breed).find((letter) => glyphOf(letter) === glyph)!;
}

const isSlot = (fight: Fight, at: Point): boolean => slotsOf(fight).some((slot) => samePoint(slot, at));

/** Sends a letter to firm ground, a short run from the heroes. */
function stray(fight: Fight, letter: Creature): void {
  const { bout, random } = fight;
  const open = tilesWhere(fight, (at) => inset(at, bout.box) > 1 && isFirm(fight, at) && !isSlot(fight, at));
  const spots = shuffled(random, open);
  const to = spots.find((at) => Math.abs(stepsBetween(at, nearestHero(fight, at)) - 7) <= 1) ?? spots[0];
  // It has no home in any word now.
  letter.home = { x: bout.box.x, y: bout.box.y };
  if (to) alight(fight, letter, to);
  fight.stage.cue('blink', letter);
}

function flee(fight: Fight, letter: Creature): void {
  const hero = nearestHero(fight, letter);
  if (fight.stage.tick % FLEE_TICKS !== 0 || stepsBetween(hero, letter) > 5) return;
  const to = shuffled(fight.random, DIRECTIONS)
    .map((direction) => ahead(letter, direction))
    .find(
      (at) => isFirm(fight, at) && inset(at, fight.bout.box) > 0 && stepsBetween(at, hero) > stepsBetween(letter, hero),
    );
  if (to) alight(fight, letter, to, FLEE_TICKS);
}

function beginAnswer(fight: Fight, { text, phase, loss }: Answer): void {
  const { stage, bout, heroes } = fight;
  for (const letter of summoned(fight, WHOLE_FLOCK.breed)) if (stateOf(letter) === 'won') dismiss(fight, letter);
  if (phase > bout.phase) {
    enterPhase(fight, phase);
    recitalOf(fight).turn = 0;
  }
  if (isLast(fight)) gather(fight, WHOLE_FLOCK, 'END', rowOf(ahead(middleOf(bout.box), 'west'), 3));
  if (!loss) return;
  for (const hero of heroes) stage.tell(hero, `It takes your ${text}. Catch the letters, in order.`, 'bad');
  for (const glyph of text) {
    dress(letterOf(fight, glyph), 'astray');
    stray(fight, letterOf(fight, glyph));
  }
}

/** The letter joins the hero's word, which stands along the south wall. */
function win(fight: Fight, letter: Creature): void {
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

function advance(fight: Fight): void {
  const { stage, heroes } = fight;
  const { answer: index, spelt, resumes } = progressOf(fight);
  const answer = ANSWERS[index];
  if (!answer) {
    circle(fight, WHOLE_FLOCK);
    return;
  }
  if (stage.tick === resumes) beginAnswer(fight, answer);
  advanceFlock(fight, WHOLE_FLOCK);
  if (stage.tick < resumes) return;
  const letter = letterOf(fight, answer.text[spelt]!);
  if (stateOf(letter) !== 'loose') {
    if (!answer.loss) stray(fight, letter);
    dress(letter, 'loose');
  } else if (PERILS[stage.groundAt(letter).id] && stage.tick % seconds(1) === 0) stray(fight, letter);
  if (!answer.loss) return;
  if ((stage.tick - resumes) % seconds(1.5) === 0) for (const hero of heroes) afflict(stage, hero, answer.loss);
  if (heroes.some((hero) => stepsBetween(hero, letter) <= 1)) win(fight, letter);
  else flee(fight, letter);
}

export const voidLetter = letterBreed(
  {
    id: WHOLE_FLOCK.breed,
    name: 'Letter',
    text: 'One of twenty-six, and needed.',
    health: HEALTH,
    causes: LOSSES.map(({ id }) => id),
  },
  {
    guarding(self, { stage, blow }) {
      const fight = fightAt(stage, self);
      if (!fight) return;
      if (isLast(fight)) blow.attack /= LAST_STAND;
      // The hero's own letters have to be caught.
      blow.stopped ||= ANSWERS[progressOf(fight).answer]?.loss !== undefined;
      if (self.role === 'creature') fight.bout.numbers.wounds = woundsOf(fight, self);
    },
    /** No letter dies. It runs once when it is half beaten, the last one three times, and then it yields. */
    hurt(self, { stage }) {
      const fight = fightAt(stage, self);
      if (!fight || self.role !== 'creature') return;
      if (fight.heroes.length === 0) {
        bankWounds(fight, self);
        return;
      }
      const stint = HEALTH / (isLast(fight) ? LAST_STAND : 2);
      if (self.health === 0) win(fight, self);
      else if (Math.floor(woundsOf(fight, self) / stint) > Math.floor(fight.bout.numbers.wounds! / stint))
        stray(fight, self);
    },
  },
);

export const wholeAlphabet: Boss = {
  id: 'whole-alphabet',
  name: 'Whole Alphabet',
  epithet: 'from A to the end',
  text: 'All twenty-six letters, spelling the world away. Spell it back: win the letters of your word in order, and it has to do without them. Then it takes your own words from you, and you must catch them. At the last it spells END.',
  hint: 'It has only one of each. Every letter that you take is a letter that it cannot say.',
  danger: 9,
  cast: [WHOLE_FLOCK.breed],
  phases: [
    'Beat the *white letter*, and spell the world back',
    'It takes *your own words*. Catch them in order',
    'It hurries to *the end*',
  ],
  rewards: spoils(some('void-gem', 2, 3), some('diamond', 2)),
  experience: 150,
  arena: () => bareArena(25, 15),
  begin(fight) {
    beginFlock(fight, WHOLE_FLOCK, ALPHABET);
    Object.assign(progressOf(fight), { answer: 0, spelt: 0, resumes: recitalOf(fight).next });
  },
  advance,
  left(fight) {
    const { answer, spelt } = progressOf(fight);
    return 1 - ANSWERS.slice(0, answer).reduce((sum, { text }) => sum + text.length, spelt) / LETTERS;
  },
  isWon: (fight) => progressOf(fight).answer === ANSWERS.length && fight.stage.tick >= progressOf(fight).resumes,
  fell(fight, threat) {
    fight.stage.cue('beam', fight.heroes[0]!);
    if (recitalOf(fight).step === Step.speaking) beatFell(fight, WHOLE_FLOCK, threat);
  },
  end(fight) {
    restoreFloor(fight);
    for (const hero of fight.stage.heroes) for (const { id } of LOSSES) cure(fight.stage, hero, id);
  },
  show(fight) {
    const { answer, spelt, resumes } = progressOf(fight);
    const chasing = Number(ANSWERS[answer]?.loss !== undefined);
    return { numbers: { answer, spelt, resumes, chasing }, points: pointsOf(fight, WHOLE_FLOCK) };
  },
};
