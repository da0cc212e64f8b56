import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TOYS, registryOf, startToy, toyGame } from '../../../test/support/toy-game.ts';
import { load } from './open.ts';
import { start } from './start.ts';

const DIG = { type: 'dig' };

describe('commands', () => {
  test.each([
    [{ type: 'spend', coins: 5 }, 'Too few coins'],
    [{ type: 'spend', coins: 0 }, 'coins is too small'],
    [{ type: 'spend' }, 'coins must be of type number'],
    [{ type: 'fly' }, '"fly" is not understood'],
    [{ type: 'leave' }, '"leave" is not understood'],
    ['dig', 'A command is an object'],
    [null, 'A command is an object'],
  ])('%j is refused with its reason, and changes nothing', (command, reason) => {
    const run = startToy();
    expect(run.send(command)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
    expect(run.hash()).toBe(startToy().hash());
    expect(run.tick(0)).toEqual([]);
  });

  test('no value at all makes send throw', () => {
    const run = startToy();
    const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withTypedArray: true, withMap: true });
    fc.assert(
      fc.property(fc.oneof(junk, fc.record({ type: fc.constant('spend'), coins: junk })), (command) => {
        expect(run.send(command).ok).toBe(false);
      }),
    );
  });

  test('tick advances time and hands over each event once', () => {
    const run = startToy();
    run.send(DIG);
    expect(run.tick(30)).toEqual([DIG]);
    expect(run.tick()).toEqual([]);
    expect(run.view().tick).toBe(31);
  });

  test.each([-1, 0.5, NaN, Infinity, '3'])('tick(%s) is refused', (count) => {
    expect(() => startToy().tick(count)).toThrow(RangeError);
  });

  test('events that nobody collects do not pile up', () => {
    const run = startToy();
    for (let i = 0; i < 20_000; i++) run.send(DIG);
    expect(run.tick().length).toBeLessThan(5000);
  });

  test('a view is plain JSON, and changing it changes nothing', () => {
    const run = startToy();
    const view = run.view();
    expect(view.ground).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
    view.ground[0] = 9;
    expect(run.hash()).toBe(startToy().hash());
  });
});

describe('visits', () => {
  test('commands reach the visited game, while the outcome stays that of the outer one', () => {
    const run = startToy();
    run.send({ type: 'visit' });
    expect(run.legal()).toContainEqual({ type: 'leave' });
    for (let i = 0; i < 100; i++) run.send(DIG);
    expect([run.view().game, run.outcome, run.summary.title]).toEqual(['cards', 'playing', '0 coins']);

    run.send({ type: 'leave' });
    expect(run.tick()).toEqual([{ type: 'back', outcome: 'won' }]);
    expect(run.view()).toMatchObject({ game: 'adventure', coins: 0 });
  });

  test('a visit to a game that is not at hand ends at once', () => {
    const registry = registryOf(toyGame());
    const run = start(registry, 'adventure', { seed: '' });
    run.send({ type: 'visit' });
    expect(run.isVisiting).toBe(false);
    expect(load(registry, run.save()).hash()).toBe(run.hash());
  });
});

test('a twin that is saved and reloaded at every step ends the same', () => {
  const command = fc.constantFrom(DIG, { type: 'spend', coins: 4 }, { type: 'visit' }, { type: 'leave' });
  fc.assert(
    fc.property(fc.string(), fc.array(command, { maxLength: 20 }), fc.boolean(), (seed, commands, compress) => {
      const run = startToy(seed);
      let twin = startToy(seed);
      for (const next of commands) {
        expect(twin.send(next)).toEqual(run.send(next));
        run.tick();
        twin.tick();
        twin = load(TOYS, twin.save({ compress }));
      }
      expect([twin.hash(), twin.view()]).toEqual([run.hash(), run.view()]);
    }),
    { numRuns: 30 },
  );
});
