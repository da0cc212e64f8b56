import { expect, test } from 'vitest';
import { delveUntil, inDelve } from '../../../../../test/adventure/delve-staging.ts';
import { loadRun, startRun } from '../../../../apps/library/index.ts';
import { isInside } from '../../engine/dungeon/rooms.ts';
import { relicsOf } from '../spelling/relics/relics.ts';

const offersIn = (game, kind) => game.props('reward').filter((prop) => isInside(game.room(kind), prop));

test('taking one of the three gifts ends the offer, also after a reload', () => {
  const game = inDelve();
  expect(offersIn(game, 'start')).toHaveLength(3);
  game.face('reward').interact().wait().reload();
  expect([relicsOf(game.hero).length, offersIn(game, 'start')]).toEqual([1, []]);
});

test('a relic that is held is not offered again', () => {
  const [{ holds }] = offersIn(inDelve(), 'treasure');
  const game = inDelve({ items: { [holds]: 1 } }).enter('treasure');
  expect(offersIn(game, 'treasure')).toHaveLength(3);
  expect(offersIn(game, 'treasure').map((prop) => prop.holds)).not.toContain(holds);
});

test('a room that is cleared unhurt pays coins and score', () => {
  const game = inDelve().enter('main');
  game.until(() => game.foes.length > 0).until(() => game.slay().room().isCompleted);
  const counts = Object.fromEntries(game.view().delve.score.lines.map(({ name, count }) => [name, count]));
  expect(counts).toMatchObject({ 'Rooms cleared': 1, 'Fights unscathed': 1 });
  expect(game.told).toContain('Not a scratch! +3 coins');
});

test('death ends the run for good, fixes the score, and only then shows the seed', () => {
  const game = inDelve({ seed: 'a-secret', difficulty: 'hard', letters: 'MT' });
  expect(JSON.stringify(game.view())).not.toContain('a-secret');
  const { delve } = game.slay([game.hero]).view();
  expect([game.run.outcome, delve.verdict.seed, delve.score.total]).toEqual(['lost', 'a-secret', 300]);
  expect(game.reload().send({ type: 'respawn' })).toEqual({ ok: false, reason: 'This run is over.' });
  expect(game.wait(300).view().delve).toEqual(delve);
});

test('the bot beats the first boss and goes down, and its save plays on alike', () => {
  const run = delveUntil({ seed: 'down', class: 'knight' }, ({ delve }) => delve.floor === 2);
  const { delve, hero } = run.view();
  expect([delve.floor, hero.worn.weapon.item]).toEqual([2, 'gold-weapon']);
  const twin = loadRun(run.save());
  for (const each of [run, twin]) each.tick(90);
  expect(twin.hash()).toBe(run.hash());
});

test('a practice option does not skip a floor', () => {
  expect(startRun('delve', { seed: 'x', place: 'void', boss: 'serpent' }).view().delve.floor).toBe(1);
});
