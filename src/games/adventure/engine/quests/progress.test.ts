import { expect, test } from 'vitest';

import { scenario } from '../../testing/scenario.ts';
import { SCENARIO } from '../../testing/text-map.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { Catalog } from '../../../../core/catalog.ts';

/** The pointer leads out of any place but the quest's own. */
const HERE = {
  quests: new Catalog(
    'quest',
    CONTENT.quests.all.map((quest) => ({ ...quest, place: SCENARIO })),
  ),
};

const lineOf = (game) => {
  const { text, count, need, target } = game.wait().view().goal;
  return { text, progress: `${count}/${need}`, target };
};

test('eating one of five plums reopens the step, and the pointer leads to a plum tree', () => {
  const game = scenario('♀..@G', { items: { plum: 5 }, key: { G: { creature: 'guy' } }, content: HERE });
  game.walk('east').choose('ask-plums', 'Accept');
  expect(lineOf(game).text).toBe('Return to the *Guy*');
  game.hero.mana = 0;
  expect(lineOf(game.use('plum'))).toEqual({ text: 'Gather *plums*', progress: '4/5', target: { x: 0, y: 0 } });
});

test('handing the plums in ends the quest, though they leave the bag', () => {
  const game = scenario('.@G', { items: { plum: 5 }, key: { G: { creature: 'guy' } } }).walk('east');
  game.choose('ask-plums', 'Accept').interact().choose('done-plums').wait();
  expect([game.hero.quests, game.held('plum')]).toEqual([[{ id: 'plums', step: 2, base: 0 }], 0]);
});

test('the pointer leads to a crop that has been watered', () => {
  const game = scenario('.@D\n.≡.', {
    items: { bucket: 1, water: 1 },
    key: { D: { creature: 'druid' } },
    content: HERE,
  });
  game.walk('east').choose('ask-first-harvest', 'Accept');
  game.hero.facing = 'south';
  game.interact().interact();
  expect(game.held('water')).toBe(0);
  expect(lineOf(game)).toMatchObject({ text: 'Harvest it when it is *ripe*', target: { x: 1, y: 1 } });
});
