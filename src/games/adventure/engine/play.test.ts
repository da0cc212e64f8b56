import fc from 'fast-check';
import { expect, test } from 'vitest';
import { allThatExists, totals } from '../../../../test/adventure/ledger.ts';
import { DIFFICULTIES } from '../../../core/game.ts';
import { DIRECTIONS } from '../../../core/grid.ts';
import { CONTENT } from '../chapters/whole.ts';
import { armor, scenario, weapon } from '../testing/scenario.ts';
import { SCENARIO, SIGNS, placeOf } from '../testing/text-map.ts';
import { stamp } from './maps/stamp.ts';
import { SLOTS } from './state/units.ts';

const ARENA = `
  ##########
  #uC.$~~.p#
  #N@@.L.e.#
  #uOH.~.oP#
  ##########`;
const key = {
  N: { creature: 'guide' },
  P: { creature: 'prism', elite: true },
  L: { prop: { kind: 'door', lock: 'wood-key' } },
  O: { prop: { kind: 'portal', holds: 'den' } },
};
const den = placeOf(stamp('uOC\n.@.\npep', { ...SIGNS, O: { prop: { kind: 'portal', holds: SCENARIO } } }), {
  id: 'den',
});

const direction = fc.constantFrom(...DIRECTIONS);
const anyCommand = fc.oneof(
  fc.record({ type: fc.constantFrom('move', 'attack', 'cast'), direction }),
  fc.record({ type: fc.constantFrom('interact', 'close', 'respawn') }),
  fc.record({ type: fc.constantFrom('use', 'drop'), index: fc.nat(21) }),
  fc.record({ type: fc.constant('unequip'), slot: fc.constantFrom(...SLOTS) }),
  fc.record({ type: fc.constant('choose'), option: fc.constantFrom('key', 'nothing') }),
);
const turns = fc.array(
  fc.record({ hero: fc.constantFrom(1, 2), kind: fc.nat(99), pick: fc.nat(99), any: anyCommand, wait: fc.nat(15) }),
  { minLength: 120, maxLength: 120 },
);
const games = fc
  .record({
    seed: fc.string(),
    class: fc.constantFrom(...CONTENT.classes.ids),
    difficulty: fc.constantFrom(...DIFFICULTIES),
    junk: fc.constantFrom(0, 17),
  })
  .map(({ junk, ...options }) => ({
    ...options,
    key,
    places: [den],
    items: { coin: 5, apple: 2 },
    bag: [weapon('Sword', { trait: 'thorny' }), armor('Mail', 'Body'), ...Array(junk).fill(weapon('Wand'))],
  }));

/** Mostly walks, since the many ways to drop things would otherwise crowd that out. */
function legalCommand(seat, { kind, pick }) {
  const legal = seat.run.legal(seat.hero.id);
  const moves = legal.filter(({ type }) => ['move', 'choose'].includes(type));
  const choices = kind < 65 && moves.length > 0 ? moves : legal;
  return choices[pick % choices.length];
}

function check(play) {
  fc.assert(
    fc.property(games, turns, (options, list) => play(scenario(ARENA, options), list)),
    { numRuns: 12, endOnFailure: true },
  );
}

test('every legal command is accepted, and a refused one changes nothing and says why', () => {
  check((game, list) => {
    for (const turn of list) {
      const seat = game.as(turn.hero);
      const [hash, events] = [game.run.hash(), game.events.length];
      const result = seat.send(turn.any);
      if (!result.ok)
        expect([game.run.hash(), game.events.length, result.reason]).toEqual([
          hash,
          events,
          expect.stringMatching(/\w/),
        ]);
      const command = legalCommand(seat, turn);
      if (command) expect([command, seat.send(command)]).toEqual([command, { ok: true }]);
      game.wait(turn.wait);
    }
  });
});

test('the ledger accounts for every item and coin that exists', () => {
  check((game, list) => {
    const atFirst = structuredClone(allThatExists(game));
    for (const turn of list) {
      const seat = game.as(turn.hero);
      seat.send(legalCommand(seat, turn) ?? turn.any);
      game.wait(turn.wait);
    }
    expect(totals(allThatExists(game))).toEqual(totals([...atFirst, ...game.eventsOf('ledger')]));
  });
});

test('two heroes who are reloaded after every command end as two who are not', () => {
  fc.assert(
    fc.property(games, turns, (options, list) => {
      const [game, twin] = [scenario(ARENA, options), scenario(ARENA, options)];
      for (const turn of list) {
        const command = legalCommand(game.as(turn.hero), turn) ?? turn.any;
        expect(twin.as(turn.hero).send(command)).toEqual(game.as(turn.hero).send(command));
        game.wait(turn.wait);
        twin.reload().wait(turn.wait);
      }
      expect([twin.run.hash(), twin.events, twin.view()]).toEqual([game.run.hash(), game.events, game.view()]);
    }),
    { numRuns: 4, endOnFailure: true },
  );
});
