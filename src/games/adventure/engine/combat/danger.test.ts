import { expect, test } from 'vitest';
import { playOn, practice } from '../../../../../test/adventure/bouts.ts';
import { seconds } from '../../../../core/time.ts';
import { kitFor } from '../../chapters/base/expected.ts';
import { dangerOf } from '../../chapters/base/journey.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { harmOf } from './danger.ts';

const inDanger = (danger, map) => scenario(map, { place: { danger: () => danger }, worn: [weapon('Sword')] });

function blowsToSlay(game) {
  let blows = 0;
  for (; game.creatures.length > 0; blows++) game.attack().hero.safeUntil = Infinity;
  return blows;
}

test('danger makes a creature last longer, and pay more', () => {
  const [calm, fierce] = [inDanger(0, '@e'), inDanger(5, '@e')];
  expect(blowsToSlay(fierce)).toBeGreaterThan(blowsToSlay(calm));
  expect(fierce.hero.earned).toBeGreaterThan(calm.hero.earned);
});

test('danger makes a creature hit harder', () => {
  const firstHit = (danger) => {
    const game = inDanger(danger, '@p').wait(seconds(3));
    return game.events.find(({ type, actor }) => type === 'hit' && actor === game.hero.id).damage;
  };
  // A prism's 3, then tripled and with 7.8 added, against the Knight's 1 armor.
  expect([firstHit(0), firstHit(5)]).toEqual([2, 15.8]);
});

test('a realm is as hard as its place in the order, and beating its own dungeon does not raise it', () => {
  const after = (...dungeons) => ({
    heroes: [{ deeds: Object.fromEntries(dungeons.map((id) => [`finish:${id}`, 1])) }],
  });
  const sagas = [after(), after('volcano'), after('cave'), after('cave', 'glacier')];
  expect(sagas.map((saga) => dangerOf('desert', saga))).toEqual([2, 2, 4, 6]);
});

test('every expected kit is made of real items', () => {
  const items = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9].flatMap((danger) => kitFor(danger).items);
  expect(items.filter(({ item }) => !CONTENT.items.has(item))).toEqual([]);
});

test("a boss's fight can be weighted, which leaves other fights as they are", () => {
  const harmIn = (boss, fights) => {
    const { stage, hero } = playOn(practice(boss), { isDone: ({ stage }) => stage.zone.bouts[0].state === 'fighting' });
    const content = { ...stage.content, scaling: { ...stage.content.scaling, fights } };
    return harmOf(Object.create(stage, { content: { value: content } }), hero, { kind: 'spell', attack: 4 });
  };
  const plain = harmIn('thief', {});
  expect([harmIn('thief', { thief: 2 }), harmIn('thief', { serpent: 2 })]).toEqual([2 * plain, plain]);
});
