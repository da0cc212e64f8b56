import { expect, test } from 'vitest';
import { inPlace } from '../../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../../core/time.ts';
import { Acquaintances } from '../../../bot/habits/acquaintances.ts';
import { CONTENT } from '../../whole.ts';
import { Errands } from './errands.ts';

test('between a hopeless errand and a story that leads to its giver, the bot gives each its time', () => {
  const [story, errand] = ['root-and-branch', 'earth-armor'];
  const view = inPlace('jungle').view();
  const giver = { kind: CONTENT.quests.get(errand).giver, x: view.hero.x + 5, y: view.hero.y };
  const quests = [story, errand].map((id) => ({ id, step: 0 }));
  const errands = new Errands(new Acquaintances());
  const turns = [{ quest: errand, tick: 0 }];
  for (let tick = 0; tick < seconds(600); tick += 6) {
    const { quest } = turns.at(-1);
    const goal = { quest, text: quest, count: 0, target: quest === story ? giver : { x: 0, y: 0 } };
    const advice = errands.after({ content: CONTENT, view: { ...view, tick, quests, goal, actors: [giver] } });
    if (advice) turns.push({ quest: advice.quest, tick });
  }
  expect(turns.slice(0, 5).map(({ quest }) => quest)).toEqual([errand, story, errand, story, errand]);
  const spells = turns.slice(1).map(({ tick }, index) => tick - turns[index].tick);
  expect(Math.min(...spells)).toBeGreaterThan(seconds(10));
});
