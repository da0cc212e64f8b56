import fc from 'fast-check';
import { expect, test } from 'vitest';
import { resale } from '../../engine/village/shop.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { sourcesOf } from '../../text/codex-sources.ts';
import { CONTENT } from '../whole.ts';

const WARES = CONTENT.scripts.all.flatMap(({ wares = [] }) => wares.filter(({ price }) => price.length > 0));
const TRADES = [
  ...WARES.map(({ gives, price }) => ({
    makes: gives,
    needs: price.map(({ item, count }) => ({ items: [item], count })),
  })),
  ...CONTENT.recipes.all,
];

test('no chain of buying and crafting gets anything for less than it sells for', () => {
  // Experience is counted as free, which is the worst case.
  const cheapest = new Map([
    ['coin', 1],
    ['xp', 0],
  ]);
  const costOf = (item) => cheapest.get(item) ?? Infinity;
  for (let round = 0; round < 50; round++) {
    for (const { makes, needs } of TRADES) {
      const cost = needs.reduce(
        (sum, { items, count, kept }) => sum + (kept ? 0 : count * Math.min(...items.map(costOf))),
        0,
      );
      if (cost / makes.count < costOf(makes.item)) cheapest.set(makes.item, cost / makes.count);
    }
  }
  expect(cheapest.size).toBeGreaterThan(120);
  expect([...cheapest].filter(([item, cost]) => resale(CONTENT.items.get(item), 100) / 100 > cost)).toEqual([]);
});

/** The hero stands between four traders, and can reach any of them, or the forge, at any moment. */
const MARKET = '#a#\nb@c\n#d#';
const SIDES = { a: 'north', b: 'west', c: 'east', d: 'south' };
const traders = CONTENT.breeds.all.filter(
  ({ script }) => script && CONTENT.scripts.get(script).wares?.some(({ price }) => price.length > 0),
);
const sessions = fc.record({
  stalls: fc.shuffledSubarray(
    traders.map(({ id }) => id).filter((id) => id !== 'trader'),
    { minLength: 3, maxLength: 3 },
  ),
  junk: fc.constantFrom(0, 19),
  picks: fc.array(fc.nat(999), { minLength: 80, maxLength: 80 }),
});

test('random trading and crafting never gains coins, loses nothing to a full bag, and makes only what is declared', () => {
  fc.assert(
    fc.property(sessions, ({ stalls, junk, picks }) => {
      const key = Object.fromEntries(['trader', ...stalls].map((creature, at) => ['abcd'[at], { creature }]));
      const worthless = { item: 'slash', count: 1 };
      const game = scenario(MARKET, {
        key,
        items: { coin: 900 },
        bag: Array(junk).fill(worthless),
        worn: [weapon('Sword')],
      });
      const totals = () => {
        const { purse, bag, worn } = game.hero;
        const sums = { ...purse };
        for (const { item, count } of [
          ...bag,
          ...Object.values(worn),
          ...game.stage.zone.drops.map(({ stack }) => stack),
        ])
          sums[item] = (sums[item] ?? 0) + count;
        return sums;
      };
      const wealth = () =>
        Object.entries(totals()).reduce(
          (sum, [item, count]) => sum + (item === 'coin' ? count : resale(CONTENT.items.get(item), count)),
          0,
        );
      const [expected, start, sold] = [totals(), wealth(), {}];

      for (const pick of picks) {
        const quests = (game.run.glance().dialog?.options ?? [])
          .filter(({ quest }) => quest)
          .map(({ command }) => command.option);
        const deals = game.run
          .legal()
          .filter(({ type, option }) => type === 'craft' || (type === 'choose' && !quests.includes(option)));
        if (pick % 5 === 0 || deals.length === 0) game.walk(Object.values(SIDES)[pick % 4]);
        else game.do(deals[pick % deals.length]);
        expect(wealth()).toBeLessThanOrEqual(start);
      }

      for (const { item, count, cause } of game.eventsOf('ledger')) {
        expected[item] = (expected[item] ?? 0) + count;
        if (count < 0 && cause === 'sold') sold[item] = (sold[item] ?? 0) - count;
        if (count < 0 || item === 'coin') continue;
        if (cause === 'bought back') {
          expect((sold[item] -= count)).toBeGreaterThanOrEqual(0);
          continue;
        }
        const [kind, id] = cause.split(':');
        const declared =
          kind === 'recipe' ? [CONTENT.recipes.get(id).makes] : CONTENT.scripts.get(id).wares.map(({ gives }) => gives);
        expect(declared).toContainEqual({ item, count });
      }
      expect(totals()).toEqual(Object.fromEntries(Object.entries(expected).filter(([, count]) => count !== 0)));
    }),
    { numRuns: 20, endOnFailure: true },
  );
});

test('every item has a source', () => {
  expect(CONTENT.items.ids.filter((item) => sourcesOf(CONTENT, item).length === 0)).toEqual([]);
});
