import { expect, test } from 'vitest';
import { atDilemma } from '../../../../../../test/adventure/delve-staging.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { isInside } from '../../../engine/dungeon/rooms.ts';
import { placeOf, routeOf } from '../route.ts';
import { DILEMMAS, rareRoomsOn } from './dilemmas.ts';

const settle = (game, offer) => game.interact().choose(offer, 'confirm').wait().reload();
const statsOf = (game) => game.view().hero.stats;
const lettersOf = (game) => game.hero.letters;
const fights = (game) => game.stage.zone.rooms.filter(({ kind, isCompleted }) => kind === 'main' && !isCompleted);
const clear = (game) => game.until(() => game.slay().room().isCompleted);

function hurt(game) {
  game.hero.safeUntil = 0;
  strike(game.stage, game.hero, { kind: 'condition', cause: 'a test', attack: 3 });
  return game;
}

test('a run has a few of the twelve rare rooms, and none twice', () => {
  const runs = Array.from({ length: 100 }, (_, seed) =>
    routeOf(`${seed}`).flatMap(([{ theme }], above) => rareRoomsOn(`${seed}`, placeOf(above + 1, theme))),
  );
  expect(runs.filter((rooms) => new Set(rooms).size < rooms.length)).toEqual([]);
  const shares = DILEMMAS.map(({ room }) => runs.filter((rooms) => rooms.includes(room)).length);
  expect(shares).toHaveLength(12);
  expect(shares.filter((share) => share < 15 || share > 50)).toEqual([]);
});

test.each(DILEMMAS.map(({ prop }) => prop.id))('the %s asks first, can be left, and serves once', (prop) => {
  const game = atDilemma(prop, { items: { coin: 90 }, letters: 'A' });
  const { purse } = structuredClone(game.hero);
  const { option } = game
    .interact()
    .view()
    .dialog.options.find(({ disabled }) => !disabled).command;
  game.choose(option, 'cancel').do({ type: 'close' });
  expect(game.hero.purse).toEqual(purse);
  expect(settle(game, option).view()).toMatchObject({ dialog: null, chance: null });
  expect(game.hero.deeds.dilemma).toBe(1);
});

test('the well turns coins into health, or health into coins', () => {
  const wished = settle(atDilemma('singing-well', { items: { coin: 60, scar: 4 } }), 'wish');
  expect([wished.held('coin'), statsOf(wished).maxHealth]).toEqual([0, 28]);
  const dredged = settle(atDilemma('singing-well'), 'dredge');
  expect([dredged.held('coin'), statsOf(dredged).maxHealth]).toEqual([75, 19]);
});

test('the sphinx eats a letter for health, and the seller sells a vowel for it', () => {
  const fed = settle(atDilemma('sphinx', { letters: 'AC' }), 'relic-cape');
  expect([lettersOf(fed), statsOf(fed).maxHealth]).toEqual(['A', 30]);
  const bought = settle(atDilemma('oracle'), 'relic-ember');
  expect([lettersOf(bought), statsOf(bought).maxHealth]).toEqual(['E', 19]);
});

test('the looking glass turns all six letters, and heals', () => {
  const game = settle(hurt(atDilemma('mirror', { letters: 'ABCDEZ' })), 'step');
  expect([lettersOf(game), game.view().hero.health, game.view().dialog]).toEqual(['ZYXWVA', 26, null]);
});

test('the forge trades armor for power, or haste for armor', () => {
  expect(statsOf(settle(atDilemma('hearth'), 'temper'))).toMatchObject({ power: 2, armor: 0, haste: 0 });
  expect(statsOf(settle(atDilemma('hearth'), 'plate'))).toMatchObject({ power: 0, armor: 2.5, haste: -1 });
});

test('the orchid is worth more after two rooms, and nothing after a wound', () => {
  const carried = (game) => {
    for (const room of fights(game).slice(0, 2)) clear(game.enter(room)).wait();
    return game.held('sap');
  };
  expect(settle(atDilemma('moon-orchid'), 'eat').held('sap')).toBe(2);
  expect(carried(settle(atDilemma('moon-orchid'), 'carry'))).toBe(10);
  expect(carried(hurt(settle(atDilemma('moon-orchid'), 'carry')))).toBe(0);
});

test.each([
  [20, 11, 0],
  [0, 0, 1],
])('with %i coins of their own, a borrower keeps %i at the boss, and gets %i scars', (coin, left, scars) => {
  const game = settle(atDilemma('stone-head', { items: coin ? { coin } : {} }), 'borrow-15');
  expect([game.held('coin'), game.held('debt')]).toEqual([coin + 45, 54]);
  game
    .enter('boss')
    .walk(game.hero.facing, 2)
    .until(() => game.held('debt') === 0);
  expect([game.held('coin'), game.held('scar')]).toEqual([left, scars]);
});

test('an oath adds a modifier and a life', () => {
  const game = settle(atDilemma('stele'), /^Swear/);
  expect(game.held('extra-life')).toBe(1);
  expect(game.view().delve.score.bonus).toBeGreaterThanOrEqual(10);
});

test("the idol's letters are fought for", () => {
  const game = settle(atDilemma('sunken-idol'), 'topple');
  const prizes = () => game.props('reward').filter((prop) => isInside(game.room(), prop));
  expect([game.view().floor.isShut, game.foes.length > 2, prizes()]).toEqual([true, true, []]);
  clear(game);
  expect(prizes().map(({ holds }) => holds.split('-')[0])).toEqual(['relic', 'relic']);
});

test('the grave gives a life and a fight, or experience for coins', () => {
  const dug = settle(atDilemma('epitaph'), 'dig');
  expect([dug.held('extra-life'), dug.foes.length]).toEqual([1, 6]);
  const mourned = settle(atDilemma('epitaph', { items: { coin: 15 } }), 'mourn');
  expect([mourned.held('coin'), mourned.held('xp'), mourned.foes]).toEqual([0, 60, []]);
});

test('the bell empties the floor, rewards and all', () => {
  const game = settle(atDilemma('sunken-bell'), 'ring').enter('main');
  expect([fights(game), game.foes, game.props('reward').filter((prop) => isInside(game.room(), prop))]).toEqual([
    [],
    [],
    [],
  ]);
});

test('the bed heals, and fills the cleared rooms again', () => {
  const game = atDilemma('bed');
  clear(game.enter('main'));
  settle(hurt(game.enter('rare').face('bed')), 'sleep');
  expect(game.view().hero.health).toBe(statsOf(game).maxHealth);
  expect(game.enter('main').foes.length).toBeGreaterThan(0);
});
