import { expect, test } from 'vitest';
import { reachable } from '../../../test/adventure/survey.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { adventureEntries } from '../../games/adventure/text/codex.ts';

const CATALOGS = {
  creature: 'breeds',
  villager: 'breeds',
  boss: 'bosses',
  item: 'items',
  spell: 'items',
  recipe: 'recipes',
  quest: 'quests',
  place: 'places',
};

function outOfReach(shut) {
  const found = reachable(['survey'], shut);
  return adventureEntries(CONTENT)
    .filter(({ kind, id }) => CONTENT[CATALOGS[kind]]?.has(id))
    .map(({ kind, id }) => `${CATALOGS[kind]}:${id}`)
    .filter((name) => !found.has(name));
}

test('everything in the codex can be reached from the first place, with what it costs and is made of', () => {
  expect(outOfReach([])).toEqual([]);
});

test('with a world shut, what lies in it, behind it or is made from it is out of reach', () => {
  expect(outOfReach(['desert'])).toEqual(expect.arrayContaining(['places:volcano', 'bosses:labyrinth']));
});
