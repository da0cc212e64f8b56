import { timesDone } from '../../engine/quests/deeds.ts';
import type { Goal } from '../../engine/quests/quest.ts';
import type { Script } from '../../engine/village/script.ts';

/** No answer is wrong, and the ending remembers each. */
export const QUESTIONS = {
  why: {
    asks: 'Why do you go on?',
    answers: { folk: 'For the people at home', wonder: 'To see what is there', glory: 'To be remembered' },
  },
  which: {
    asks: 'When every letter is back, which word will you write first?',
    answers: { home: 'Home', bread: 'Bread', tomorrow: 'Tomorrow' },
  },
  what: {
    asks: 'The Void was the blank page, before anything was written on it. What will you leave to it?',
    answers: { end: 'Nothing at all', margin: 'The margins', spaces: 'The spaces between words' },
  },
} as const;

export type Question = keyof typeof QUESTIONS;
export const ASKED = Object.keys(QUESTIONS) as Question[];

export function answered(question: Question): Goal {
  const answers = Object.keys(QUESTIONS[question].answers);
  return {
    need: 1,
    count: (hero) => answers.filter((id) => timesDone(hero, `choose:oracle-${question}:${id}`) > 0).length,
  };
}

const GIFT = { item: 'aether-gem', count: 1 };

export const ORACLES = ASKED.map((question): Script => {
  const { asks, answers } = QUESTIONS[question];
  const offers = Object.entries(answers).map(([id, label]) => ({
    id,
    label,
    quest: 'open-questions',
    gives: [GIFT],
    asks: 'An oracle takes only one answer, and the ending remembers it.',
  }));
  return {
    id: `oracle-${question}`,
    title: `Oracle of ${question}`,
    wares: [{ gives: GIFT, price: [] }],
    page: ({ hero }) =>
      answered(question).count(hero) > 0
        ? { lines: ['It is written down. We shall see, at the end, if you meant it.'] }
        : { lines: [asks, 'No answer is wrong, but it will be remembered.'], offers },
  };
});
