import { expect, test } from 'vitest';
import { Catalog } from '../../../../core/catalog.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario } from '../../testing/scenario.ts';
import { SCENARIO, SIGNS, placeOf } from '../../testing/text-map.ts';
import { stamp } from '../maps/stamp.ts';
import { ever } from './quest.ts';

const portal = (holds) => ({ prop: { kind: 'portal', holds } });
const key = { ...SIGNS, W: portal('west'), E: portal('east'), B: portal(SCENARIO), F: portal('far') };
const place = (id, from, map) => placeOf(stamp(map, key), { id, from });
const steps = [{ text: 'Smash it', goal: ever('smash:pot'), target: { prop: 'pot' }, place: 'far' }];
const errand = { id: 'errand', name: 'Errand', text: '', place: SCENARIO, story: true, steps, reward: [] };

test('the pointer leads through the portals to the place of a step, from a wrong turning too', () => {
  const game = scenario('W@E', {
    key,
    place: { quest: 'errand' },
    places: [place('west', SCENARIO, '.@B'), place('east', SCENARIO, 'B@.F'), place('far', 'east', '@...u')],
    content: { quests: new Catalog('quest', [...CONTENT.quests.all, errand]) },
  });
  const pointer = () => [game.hero.zone, game.view().goal.target.x];
  expect(pointer()).toEqual([SCENARIO, 2]);
  game.walk('west');
  expect(pointer()).toEqual(['west', 2]);
  game.walk('east').walk('east');
  expect(pointer()).toEqual(['east', 3]);
  game.walk('east', 2);
  expect(pointer()).toEqual(['far', 4]);
});
