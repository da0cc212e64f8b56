import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';
import { afflict, suffers } from '../combat/conditions.ts';
import { ignite } from '../terrain/fire.ts';
import { DAY_TICKS } from '../world/daylight.ts';
import { ONSET_TICKS, SEASON_TICKS, spellAt } from './climate.ts';

const always = (kind) => ({ place: { weather: { kind, share: 1 } } });
const passing = (kind) => ({ place: { sky: 'turning', weather: { kind, share: 0.3 } } }) as const;
const spellOf = ({ world }) => spellAt({ kind: 'rain', share: 0.3 }, world.saga.seed, 0);
const setClock = (game, clock) => void (game.world.saga.clock = clock);

test('weather builds, is announced once, and clears, the same after a reload', () => {
  const game = scenario('@', passing('rain'));
  const { from, until } = spellOf(game);
  setClock(game, from);
  expect(game.view().weather).toBeUndefined();
  expect(game.wait(ONSET_TICKS / 2).view().weather).toEqual({ kind: 'rain', strength: 0.5 });
  expect(game.reload().wait(ONSET_TICKS).view().weather.strength).toBe(1);
  expect(game.told.filter((line) => line.includes('rain'))).toHaveLength(1);
  setClock(game, until);
  expect(game.view().weather).toBeUndefined();
});

test('each season has one spell, at a time that the seed and the season decide', () => {
  const starts = ['a', 'b', 'c'].flatMap((seed) =>
    [0, 1, 2].map((season) => {
      const { from, until } = spellAt({ kind: 'mist', share: 0.4 }, seed, season * SEASON_TICKS);
      expect([Math.floor(from / SEASON_TICKS), Math.floor(until / SEASON_TICKS)]).toEqual([season, season]);
      return from % SEASON_TICKS;
    }),
  );
  expect(new Set(starts).size).toBe(9);
  expect(DAY_TICKS % SEASON_TICKS).not.toBe(0);
});

test.each([false, true])('mist hides what is ten tiles off, but never what is nine (night: %s)', (night) => {
  const map = 'e.........@........e';
  expect(scenario(map, { night }).view().actors).toHaveLength(3);
  const { actors } = scenario(map, { night, ...always('mist') }).view();
  expect(actors.map(({ x }) => x)).toEqual([10, 19]);
});

test('rain puts out whoever burns under the sky, and not who is indoors', () => {
  const game = scenario('@.@', always('rain'));
  game.stage.zone.ground[2] = game.stage.zone.legend.ground.indexOf('floor');
  for (const hero of game.stage.heroes) afflict(game.stage, hero, 'burning');
  game.wait(seconds(0.6));
  expect(game.stage.heroes.map((hero) => suffers(hero, 'burning'))).toEqual([false, true]);
});

test('rain puts out a forest fire, and no tree catches in it', () => {
  const game = scenario('@..▲▲▲▲', passing('rain'));
  setClock(game, spellOf(game).from - 2);
  ignite(game.stage, { x: 3, y: 0 });
  expect(game.map()).toBe('@..§▲▲▲');
  ignite(game.wait(5).stage, { x: 6, y: 0 });
  expect(game.wait(seconds(4)).map()).toBe('@..°▲▲▲');
});

test('rain waters crops', () => {
  const game = scenario('@\n±', { ...always('rain'), items: { spike: 1 } }).interact();
  expect(game.wait(seconds(60)).interact().wait(seconds(1)).held('spike')).toBe(10);
});

test('snow freezes the shallows but not the deep, and the thaw traps nobody', () => {
  // The hero waits far from the shore, where no fish will rise and keep a hole open.
  const game = scenario(`..~~~≈~\n.######\n.#~~~~~\n.#e.###\n${'.######\n'.repeat(12)}@######`, passing('snow'));
  const { from, until } = spellOf(game);
  setClock(game, from);
  expect(game.wait(seconds(13)).map().split('\n')[0]).toBe('..❄❄❄≈❄');
  game.walk('north', 16).walk('east', 4).stage.place(game.creature(), { x: 6, y: 2 });
  expect(game.view().actors[0].isSwimming).toBe(false);
  game.creature().readyAt = Infinity;
  setClock(game, until);
  expect(game.wait(seconds(13)).stage.groundAt(game.hero).id).toBe('water');
  expect(game.creature()).toMatchObject({ x: 3, y: 3 });
  expect(game.walk('west', 3).hero.x).toBe(1);
});
