// The last boss. It has one of each letter, and the hero spells with them too.
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { bareArena } from '../../engine/bosses/arena.ts';
import type { Boss, Fight } from '../../engine/bosses/boss.ts';
import { fightAt } from '../../engine/bosses/fight.ts';
import { afflict, cure } from '../../engine/combat/conditions.ts';
import { stateOf } from '../../engine/creatures/lettered.ts';
import { some } from '../../engine/items/loot.ts';
import { spoils } from '../arenas/spoils.ts';
import { advanceFlock, beatFell, beginFlock } from './flock.ts';
import { PERILS, restoreFloor } from './floor.ts';
import { bankWounds, dress, letterBreed, woundsOf } from './letter.ts';
import { pointsOf } from './ranks.ts';
import { WHOLE_FLOCK, beginAnswer, flee, isLast, letterOf, progressOf, stray, win } from './spelling-back.ts';
import { ALPHABET, ANSWERS, LOSSES } from './whole-words.ts';
import { Step, recitalOf } from './word.ts';

const HEALTH = 15;
/** The last letter takes this many times the blows. */
const LAST_STAND = 4;
const LETTERS = ANSWERS.reduce((sum, { text }) => sum + text.length, 0);

function advance(fight: Fight): void {
  const { stage, heroes } = fight;
  const { answer: index, spelt, resumes } = progressOf(fight);
  const answer = ANSWERS[index];
  if (!answer) return;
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
    toughness: 0.58,
    causes: LOSSES.map(({ id }) => id),
  },
  {
    guarding(self, { stage, blow }) {
      const fight = fightAt(stage, self);
      if (!fight) return;
      if (isLast(fight)) blow.attack /= LAST_STAND;
      // The hero's own letters have to be caught.
      blow.stopped ||= ANSWERS[progressOf(fight).answer]?.loss !== undefined;
      if (self.role === 'creature') progressOf(fight).wounds = woundsOf(fight, self);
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
      else if (Math.floor(woundsOf(fight, self) / stint) > Math.floor(progressOf(fight).wounds / stint))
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
  memory: [recitalOf, progressOf],
  arena: () => bareArena(25, 15),
  begin(fight) {
    beginFlock(fight, WHOLE_FLOCK, ALPHABET);
    progressOf(fight).resumes = recitalOf(fight).next;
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
