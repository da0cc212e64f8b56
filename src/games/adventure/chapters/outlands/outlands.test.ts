import { describe, expect, test } from 'vitest';
import { OUTLANDS, expectSoundOutland } from '../../../../../test/adventure/outlands.ts';
import { seconds } from '../../../../core/time.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { launch } from '../../engine/combat/effects.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { blow } from '../aether/wind.ts';
import { dye } from '../rainbow/colours.ts';
import { FADING_TICKS, GONE_TICKS, erode } from '../void/vanishing.ts';
import { CONTENT } from '../whole.ts';

test.each(OUTLANDS)('in the %s all is in reach, and the boss only through its gate', (place) =>
  expectSoundOutland(place, 'a'),
);

test('each portal opens in its turn, and says what it waits for', () => {
  const game = scenario('@');
  const open = () => OUTLANDS.filter((place) => !CONTENT.places.get(place).barred(game.hero));
  const after = (...deeds) => (deeds.forEach((deed) => noteDeed(game.hero, deed)), open());
  expect([after('wake:ring'), after('finish:cave'), after('finish:glacier'), after('finish:volcano')]).toEqual([
    [],
    ['aether'],
    ['aether'],
    ['aether', 'rainbow'],
  ]);
  Object.assign(game.hero.purse, { 'fire-key': 1, 'earth-key': 1 });
  expect(CONTENT.places.get('void').barred(game.hero)).toBe('It has four locks. You lack: Water key, Aether seal.');
  Object.assign(game.hero.purse, { 'water-key': 1, 'aether-seal': 1 });
  expect(open()).toEqual(OUTLANDS);
});

describe('the wind of the Aether', () => {
  const key = { '.': { ground: 'cloud' }, '~': { ground: 'sky' }, O: { creature: 'obelisk' } };
  function gusted(map, facing) {
    const game = scenario(map, { key, ground: 'cloud' });
    game.hero.facing = facing;
    for (const creature of game.creatures) Object.assign(creature, { mood: 'angry', readyAt: 1e6 });
    launch(game.stage, game.hero, 'gust', { x: 0, y: 0, direction: 'east', attack: 0, range: 9 });
    const before = game.hero.health;
    game.wait(seconds(1));
    return { game, x: game.hero.x, isHurt: game.hero.health < before };
  }

  test('throws a hero two tiles, unless they face it or stand behind something', () => {
    expect(gusted('..@....', 'south')).toMatchObject({ x: 4, isHurt: false });
    expect(gusted('..@....', 'west').x).toBe(2);
    expect(gusted('.║@....', 'south').x).toBe(2);
    expect(suffers(gusted('..@....', 'east').game.hero, 'rushing')).toBe(true);
  });

  test('hurts a hero at the edge, and takes a foe over it, whose loot stays', () => {
    expect(gusted('..@.~~', 'south')).toMatchObject({ x: 3, isHurt: true });
    const { game } = gusted('..O.~~\n@.....', 'south');
    expect([game.creatures, game.hero.deeds['slay:obelisk']]).toEqual([[], 1]);
    expect(game.stage.zone.drops.filter((drop) => !game.stage.isPassable(drop, 'walks'))).toEqual([]);
  });

  test('comes as a front that is seen for more than a second first', () => {
    const row = '.'.repeat(23);
    const map = [...Array(11).fill(row), `${'.'.repeat(11)}@${'.'.repeat(11)}`, ...Array(11).fill(row)].join('\n');
    const game = scenario(map, { key, place: { advance: blow } }).until((seat) => seat.view().effects.length > 9);
    const seen = game.tick;
    game.until(({ hero }) => hero.deeds.blown ?? hero.deeds.brace);
    expect(game.tick - seen).toBeGreaterThan(seconds(1));
  });
});

describe('the colours of the Rainbow', () => {
  const key = {
    b: { ground: 'blue-band' },
    B: { ground: 'blue-band', creature: 'paint-blob' },
    D: { ground: 'blue-band', creature: 'dauber' },
  };
  const on = (ground, map) =>
    scenario(map, { key, ground, worn: [weapon('Sword')], place: { advance: dye } }).until(
      (game) => game.creature().guise,
    );
  const firstBlow = (game) => game.attack('east').events.find(({ type }) => type === 'hit').damage;

  test('a creature hardly feels a blow of its own colour', () => {
    expect(firstBlow(on('blue-band', '@B')) * 4).toBeCloseTo(firstBlow(on('orange-band', '@B')), 1);
  });

  test('a band lends its element only while it is stood on', () => {
    const game = on('red-band', 'b@B');
    expect(suffers(game.attack('east').creature(), 'burning')).toBe(true);
    expect(
      game
        .walk('west')
        .wait()
        .hero.conditions.filter(({ id }) => id.startsWith('dyed')),
    ).toMatchObject([{ id: 'dyed-blue' }]);
  });

  test('a dauber paints the ground under a hero, and the paint wears off', () => {
    const game = on('red-band', '@bD').until(({ stage, hero }) => stage.groundAt(hero).id === 'blue-band');
    game.stage.remove(game.creature());
    expect(game.wait(seconds(8)).stage.groundAt(game.hero).id).toBe('red-band');
  });
});

describe('the ground of the Void', () => {
  const key = { '.': { ground: 'grid' }, _: { ground: 'firm-grid' }, K: { ground: 'grid', creature: 'backspace' } };
  const adrift = (map) => scenario(map, { key, ground: 'firm-grid', place: { advance: erode } });

  test('fades, vanishes and comes back behind a hero, through a reload', () => {
    const game = adrift('@._').walk('east', 2);
    const ground = (ticks) => game.reload().wait(ticks).stage.groundAt({ x: 1, y: 0 }).id;
    expect([ground(1), ground(FADING_TICKS)]).toEqual(['cracked-grid', 'erased-grid']);
    expect(game.send({ type: 'move', direction: 'west' }) && game.hero.x).toBe(2);
    game.until(({ stage }) => stage.groundAt({ x: 1, y: 0 }).id === 'grid', GONE_TICKS).walk('west', 2);
    expect([game.hero.x, game.hero.deeds.fall]).toEqual([0, undefined]);
  });

  test('drops a hero who lingers, who is hurt and set down on ink, however far it is', () => {
    const game = adrift('@.........').walk('east', 7);
    const before = game.hero.health;
    game.wait(FADING_TICKS + 1);
    expect([game.hero.x, game.hero.health < before]).toEqual([0, true]);
    expect(game.wait(seconds(10)).hero.deeds.fall).toBe(1);
  });

  test('takes a foe that follows', () => {
    const game = adrift('K@.._');
    Object.assign(game.creature(), { mood: 'angry', readyAt: 1e6 });
    game.walk('east', 3).stage.place(game.creature(), { x: 2, y: 0 });
    expect(game.wait(FADING_TICKS).hero.deeds['slay:backspace']).toBe(1);
  });
});
