import { expect, test } from 'vitest';
import { playOn, practice } from '../../../../../test/adventure/bouts.ts';
import { conditionsOf, field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { playUntil } from '../../../../../test/adventure/realms.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { PET_BREEDS } from '../../chapters/crafts/passives.ts';
import { SCENARIO, SIGNS, placeOf } from '../../testing/text-map.ts';
import { fightOf } from '../bosses/fight.ts';
import { threaten } from '../bosses/threats.ts';
import { afflict } from '../combat/conditions.ts';
import { strike } from '../combat/damage.ts';
import { isInside, roomAt } from '../dungeon/rooms.ts';
import { stamp } from '../maps/stamp.ts';
import { alter } from '../terrain/change.ts';
import { nearestTile } from '../world/nearby.ts';

const GREYED = 1.5;
const keeping = (id, map, { worn = [], ...options } = {}) => fight(map, { ...options, worn: [id, ...worn] }).wait();
const petsIn = (game) => game.creatures.filter(({ owner }) => owner !== undefined);
const petIn = (game) => petsIn(game)[0];

function hurt(game, actor, attack) {
  strike(game.stage, actor, { kind: 'melee', attacker: game.creature('post'), cause: 'a test', attack });
  game.events.push(...game.run.tick(0));
}

test.each(PET_BREEDS)('$name follows its hero, and attacks a foe that comes close', ({ id }) => {
  const game = keeping(id, field(`@${'.'.repeat(14)}T`, 1))
    .walk('east', 7)
    .wait(seconds(1));
  expect(stepsBetween(game.hero, petIn(game))).toBeLessThanOrEqual(2);
  expect(hitsOn(game, game.creature('post'))).toEqual([]);
  expect(hitsOn(game.walk('east', 5).wait(seconds(3)), game.creature('post'))).not.toEqual([]);
});

test('a pet takes a third of each blow that its hero does not dodge, however far behind it is', () => {
  const game = keeping('pet', field('@', 6));
  game.stage.place(petIn(game), { x: 0, y: 6 });
  hurt(game, game.hero, 9);
  game.wait(seconds(1)).send({ type: 'dodge', direction: 'north' });
  hurt(game, game.hero, 9);
  expect([hitsOn(game), hitsOn(game, petIn(game))]).toEqual([[6], [3]]);
});

test("a boss's mark does not hurt a pet that stands on it", () => {
  const game = playOn(practice('thief'), { isDone: ({ stage }) => stage.zone.bouts[0].state === 'fighting' });
  const pet = Object.assign(petIn(game), { readyAt: Infinity });
  game.hero.safeUntil = Infinity;
  threaten(fightOf(game.stage, game.stage.zone.bouts[0]), [pet], { tag: 'test', attack: 999, warning: 1 });
  expect(petIn(game.wait(seconds(1)))).toBe(pet);
});

test('a pet that is shut out of a room leaps in, so that no foe is left barking at it through the wall', () => {
  const game = inPlace('volcano');
  playUntil(game, () => game.view().floor.isShut);
  const room = roomAt(game.stage.zone, game.hero);
  const outside = nearestTile(game.stage, game.hero, (at) => !isInside(room, at) && game.stage.isFree(at, 'walks'));
  game.stage.place(petIn(game), outside);
  expect(isInside(room, petIn(game.wait()))).toBe(true);
});

test.each([
  [6, false],
  [10, true],
])('a charm turns one blow aside in %d seconds, if it is %s that a boss is being fought', (time, isInBout) => {
  const game = keeping('charm', '.@');
  const { width, height, bouts } = game.stage.zone;
  const bout = { boss: 'nomad', state: 'fighting', box: { x: 0, y: 0, width, height } };
  for (const [attack, pause] of [
    [1, time - 1],
    [2, 2],
    [3, 0],
  ]) {
    if (isInBout) bouts.push(bout);
    hurt(game, game.hero, attack);
    bouts.pop();
    game.wait(seconds(pause));
  }
  expect(hitsOn(game).map(Math.round)).toEqual([2]);
});

test('a pet does not stop a slide', () => {
  const game = keeping('pet', '@.....#');
  const { x, y } = game.hero;
  for (let tiles = 1; tiles <= 5; tiles++) alter(game.stage, { x: x + tiles, y }, 'ground', 'ice');
  game.stage.place(petIn(game), { x: x + 3, y });
  afflict(game.stage, petIn(game), 'stunned');
  expect(game.walk('east').wait(seconds(1.2)).hero.x).toBe(x + 5);
});

test('a pet lets a sleeper lie, and its kills count for its hero', () => {
  const game = keeping('pet', field('@...e', 1)).wait(seconds(2));
  expect(game.creature('eye').health).toBe(200);
  expect(game.walk('east').until(() => !game.creature('eye')).hero.earned).toBe(1);
});

test('a pet changes places with its hero, and no block is left on it', () => {
  const game = keeping('pet', '.@#T', { worn: ['rainbow-shield'] }).walk('west');
  expect([game.map(), game.stage.sceneryAt(petIn(game)).id]).toEqual(['@?#T', 'none']);
});

test('a pet that is left behind leaps to its hero', () => {
  const game = keeping('pet', `.@▲${'.'.repeat(12)}`, { worn: ['cloak-2'] })
    .cast()
    .walk('east', 12)
    .wait();
  expect(stepsBetween(game.hero, petIn(game))).toBeLessThan(4);
});

test.each([
  ['pet', 1500, 1400, 2],
  ['earth-pet-2', 1500, 1400, 4],
  ['pet', 700, 700, 0],
])('a hurt %s takes a hero from %i health to %i, and heals by %i', (id, before, after, gain) => {
  const game = keeping(id, '.@');
  [game.hero.health, petIn(game).health] = [before, 400];
  expect([game.wait(seconds(1)).hero.health, petIn(game).health]).toEqual([after, 400 + gain * 100]);
});

test('a fallen pet returns after five seconds, once there are 4 mana to pay', () => {
  const game = keeping('pet', '.@');
  hurt(game, petIn(game), 99);
  expect([game.until(petIn).tick, game.hero.mana]).toEqual([1 + seconds(5), 100]);
  hurt(game, petIn(game), 99);
  expect([game.until(petIn).tick, game.hero.mana]).toEqual([seconds(12), 0]);
});

test('a pet goes through portals with its hero, and leaves no double behind', () => {
  const to = (holds) => ({ O: { prop: { kind: 'portal', holds } } });
  const den = placeOf(stamp('.@O', { ...SIGNS, ...to(SCENARIO) }), { id: 'den' });
  const game = keeping('pet', '.@O', { key: to('den'), places: [den] });
  for (const zone of ['den', SCENARIO])
    expect([game.walk('east').wait(5).hero.zone, petsIn(game).length]).toEqual([zone, 1]);
});

test('a pet leaves when its hero dies, and is back with them for nothing', () => {
  const game = keeping('pet', '.@.');
  hurt(game, game.hero, 99);
  expect(petsIn(game.wait(seconds(2)))).toEqual([]);
  expect([petsIn(game.do({ type: 'respawn' }).wait()).length, game.hero.mana]).toEqual([1, 500]);
});

test('a pet gives way to another that is put on', () => {
  const game = keeping('pet', '.@.', { bag: [{ item: 'cute-cube', count: 1 }] }).use('cute-cube');
  expect(petsIn(game.wait(seconds(1)))).toMatchObject([{ breed: 'cute-cube' }]);
});

test('the cute cube hits and freezes several foes with one wave', () => {
  const game = keeping('cute-cube', '@.TT').wait(seconds(1));
  expect(game.creatures.slice(0, 2).map((post) => hitsOn(game, post))).toEqual([[1], [1]]);
  expect(game.eventsOf('cue').filter(({ cue }) => cue === 'freeze')).toHaveLength(2);
});

test.each([
  ['fire-pet', 'burning'],
  ['water-pet', 'frozen'],
  ['aether-pet-2', 'greyed'],
])('the bite of a %s leaves a foe %s', (id, condition) => {
  expect(conditionsOf(keeping(id, '@.T').wait(10).creature('post'))).toEqual([condition]);
});

test('only at level 2 has a pet the armor and the immunity of its shield', () => {
  const after = (id) => {
    const game = keeping(id, '.@');
    hurt(game, petIn(game), 6);
    afflict(game.stage, petIn(game), 'burning');
    return [hitsOn(game, petIn(game)), conditionsOf(petIn(game))];
  };
  expect(['fire-pet', 'fire-pet-2'].map(after)).toEqual([
    [[6], ['burning']],
    [[2], []],
  ]);
});

test.each([
  ['aether', (game) => hitsOn(game, game.creature('post')).includes(6 * GREYED)],
  ['void', (game) => game.view().effects.some(({ kind }) => kind === 'black-hole')],
  ['ruby', (game) => conditionsOf(petIn(game)).includes('radiant')],
  ['rainbow', (game) => /[▌▐▀]/.test(game.map())],
])('a %s pet has the gift of that shield', (material, isShown) => {
  const game = keeping(`${material}-pet-2`, '@...T').wait(seconds(0.8));
  hurt(game, petIn(game), 1);
  expect(isShown(game)).toBe(true);
});
