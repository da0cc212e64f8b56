import { describe, expect, test } from 'vitest';
import { playOn } from '../../../../../test/adventure/bouts.ts';
import { inDungeon } from '../../../../../test/adventure/dungeon-staging.ts';
import { OPPOSITE, ahead, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { join } from '../hero/join.ts';
import { travel } from '../hero/travel.ts';
import { ROOM_KINDS } from '../state/room.ts';
import { doorwayOf, isInside, thresholdOf } from './rooms.ts';

const shutDoors = (game) => game.stage.zone.props.filter(({ kind, open }) => /room-door|bars/.test(kind) && !open);

describe('a main room', () => {
  test('is empty until it is entered, then brings its creatures out away from the door, and shuts', () => {
    const game = inDungeon('barrow');
    const pack = [...game.room('main').creatures];
    expect(game.creatures.filter(({ side }) => side === 'wild')).toEqual([]);
    game.enter('main');
    expect(game.foes.map(({ breed }) => breed)).toEqual(pack);
    expect(Math.min(...game.foes.map((foe) => stepsBetween(foe, game.hero)))).toBeGreaterThanOrEqual(6);
    expect(game.view().hero.isSafe).toBe(true);
    expect(game.send({ type: 'move', direction: OPPOSITE[game.hero.facing] })).toEqual({
      ok: false,
      reason: 'The doors will open when the room is clear.',
    });
    expect(game.view().chance).toBeNull();
    expect(game.view().goal.text).toBe(`*Foes* left: ${pack.length}`);
  });

  test('opens when it is clear, gives one of two rewards, and stays clear', () => {
    const game = inDungeon('barrow').enter('main').slay();
    expect(shutDoors(game)).toEqual([]);
    const [taken, other] = game.props('reward');
    const had = [taken, other].map(({ holds }) => game.face('reward').held(holds));
    game.send({ type: 'move', direction: game.hero.facing });
    expect(game.props('reward')).toHaveLength(2);
    game.interact();
    expect([taken, other].map(({ holds }) => game.held(holds))).toEqual([had[0] + taken.count, had[1]]);
    game.enter('start').enter('main');
    expect([...game.foes, ...game.props('reward'), ...shutDoors(game)]).toEqual([]);
  });

  test('moves a hero aside who stands where a reward appears', () => {
    const game = inDungeon('barrow').enter('main');
    game.stand(game.room().items[0]).slay();
    expect(game.stage.hasSolidProp(game.hero)).toBe(false);
  });

  test('lets a comrade slip in', () => {
    const game = inDungeon('barrow').enter('main');
    const [{ side }] = game.room().doors;
    const friend = game.as(join(game.stage, { name: 'Ash', class: 'mage' }).id);
    game.stage.place(friend.hero, ahead(doorwayOf(game.room().box, side), side));
    friend.walk(OPPOSITE[side]);
    expect(isInside(game.room(), friend.hero)).toBe(true);
  });
});

test('a shop says how to buy, takes the price, and is not restocked', () => {
  const game = inDungeon('barrow', { items: { coin: 12 } }).enter('shop');
  expect(game.told.at(-1)).toContain('[P]');
  expect(game.send({ type: 'buy' })).toEqual({ ok: false, reason: 'Stand at a ware to buy it.' });
  expect(game.face('ware').run.legal()).toContainEqual({ type: 'buy' });
  game.do({ type: 'buy' });
  expect([game.held('coin'), game.held('apple')]).toEqual([2, 3]);
  expect(game.face('ware').ready().send({ type: 'buy' })).toEqual({ ok: false, reason: 'You need 6 more coins.' });
  expect(game.enter('start').enter('shop').props('ware')).toHaveLength(5);
});

test('a slot machine takes 5, pays 13 two times in five, and breaks after ten plays', () => {
  const game = inDungeon('barrow', { items: { coin: 5000 } })
    .enter('gamble')
    .face('slot-machine');
  const gains = Array.from({ length: 500 }, (_, play) => {
    const before = game.held('coin');
    if (play % 10 === 0) game.props('slot-machine')[0].uses = 0;
    return game.interact().held('coin') - before;
  });
  expect(new Set(gains)).toEqual(new Set([-5, 8]));
  expect(gains.filter((gain) => gain > 0).length / gains.length).toBeCloseTo(0.4, 1);
  expect(game.ready().send({ type: 'interact' }).ok).toBe(false);
});

describe('the secret room', () => {
  function atTheCrack(options) {
    const game = inDungeon('barrow', options);
    const [{ side, to }] = game.room('secret').doors;
    const host = game.stage.zone.rooms[to];
    return game.enter(host).slay().stand(thresholdOf(host.box, OPPOSITE[side]), OPPOSITE[side]);
  }
  const isOnMap = (game) => game.view().floor.rooms.some(({ kind }) => kind === 'secret');

  test('stays shut, and off the minimap, without a bomb', () => {
    const game = atTheCrack().attack().wait(seconds(1));
    expect(game.send({ type: 'interact' })).toEqual({ ok: false, reason: 'It sounds hollow. A bomb would open it.' });
    expect(isOnMap(game)).toBe(false);
  });

  test.each([
    ['set against the wall', { items: { bomb: 1 } }, 'interact'],
    ['thrown', { items: { bomb: 1 }, worn: ['bomb-bag'] }, 'activate'],
  ])('opens to a bomb that is %s', (_how, options, type) => {
    const game = atTheCrack(options).do({ type }).wait(seconds(2.5));
    expect(isOnMap(game)).toBe(true);
    expect(game.walk(game.hero.facing, 3).wait().room().kind).toBe('secret');
  });
});

test('a room is seen from wall to wall, but in the Cave only near the hero', () => {
  const [lit, dark] = ['glacier', 'cave'].map((place) => inDungeon(place).enter('main'));
  const seen = (game) => game.view().actors.filter(({ side }) => side === 'wild').length;
  expect(seen(lit)).toBe(lit.foes.length);
  expect(seen(dark)).toBeLessThan(dark.foes.length);
});

test('the minimap shows the rooms that were visited, and those behind their doors', () => {
  const game = inDungeon('cave-3');
  const open = ({ doors }) => doors.map(({ to }) => to).filter((id) => id !== game.room('secret').id);
  const shown = () =>
    new Set(
      game
        .wait()
        .view()
        .floor.rooms.map(({ id }) => id),
    );
  expect(shown()).toEqual(new Set([0, ...open(game.room())]));
  game.enter('main');
  expect(shown()).toEqual(new Set([0, ...open(game.room('start')), ...open(game.room())]));
});

const INTERRUPTIONS = {
  dying: (game) => game.slay([game.hero]).wait(seconds(2)).do({ type: 'respawn' }),
  reloading: (game) => game.reload(),
  teleporting: (game) => game.enter('start'),
  leaving(game) {
    travel(game.stage, game.hero, 'volcano-2');
    travel(game.wait().stage, game.hero, 'volcano');
  },
};

/** What is still to be had on a floor. */
function prizesOf({ stage: { zone } }) {
  const props = zone.props.filter(({ kind, open }) => /reward|ware|chest|slot|stairs/.test(kind) && !open);
  return {
    props: props.map(({ id, uses }) => [id, uses]),
    waiting: zone.rooms.flatMap(({ items }) => items).length,
    foes:
      zone.rooms.flatMap(({ creatures }) => creatures).length +
      zone.creatures.filter(({ side }) => side === 'wild').length,
  };
}

/** Takes something from each kind of room. */
const HELPINGS = {
  start: (game) => game,
  main: (game) => game.slay().face('reward').interact(),
  boss: (game) => game.walk(game.hero.facing, 2).wait().slay(),
  shop: (game) => game.face('ware').interact(),
  gamble: (game) => game.face('slot-machine').interact(),
  treasure: (game) => game.face('chest').interact(),
  secret(game) {
    const { x, y } = game.props('chest').at(-1);
    return game.stand({ x, y: y + 1 }, 'north').interact();
  },
};

describe.each(Object.entries(INTERRUPTIONS))('%s', (_name, interrupt) => {
  test.each(ROOM_KINDS.filter((kind) => kind !== 'rare'))(
    'in a %s room shuts no door, and repeats no reward',
    (kind) => {
      const game = HELPINGS[kind](inDungeon('volcano', { items: { coin: 50 } }).enter(kind));
      const before = prizesOf(game);
      interrupt(game);
      expect(shutDoors(game.wait(2))).toEqual([]);
      expect(prizesOf(game.enter(kind).wait(2))).toEqual(before);
    },
  );

  test('in a fight leaves only the living to be fought, and never an empty room shut', () => {
    const game = inDungeon('volcano').enter('main');
    const before = prizesOf(game.slay(game.foes.slice(0, 1)));
    interrupt(game);
    expect(shutDoors(game.wait(2)).length > 0).toBe(game.room().kind === 'main');
    expect(prizesOf(game)).toEqual(before);
    expect(game.enter('main').slay().props('reward')).toHaveLength(2);
  });

  test("in a boss's fight lets it be won afterwards, for one flight of stairs", () => {
    const game = inDungeon('volcano').enter('boss');
    interrupt(game.walk(game.hero.facing, 2).wait(seconds(1)));
    expect(shutDoors(game.wait(2)).length > 0).toBe(game.room().kind === 'boss');
    expect(HELPINGS.boss(game.enter('boss')).props('stairs')).toHaveLength(1);
  });
});

test('from its last floor, a dungeon lets the hero out beside its way in', () => {
  const game = inDungeon('barrow-2').face('ladder').interact();
  expect(game.view().region).toBe("Chief's house");
});

test.each(['barrow', 'volcano', 'glacier', 'cave'])('the bot clears a room of the %s', (place) => {
  const game = inDungeon(place).enter('main');
  const room = game.room();
  playOn(game, { limit: seconds(60), isDone: () => room.isCompleted && game.props('reward').length === 0 });
  expect([room.isCompleted, game.props('reward')]).toEqual([true, []]);
});
