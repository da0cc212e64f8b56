import { expect, test } from 'vitest';
import { inDelve } from '../../../../../test/adventure/delve-staging.ts';
import { FEATS, openModifiers } from './feats.ts';
import { KITS, PLAIN_LOADOUT } from './loadout.ts';
import { newsOf, outfitLists } from './text/outfitting.ts';
import { exploitOf } from './text/verdict.ts';

const lost = (floor, tallies) => ({ class: 'knight', floor, cause: 'a rat', tallies });
const won = { class: 'knight', floor: 6 };
const offered = (runs) =>
  outfitLists(runs, PLAIN_LOADOUT).map(({ rows }) => rows.flatMap((row) => (row.next && !row.lock ? row.label : [])));

test('the feats unlock each kit and each letter once', () => {
  expect(FEATS.flatMap(({ kit }) => kit ?? []).sort()).toEqual([...KITS.ids].sort());
  expect(
    FEATS.flatMap(({ letters }) => letters)
      .sort()
      .join(''),
  ).toBe('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
});

test('a newcomer is offered nothing, and then what their runs add up to', () => {
  expect(offered([])).toEqual([["Your class's own"], ['None'], [], []]);
  expect(offered([lost(3, { secrets: 3 }), lost(1, { secrets: 2, unscathed: 4 }), lost(1, { unscathed: 4 })])).toEqual([
    ["Your class's own", 'Sapper'],
    ['None', 'B, the Boomerang', 'E, the Ember'],
    [],
    [],
  ]);
});

test('each win opens three modifiers, also one of the first release, which kept no tallies', () => {
  expect([0, 1, 2, 4, 9].map((wins) => openModifiers(Array(wins).fill(won)).length)).toEqual([0, 3, 6, 12, 12]);
});

test('the last screen names what is new, and the feat that is nearest', () => {
  expect(newsOf([lost(3, { secrets: 4, pots: 20 })], lost(4, { secrets: 1, pots: 16 }))).toEqual({
    unlocked: "Unlocked: the Sapper's kit!",
    nearest: 'Nearest feat: Smash 40 pots (36/40), for the letters P and J.',
  });
});

test('what is done in a run is tallied at its end', () => {
  const game = inDelve().enter('treasure').face('blood-altar').interact().enter('secret');
  expect(exploitOf(game.slay([game.hero]).view()).tallies).toMatchObject({ deals: 1, secrets: 1, bosses: 0 });
});
