import { describe, expect, test } from 'vitest';
import { attack, move, partyInBattle, partyInLair, potion } from '../../../../../test/legends/scenario.ts';
import { startRun } from '../../../../apps/library/index.ts';
import { DIRECTIONS, OPPOSITE, ahead } from '../../../../core/grid.ts';
import { cellAt, reachable } from './map.ts';

function winBattle(game) {
  for (const monster of game.state.monsters) Object.assign(monster, { hp: 1, dodge: 0, damage: 0 });
  while (game.state.phase === 'battle') game.send(attack(game.state.monsters.find(({ hp }) => hp > 0).id));
}

const wayTo = (state, kind) => DIRECTIONS.find((direction) => cellAt(state, ahead(state.at, direction)) === kind);

describe('the map', () => {
  test('of the usual size has 13 inaccessible, 19 market and 32 common cells', () => {
    const { cells } = startRun('party', { seed: 1 }).view();
    const count = (kind) => cells.filter((cell) => cell === kind).length;
    expect(['inaccessible', 'market', 'common'].map(count)).toEqual([13, 19, 32]);
  });

  test.each([5, 8, 12])('of size %i is all connected, with the party and the lair on common cells', (size) => {
    for (let seed = 0; seed < 25; seed++) {
      const view = startRun('party', { seed, size }).view();
      expect(reachable(view, view.at)).toHaveLength(view.cells.filter((cell) => cell !== 'inaccessible').length);
      expect([cellAt(view, view.at), cellAt(view, view.lair)]).toEqual(['common', 'common']);
      expect(view.lair).not.toEqual(view.at);
    }
  });

  test('starts a battle on about 30% of common cells, and never at a market, which keeps its stock', () => {
    let battles = 0;
    for (let seed = 0; seed < 300; seed++) {
      const run = startRun('party', { seed });
      const way = wayTo(run.view(), 'market');
      run.send(move(way));
      const { stock, phase } = run.view();
      expect([phase, stock.length]).toEqual(['travel', 12]);
      run.send(move(OPPOSITE[way]));
      if (run.view().phase === 'battle') battles++;
      expect(run.view().markets[0].stock).toEqual(stock);
    }
    expect(battles / 300).toBeCloseTo(0.3, 1);
  });

  test('rests the party at a market, and lets it drink for free on the road', () => {
    const game = partyInBattle();
    Object.assign(game.state, { phase: 'travel', monsters: [] });
    Object.assign(game.state.heroes[0], { hp: 10, mana: 0, pack: [potion(20, 'health')] });
    game.send({ type: 'drink', item: 'potion' });
    expect(game.state.heroes[0]).toMatchObject({ hp: 30, hasActed: false });
    game.send(move(wayTo(game.state, 'market')));
    expect(game.state.heroes[0]).toMatchObject({ hp: 100, mana: 100 });
  });
});

describe('a battle', () => {
  test('goes heroes, monsters, regeneration', () => {
    const game = partyInBattle();
    game.send(attack(12), attack(12), attack(11));
    expect(game.state.monsters.map(({ hp }) => hp)).toEqual([100, 77, 54]);
    expect(game.state.heroes.map(({ hp }) => hp)).toEqual([98, 98, 98]);
    expect(game.run.send(move('north')).ok).toBe(false);
  });

  test('pays those who stand, and revives the fainted at half', () => {
    const game = partyInBattle();
    game.state.heroes[2].hp = 0;
    winBattle(game);
    expect(game.state.heroes[0]).toMatchObject({ gold: 100, experience: 13, level: 2 });
    expect(game.state.heroes[2]).toMatchObject({ gold: 0, experience: 7, hp: 50, mana: 50 });
  });

  test('ends the game when all have fainted', () => {
    const game = partyInBattle({ heroes: [0] });
    game.state.monsters[0].damage = 9000;
    game.send(attack(10));
    expect([game.run.outcome, game.run.legal()]).toEqual(['lost', []]);
  });

  test('is the last of an expedition when it is the fifth', () => {
    const game = partyInBattle({ tavern: true });
    game.state.battlesWon = 4;
    expect([game.run.outcome, game.state.lair]).toEqual(['playing', null]);
    winBattle(game);
    expect([game.run.outcome, game.run.legal()]).toEqual(['won', []]);
  });
});

describe('lairs', () => {
  test.each([
    [0, 'Crush', 1, 1000],
    [1, 'Dirge', 3, 600],
    [2, 'Inferno', 3, 1000],
  ])('boss %i announces %s, and uses it in round 3', (lairsBeaten, name, victims, manaLeft) => {
    const game = partyInLair();
    game.state.lairsBeaten = lairsBeaten;
    game.send('challenge');
    game.state.round = 3;
    for (const hero of game.state.heroes)
      Object.assign(hero, { level: 50, hp: 5000, mana: 1000, maxMana: 1000, strength: 0 });
    const { move, blows, monster } = game.run.view().intents[1];
    expect([move, blows.length]).toEqual([name, victims]);
    game.send(attack(monster), attack(monster), attack(monster));
    const hits = game.run.tick().filter(({ type, who }) => type === 'hit' && who === monster);
    expect(hits.map(({ damage }) => damage)).toEqual(blows.map(({ damage }) => damage));
    expect(game.state.heroes[0].mana).toBe(manaLeft);
  });

  test('three win the game, and the party may play on', () => {
    const game = partyInLair();
    const outcomes = [1, 2, 3, 4].map(() => {
      game.state.at = game.state.lair;
      game.send('challenge');
      winBattle(game);
      game.send('continue');
      return [game.run.outcome, game.run.summary.place];
    });
    expect(outcomes).toEqual([
      ['playing', 'Mistfen'],
      ['playing', 'Cinder Peaks'],
      ['won', 'Thornwood'],
      ['won', 'Mistfen'],
    ]);
  });
});
