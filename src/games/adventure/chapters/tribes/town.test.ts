import { describe, expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { joinTribe } from '../../engine/tribes/membership.ts';
import { scenario } from '../../testing/scenario.ts';

const KEY = {
  K: { creature: 'fire-ruler' },
  W: { creature: 'fire-warrior' },
  T: { creature: 'fire-stoker' },
  G: { prop: { kind: 'fire-gate', holds: 'fire-guard' } },
};

function town(map, { tribe, ...options } = {}) {
  const game = scenario(map, { key: KEY, ...options });
  if (tribe) joinTribe(game.stage, game.hero, tribe);
  return game;
}

const open = (game) =>
  game.view().dialog.options.flatMap(({ disabled, command }) => (disabled ? [] : (command.option ?? [])));

describe('joining', () => {
  test('takes a warning first, and brings the tools and the armor quest', () => {
    const game = town('@K').walk('east').choose('join');
    expect([game.hero.tribe, game.view().dialog.lines.join()]).toEqual([
      undefined,
      expect.stringContaining('no way back'),
    ]);
    game.choose('swear', 'back');
    expect([game.hero.tribe, game.held('magma-pickaxe'), open(game)]).toEqual(['fire', 1, ['ask-fire-armor']]);
  });

  test('is not for a Scout', () => {
    const game = town('@K', { class: 'scout' }).walk('east');
    expect(game.send({ type: 'choose', option: 'join' }).reason).toBe('A Scout answers to no tribe.');
  });
});

test.each([
  [undefined, false],
  ['fire', false],
  ['water', true],
  ['earth', true],
])('for a hero of the tribe %s, the Fire tribe is hostile: %s', (tribe, isHostile) => {
  expect(town('@.W', { tribe }).wait(seconds(4)).eventsOf('hit').length > 0).toBe(isHostile);
  const shopping = town('@T', { tribe, items: { coin: 99 } }).walk('east');
  expect(open(shopping).length === 0).toBe(isHostile);
});

test('the gate opens for a jar of water, and a rival forces it', () => {
  const isOpen = (game) => game.stage.zone.props[0].open ?? false;
  expect(open(town('@G').walk('east'))).toEqual([]);
  expect(
    isOpen(
      town('@G', { items: { 'water-jar': 1 } })
        .walk('east')
        .choose('enter'),
    ),
  ).toBe(true);
  expect(isOpen(town('@G', { tribe: 'earth' }).walk('east'))).toBe(true);
});

test.each([
  [undefined, ['ask-fire-key', 'join', 'challenge']],
  ['fire', ['ask-fire-key', 'ask-fire-armor', 'challenge']],
  ['water', ['challenge']],
])('a hero of the tribe %s can seek the key only once the dungeon is beaten', (tribe, choices) => {
  const game = town('@K', { tribe }).walk('east');
  expect(open(game).filter((id) => ['ask-fire-key', 'challenge'].includes(id))).toEqual([]);
  noteDeed(game.hero, 'finish:volcano');
  game.hero.revision++;
  expect(open(game)).toEqual(choices);
});
