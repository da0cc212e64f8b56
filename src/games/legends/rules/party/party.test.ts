import { describe, expect, test } from 'vitest';
import { attack, move, partyInBattle, partyInLair, potion } from '../../../../../test/legends/scenario.ts';
import { lairsCleared } from './map.ts';

function winBattle(game) {
  for (const monster of game.state.monsters) Object.assign(monster, { hp: 1, dodge: 0, damage: 0 });
  while (game.state.phase === 'battle') game.send(attack(game.state.monsters.find(({ hp }) => hp > 0).id));
}

test('drinking and changing rows are free on the road', () => {
  const game = partyInLair();
  Object.assign(game.state.heroes[0], { hp: 10, pack: [potion(20, 'health')] });
  game.send({ type: 'drink', item: 'potion' }, 'shift', 'shift', 'shift');
  expect(game.state.heroes[0]).toMatchObject({ hp: 30, row: 'back', hasActed: false });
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
    expect(game.state.heroes[0]).toMatchObject({ gold: 36, experience: 13, level: 2 });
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
    [0, 'Crush', 3, 1000],
    [1, 'Dirge', 3, 500],
    [2, 'Inferno', 3, 1000],
  ])('boss %i announces %s, and uses it in round 3', (lairsBeaten, name, victims, manaLeft) => {
    const game = partyInLair();
    game.state.lairsBeaten = lairsBeaten;
    game.send('challenge');
    game.state.round = 2;
    for (const hero of game.state.heroes)
      Object.assign(hero, { level: 50, hp: 5000, mana: 1000, maxMana: 1000, strength: 0 });
    game.send(attack(4), attack(4), attack(4));
    game.run.tick();
    const { move, blows, monster } = game.run.view().intents[1];
    expect([move, blows.length]).toEqual([name, victims]);
    game.send(attack(monster), attack(monster), attack(monster));
    const hits = game.run.tick().filter(({ type, who }) => type === 'hit' && who === monster);
    expect(hits.map(({ damage }) => damage)).toEqual(blows.map(({ damage }) => damage));
    expect(game.state.heroes[0].mana).toBe(manaLeft);
  });

  test('one counts as cleared as soon as its boss falls', () => {
    const game = partyInLair();
    game.send('challenge');
    const counts = [lairsCleared(game.run.view())];
    winBattle(game);
    counts.push(lairsCleared(game.run.view()));
    game.send('continue');
    expect([...counts, lairsCleared(game.run.view())]).toEqual([0, 1, 1]);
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
