import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario, weapon } from '../../testing/scenario.ts';

const bearing = (trait, map) => scenario(map, { worn: [weapon('Sword', { trait })] });

test('Deadly doubles about one blow in five', () => {
  const game = bearing('deadly', '@p');
  for (let blow = 0; blow < 300; blow++) {
    Object.assign(game.creature(), { health: 800, readyAt: 1e9 });
    game.attack();
  }
  const hits = game.eventsOf('hit');
  expect(new Set(hits.map(({ critical, damage }) => `${critical} ${damage}`))).toEqual(
    new Set(['false 2.1', 'true 4.2']),
  );
  expect(hits.filter(({ critical }) => critical).length / hits.length).toBeCloseTo(0.2, 1);
});

test('Leeching restores 1 health for a kill, and none for a hit', () => {
  const game = bearing('leeching', 'p@e');
  game.hero.health = 500;
  expect([game.attack('west').hero.health, game.attack('east').hero.health]).toEqual([500, 600]);
});

test('Thorny hurts a foe that bites, and earns the kill', () => {
  const game = bearing('thorny', '@e').until((game) => !game.creature());
  expect(game.eventsOf('hit').map(({ damage }) => damage)).toEqual([0.25, 2]);
  expect(game.hero.earned).toBeGreaterThan(0);
});

test('Thorny does nothing to a foe that shoots', () => {
  const game = bearing('thorny', '@....o').until((game) => game.hero.health < 2000);
  expect(game.creature().health).toBe(500);
});

test('Numbing slows the steps of a foe for three seconds', () => {
  const paceAfterHit = (trait) => {
    const game = bearing(trait, '....@o.........').attack();
    game.creature().restsUntil = Infinity;
    return [game.until(() => game.creature().x === 6).creature().pace, game];
  };
  const [[slow, game], [usual]] = [paceAfterHit('numbing'), paceAfterHit(undefined)];
  expect(slow).toBe(usual * 1.5);
  expect(game.until(() => game.creature().conditions.length === 0).tick).toBe(seconds(3));
});

test('Eager gives 3 haste for four seconds after a kill', () => {
  const game = bearing('eager', 'e@.').attack();
  expect(game.walk('east').hero.pace).toBe(Math.round(600 / 1.3));
  expect(game.until(() => game.view().hero.stats.haste === 0).tick).toBe(seconds(4));
});
