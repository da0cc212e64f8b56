import { expect, test } from 'vitest';
import { inDelve, pastTheBoss, seedWhere } from '../../../../../test/adventure/delve-staging.ts';
import { faultsOf } from '../../../../../test/adventure/dungeons.ts';
import { stepsBetween } from '../../../../core/grid.ts';
import { isInside } from '../../engine/dungeon/rooms.ts';
import { POINTS } from '../dungeons/rosters.ts';
import { DELVE_CONTENT } from './content.ts';
import { DELVE_PLACES } from './floors.ts';
import { castOn } from './packs.ts';
import { placeOf, routeOf } from './route.ts';

const SEEDS = Array.from({ length: 200 }, (_, seed) => String(seed));

test('each floor after the first is a choice of two themes and two omens, and no boss is offered twice', () => {
  for (const route of SEEDS.map(routeOf)) {
    expect(route.map((fork) => new Set(fork.map(({ theme }) => theme)).size)).toEqual([1, 2, 2, 2, 2, 2]);
    expect(route.map((fork) => new Set(fork.map(({ omen }) => omen)).size)).toEqual([1, 2, 2, 2, 2, 2]);
    expect(new Set(route.flat().map(({ boss }) => boss)).size).toBe(11);
    expect(route[5].map(({ boss }) => boss.split('-')[1])).toEqual(['alphabet', 'alphabet']);
  }
});

test.each(DELVE_PLACES.map((place) => [place.id, place]))('%s is sound, on the route or off it', (_id, place) => {
  for (const seed of ['a', 'b', 'c']) {
    const faults = faultsOf(place.generate(seed, DELVE_CONTENT), place.floor.depth, DELVE_CONTENT);
    const omen = routeOf(seed)
      .flatMap((fork, above) => fork.filter(({ theme }) => placeOf(above + 1, theme) === place.id))
      .at(0)?.omen.name;
    const meant = { Crumbling: ['every room walked into'], Thrifty: ['creatures and two rewards in each main room'] };
    expect(faults).toEqual(meant[omen] ?? []);
  }
});

test('no way down has more than 70% of the foes, and every foe lives on some', () => {
  const casts = (seed) =>
    routeOf(seed).map((fork, above) =>
      fork.map(({ theme }) => castOn(seed, placeOf(above + 1, theme)).denizens.map(({ breed }) => breed)),
    );
  const foes = Object.keys(POINTS);
  const most = (seed) => casts(seed).reduce((sum, fork) => sum + Math.max(...fork.map(({ length }) => length)), 0);
  expect(Math.max(...SEEDS.map(most))).toBeLessThanOrEqual(0.7 * foes.length);
  expect(new Set(SEEDS.flatMap((seed) => casts(seed).flat(2)))).toEqual(new Set(foes));
});

test.each([0, 1])('a boss leaves two stairways, and number %i tells of both before it is taken', (side) => {
  const game = pastTheBoss();
  const [stairs, fork] = [game.props('stairs'), routeOf(game.world.saga.seed)[1]];
  expect(stepsBetween(...stairs)).toBeGreaterThan(2);
  game.stand({ x: stairs[side].x, y: stairs[side].y + 1 }, 'north').walk('north');
  const { lines } = game.reload().view().dialog;
  expect(lines).toEqual([side, 1 - side].map((each) => expect.stringContaining(fork[each].omen.text)));
  expect(game.view().delve.floor).toBe(1);
  game.choose('go-down').wait();
  expect([game.hero.zone, game.stage.zone.bouts[0].boss]).toEqual([placeOf(2, fork[side].theme), fork[side].boss]);
  expect(game.slay([game.hero]).view().delve.verdict.bosses).toEqual(['champion-hound', fork[side].boss]);
});

const under = (name) => inDelve({ seed: seedWhere((seed) => routeOf(seed)[1][0].omen.name === name), floor: 2 });
const propsIn = (game, room, kind) => game.props(kind).filter((prop) => isInside(game.room(room), prop));
const fights = (game) => game.stage.zone.rooms.filter(({ kind }) => kind === 'main');
const budget = (game) =>
  Math.max(...fights(game).map(({ creatures }) => creatures.reduce((sum, breed) => sum + POINTS[breed], 0)));
/** How many times the usual 20 coins or 30 experience a reward is. */
function bounty(game) {
  const rewards = fights(game).flatMap(({ items }) => items);
  const { item, count } = rewards.find((reward) => /coin|xp/.test(reward.item));
  return count / (item === 'coin' ? 20 : 30);
}
const supper = (game) => game.props('ware').find(({ holds }) => holds === 'supper').price;

test.each([
  ['Rich', (game) => [bounty(game), budget(game)], [2, 14]],
  ['Quiet', (game) => [budget(game), propsIn(game, 'treasure', 'reward').length], [8, 1]],
  [
    'Learned',
    (game) => [propsIn(game, 'treasure', 'reward').length, game.enter('main').foes.filter(({ elite }) => elite).length],
    [5, 1],
  ],
  ['Strange', (game) => [game.stage.zone.rooms.filter(({ kind }) => kind === 'rare').length, supper(game)], [2, 30]],
  ['Thrifty', (game) => [supper(game), game.room('main').items.length], [10, 1]],
  ['Hallowed', (game) => [game.props('halo').length, bounty(game)], [2, 0.5]],
  ['Crumbling', (game) => [game.props('cracked-wall').length, game.props('halo').length], [0, 0]],
])('a %s floor gives and takes what its stairs said', (name, measure, expected) => {
  expect(measure(under(name))).toEqual(expected);
});
