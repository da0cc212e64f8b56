import { describe, expect, test } from 'vitest';
import { armor, move, passRound, valorField } from '../../../../../test/legends/scenario.ts';
import { startRun } from '../../../../apps/library/index.ts';

test('a board has two walls, two Nexus rows, every kind of ground and an open road in each lane', () => {
  for (let seed = 0; seed < 40; seed++) {
    const { terrain, monsters } = startRun('valor', { seed }).view();
    const column = (x) => terrain.filter((_, index) => index % 8 === x);
    expect(new Set([...column(2), ...column(5)])).toEqual(new Set(['wall']));
    expect(new Set([...terrain.slice(0, 8), ...terrain.slice(56)])).toEqual(new Set(['wall', 'nexus']));
    expect(new Set(terrain).size).toBe(7);
    expect([1, 4, 7].flatMap(column)).not.toContain('obstacle');
    expect(monsters.map(({ at }) => at)).toEqual([1, 4, 7].map((x) => ({ x, y: 0 })));
  }
});

describe('heroes', () => {
  test('clear an obstacle before they can enter it', () => {
    const game = valorField({ ground: { x: [6, 0] } });
    expect(game.run.send(move('north')).ok).toBe(false);
    game.send({ type: 'clear', direction: 'north' }, 'pass', 'pass', move('north'));
    expect(game.state.heroes[0].at).toEqual({ x: 0, y: 6 });
  });

  test('recall to the other Nexus cell if home is taken, and not at all if both are', () => {
    const game = valorField({
      heroes: [
        [3, 0],
        [7, 0],
      ],
    });
    game.send('recall');
    expect(game.state.heroes[0].at).toEqual({ x: 1, y: 7 });
    expect(
      valorField({
        heroes: [
          [3, 0],
          [7, 0],
          [7, 1],
        ],
      }).run.send({ type: 'recall' }).ok,
    ).toBe(false);
  });

  test('act in any order, once each', () => {
    const game = valorField();
    game.send({ type: 'select', hero: 2 }, 'pass');
    expect(game.run.send({ type: 'select', hero: 2 })).toEqual({ ok: false, reason: 'Cy has acted this round.' });
    expect(game.state.active).toBe(0);
  });

  test('trade only on their Nexus', () => {
    expect(valorField({ heroes: [[6, 0]] }).run.send({ type: 'shop' }).ok).toBe(false);
  });

  test.each([
    ['b', { damage: 22, dodge: 5 }, 12],
    ['c', { damage: 23, dodge: 5.5 }, 12],
    ['k', { damage: 23, dodge: 5 }, 13],
  ])('see what ground %s does for a monster', (initial, preview, blow) => {
    const view = valorField({
      heroes: [[4, 0]],
      monsters: [[3, 1, { dodge: 10 }]],
      ground: { [initial]: [3, 1] },
    }).run.view();
    expect(view.previews).toMatchObject([preview]);
    expect(view.intents[0].blows[0].damage).toBe(blow);
  });
});

describe('monsters', () => {
  test('attack a hero in range, go round each other, and otherwise advance, as they said they would', () => {
    const game = valorField({
      heroes: [[4, 0]],
      monsters: [
        [3, 1],
        [2, 1],
        [2, 4],
      ],
    });
    expect(game.run.view().intents.map(({ action }) => action)).toEqual(['attack', 'advance', 'advance']);
    passRound(game);
    expect(game.state.monsters.map(({ at }) => [at.y, at.x])).toEqual([
      [3, 1],
      [2, 0],
      [3, 4],
    ]);
  });

  test.each([
    ['normal', 0],
    ['hard', 1],
  ])('on %s choose hero %i between a hurt one in armor and one that they can kill', (difficulty, prey) => {
    const game = valorField({
      difficulty,
      heroes: [
        [4, 0],
        [4, 1],
      ],
      monsters: [[3, 1, { damage: 500 }]],
    });
    Object.assign(game.state.heroes[0], { hp: 40, worn: [armor(2000)] });
    game.state.heroes[1].hp = 55;
    expect(game.run.view().intents[0].blows[0].hero).toBe(prey);
  });

  test.each([
    ['easy', 8],
    ['normal', 6],
    ['hard', 4],
  ])('on %s come after round %i, in the lanes that were shown', (difficulty, period) => {
    const game = valorField({ difficulty });
    const { wave } = game.run.view();
    while (game.state.monsters.length === 0) passRound(game);
    const counts = [0, 1, 2].map(
      (lane) => game.state.monsters.filter(({ at }) => Math.floor(at.x / 3) === lane).length,
    );
    expect([game.state.round, counts, wave.toSorted()]).toEqual([period + 1, wave, [0, 1, 2]]);
  });

  test('grow a level with each wave from round 40', () => {
    const game = valorField({ heroes: [[1, 0]], monsters: [[0, 1]] });
    Object.assign(game.state, { round: 48, wave: [0, 1, 1] });
    passRound(game);
    // Two late waves add 40% to the 95% of normal.
    expect(game.state.monsters.map(({ level, damage }) => [level, damage])).toEqual([
      [1, 100],
      [3, 133],
      [3, 133],
    ]);
  });

  test('win by entering the Nexus', () => {
    const game = valorField({ heroes: [[7, 4]], monsters: [[6, 1]] });
    passRound(game);
    expect([game.run.outcome, game.run.legal(), game.run.view().dialog.title]).toEqual(['lost', [], 'Defeat']);
  });
});

describe('entering the red Nexus', () => {
  const atTheGate = (options) => valorField({ heroes: [[1, 1]], monsters: [[0, 1]], ...options });

  test.each([{ mode: 'match' }, { tavern: true }])('wins a game started with %o, even beside a monster', (options) => {
    const game = atTheGate(options);
    game.send(move('north'));
    expect(game.run.outcome).toBe('won');
  });

  test('leads on through five matches, up to level 10, and the last has the Tyrant', () => {
    const game = atTheGate();
    const levels = [1, 2, 3, 4].map(() => {
      Object.assign(game.state, { monsters: [], beacons: [], slain: 10, round: 18 }).heroes[0].at = { x: 1, y: 1 };
      if (!game.run.send(move('north')).ok) passRound(game);
      game.send('continue');
      return game.state.heroes[2].level;
    });
    expect([levels, game.state.monsters[0]]).toMatchObject([[3, 5, 7, 10], { name: 'The Ashen Tyrant', isBoss: true }]);
  });
});
