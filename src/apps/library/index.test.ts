import { expect, test } from 'vitest';
import { scenario } from '../../games/adventure/testing/scenario.ts';
import { createBot } from './bots.ts';
import { OptionError, canEnter, loadRun, startRun, tileAt, wayTo } from './index.ts';

test("an option that no game has is refused, and another game's is ignored", () => {
  expect(() => startRun('cards', { sead: 'a' })).toThrow(OptionError);
  expect(() => startRun('cards', { sead: 'a' })).toThrow('No game has the option "sead"');
  expect(startRun('cards', { seed: 'a', class: 'mage' }).hash()).toBe(startRun('cards', { seed: 'a' }).hash());
});

test('a save of another game than the one named is refused', () => {
  const save = startRun('cards').save();
  expect(() => loadRun(save, 'valor')).toThrow('This is a save of cards, and not of valor.');
  expect([save].map(loadRun)[0].game).toBe('cards');
});

test('an unknown rung is refused, and our bots read a copied view as they do a glance', () => {
  expect(() => createBot('cards', 'finest')).toThrow('Choose from: best, casual, mindless, random');
  const hashes = ['view', 'glance'].map((look) => {
    const [run, bot] = [startRun('delve', { seed: 'a' }), createBot('delve', 'best', 'b')];
    for (let tick = 0; tick < 600; tick++) {
      run.send(bot.act(run[look](), () => run.legal()));
      run.tick();
    }
    return run.hash();
  });
  expect(hashes[0]).toBe(hashes[1]);
});

test('tiles have names, and the way leads round what is solid and into its goal', () => {
  const view = scenario('@♠C\n.~.').run.view();
  const at = (east, south) => ({ x: view.hero.x + east, y: view.hero.y + south });
  expect([tileAt(view, at(1, 0)).scenery, tileAt(view, at(1, 1)).ground, tileAt(view, at(47, 0))]).toEqual([
    'bush',
    'water',
    undefined,
  ]);
  expect([at(0, 0), at(1, 0), at(2, 0), at(1, 1)].map((tile) => canEnter(view, tile))).toEqual([
    true,
    false,
    false,
    true,
  ]);
  expect([wayTo(view, at(2, 0)), wayTo(view, at(0, 0)), wayTo(view, at(40, 0))]).toEqual([
    ['south', 'east', 'east', 'north'],
    [],
    undefined,
  ]);
});
