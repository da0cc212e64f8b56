import { expect, test } from 'vitest';
import { inDelve } from '../../../../../test/adventure/delve-staging.ts';
import { startRun } from '../../../../apps/library/index.ts';
import { readLink } from '../../../../core/link.ts';
import { KITS } from './loadout.ts';
import { modifiersOf } from './modifiers.ts';
import { relicsOf } from '../spelling/relics/relics.ts';

const heroWith = (options) => startRun('delve', { seed: 'kit', class: 'mage', ...options }).view().hero;

test("by default a run has its class's own gear, no letter and no modifier", () => {
  const hero = heroWith({});
  expect([hero.worn.spell.item, relicsOf(hero), modifiersOf(hero)]).toEqual(['wave', [], []]);
});

test.each(KITS.all)("the $name's kit is worn at once, in place of the class's gear", ({ id, items }) => {
  const { worn, bag, purse, health, stats } = heroWith({ kit: id });
  const ready = [...Object.values(worn), ...bag.filter(({ count }) => count > 1)].map(({ item }) => item);
  expect([...ready, ...Object.keys(purse)]).toEqual(expect.arrayContaining(items.map(({ item }) => item)));
  expect([worn.amulet, health]).toEqual([undefined, stats.maxHealth]);
});

test('an address gives the same run as the options of the library, in any order and letter case', () => {
  const { options } = readLink('?game=delve&seed=s&kit=Sapper&letter=E&modifiers=heartless,+Gilded,');
  const run = startRun('delve', { seed: 's', kit: 'sapper', letter: 'e', modifiers: ['gilded', 'heartless'] });
  expect(startRun('delve', options).hash()).toBe(run.hash());
  expect(relicsOf(run.view().hero).map(({ name }) => name)).toEqual(['Ember']);
});

test.each([
  [{ kit: 'tank' }, /^Unknown kit "tank". Choose from: sapper, /],
  [{ letter: 'ab' }, /^Unknown letter "ab"/],
  [{ modifiers: 'gilded,easy' }, /^Unknown modifier "easy"/],
  [{ modifiers: 3 }, /^Modifiers must be a list of names, not 3/],
])('%o is refused with the cause', (options, message) => {
  expect(() => heroWith(options)).toThrow(message);
});

test('the verdict tells what a run was started with', () => {
  const loadout = { kit: 'drover', letter: 'K', modifiers: ['gilded'] };
  const game = inDelve({ loadout, items: { heartless: 1 } }).reload();
  expect(game.slay([game.hero]).view().delve.verdict.loadout).toEqual(loadout);
});
