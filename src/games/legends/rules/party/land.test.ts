import { describe, expect, test } from 'vitest';
import { armor, attack, move, partyBefore, weapon } from '../../../../../test/legends/scenario.ts';
import { startRun } from '../../../../apps/library/index.ts';
import { DIRECTIONS, OPPOSITE, ahead, stepsBetween } from '../../../../core/grid.ts';
import { stream } from '../../../../core/random.ts';
import { EVENTS } from '../../content/encounters.ts';
import { OUR_ROSTER } from '../../content/roster.ts';
import { cellAt, mapCells, reachable, sitesOf, stockMarket } from './map.ts';
import { party } from './game.ts';

const EAST = move('east');
const choice = (place) => ({ type: 'continue', choice: place });

test.each([5, 8, 12])('a map of size %i is all connected, with five markets and each kind of landmark', (size) => {
  for (let seed = 0; seed < 25; seed++) {
    const { state } = party.create({ seed: String(seed), size });
    expect(reachable(state, state.at)).toHaveLength(state.cells.filter((cell) => cell !== 'inaccessible').length);
    expect([cellAt(state, state.at), cellAt(state, state.lair)]).toEqual(['common', 'common']);
    expect(state.cells.filter((cell) => cell === 'market')).toHaveLength(5);
    expect(state.sites.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['shrine', 'camp', 'chest', 'elite', 'smithy']),
    );
    const places = [state.at, state.lair, ...state.sites.map(({ at }) => at)].map(({ x, y }) => `${x} ${y}`);
    expect(new Set(places).size).toBe(places.length);
  }
});

test('the view shows nothing under the fog, and a step that lifts some cannot be undone', () => {
  const { cells, sites, at } = startRun('party', { seed: 1 }).view();
  expect(cells.map((cell) => cell === 'fog')).toEqual(mapCells(8).map((cell) => stepsBetween(cell, at) > 3));
  expect(sites.every((site) => stepsBetween(site.at, at) <= 3)).toBe(true);
  const game = partyBefore('rough');
  game.send(EAST);
  expect(game.run.view().canUndo).toBe(false);
});

test('about 30% of fresh open cells hold a battle, and no trodden one', () => {
  let battles = 0;
  for (let seed = 0; seed < 300; seed++) {
    const game = partyBefore('common', { seed: String(seed) });
    game.send(EAST);
    if (game.state.phase === 'battle') battles++;
    else game.send(move('west'), EAST, move('west'), EAST);
  }
  expect(battles / 300).toBeCloseTo(0.3, 1);
});

test.each([
  [0, 88, 100],
  [1, 100, 80],
  [2, 80, 100],
])('the rough ground of land %i leaves %i health and %i mana', (lairsBeaten, hp, mana) => {
  const game = partyBefore('rough');
  game.state.lairsBeaten = lairsBeaten;
  game.send(EAST);
  expect(game.state.heroes[0]).toMatchObject({ hp, mana });
});

test('markets differ in wares and in prices, and keep their stock', () => {
  const stockOf = (id) => stockMarket(OUR_ROSTER, id, 1, stream('', '')).map(({ item }) => item);
  const kinds = ['smithy', 'apothecary', 'scribe'].map((id) => [...new Set(stockOf(id).map(({ kind }) => kind))]);
  expect(kinds).toEqual([['weapon', 'armor'], ['potion'], ['spell']]);
  expect(stockOf('smithy').find(({ id }) => id === 'belt-knife').cost).toBe(136);

  const run = startRun('party', { seed: 2 });
  const way = DIRECTIONS.find((direction) => cellAt(run.view(), ahead(run.view().at, direction)) === 'market');
  run.send(move(way));
  const { stock } = run.view();
  for (const direction of [OPPOSITE[way], way]) run.send(move(direction));
  expect([stock.length, run.view().stock]).toEqual([11, stock]);
});

test('outfitting gives the last piece of armor to the front row', () => {
  const game = partyBefore('market');
  game.state.markets = [{ at: { x: 1, y: 0 }, stock: [{ item: armor(300), count: 1 }] }];
  for (const hero of game.state.heroes) Object.assign(hero, { gold: 100, worn: [], row: 'front' });
  game.state.heroes[0].row = 'back';
  game.send(EAST, 'outfit');
  expect(game.state.heroes.map(({ worn }) => worn)).toEqual([[], [armor(300)], []]);
});

describe('a site', () => {
  function at(id, options) {
    const game = partyBefore('common', options);
    game.state.sites = [{ id, at: ahead(game.state.at, 'east') }];
    for (const hero of game.state.heroes) Object.assign(hero, { hp: 60, gold: 100 });
    game.send(EAST);
    return game;
  }

  test('stays if the party walks on, and is used up by a choice', () => {
    const game = at('camp');
    game.send('continue', move('west'), EAST, choice(0), move('west'), EAST);
    expect([game.state.heroes[0].hp, game.run.view().dialog]).toEqual([100, null]);
  });

  test('that is a shrine offers the same three boons at each visit', () => {
    const game = at('shrine');
    const { offers } = game.state;
    game.send('continue', move('west'), EAST, choice(1));
    expect([offers.length, game.state.heroes[2].boons]).toEqual([3, [offers[1]]]);
  });

  test('that is an elite fights only if woken, and pays in gear', () => {
    const game = at('elite', { weapons: [weapon(500)] });
    expect(game.state.phase).toBe('travel');
    game.send(choice(0));
    expect(game.state.monsters.map(({ hp }) => hp)).toEqual([100, 250, 100]);
    for (const monster of game.state.monsters) monster.hp = 1;
    game.send(attack(3), attack(4), attack(5));
    expect(game.run.view().dialog.lines).toContain('Ann found and equipped weapon-500.');
  });

  test('says what each choice does, and refuses a price that cannot be paid', () => {
    const game = at('toll-ghost');
    game.state.heroes[1].gold = 29;
    expect(game.run.view().dialog.options).toMatchObject([
      { label: 'Pay the toll: -30 gold, +100% health, +100% mana.', disabled: 'Each hero needs 30 gold.' },
      { label: 'Rob the toll box: +60 gold, -10% agility for good.' },
      { label: 'Walk on' },
    ]);
  });

  test.each(Object.entries(EVENTS).flatMap(([id, { choices }]) => choices.map((_, place) => [id, place])))(
    'that is the event %s changes the party with choice %i, and fells nobody',
    (id, place) => {
      const game = at(id);
      const before = structuredClone(game.state.heroes);
      game.send(choice(place));
      expect(game.state.phase === 'travel' ? game.state.heroes : []).not.toEqual(before);
      expect([game.state.sites, game.state.heroes.every(({ hp, gold }) => hp > 0 && gold >= 0)]).toEqual([[], true]);
    },
  );

  test('of each of the twelve events is in one of the three lands', () => {
    const dealt = [0, 1, 2].flatMap((land) => sitesOf(land, 8, stream('a', 'order'))).filter((id) => id in EVENTS);
    expect([dealt.length, new Set(dealt).size]).toEqual([12, 12]);
  });
});
