import { expect, test } from 'vitest';
import { minutesOf, playMatch } from '../../../../../../test/online/contests.ts';
import { party } from '../../../../../../test/online/parties.ts';
import { seconds } from '../../../../../core/time.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { rollLoot } from '../../../engine/items/loot.ts';
import { ERASED, isInside } from './edge.ts';
import { prizeAmong } from './falls.ts';
import { ROUNDS } from './rounds.ts';

const contest = (entrants = ['member', 'member', 'member']) => party('free-for-all', entrants);
const prizesOf = ({ match }, { key }) => match.awards.flatMap((award) => (award.key === key ? award.stacks : []));
const grant = (game, seat, item, count = 1) => bestow(game.stageOf(seat), seat.hero, item, count, 'a test');

test('all start with nothing but a map, and nobody joins later', () => {
  const { seats, match } = contest([{ class: 'mage' }, 'guest', 'bot']);
  for (const { hero } of seats) expect([hero.worn, hero.bag, hero.purse]).toEqual([{}, [], { map: 1 }]);
  expect(match.whyNotJoin({ kind: 'member' })).toMatch(/has begun/);
});

test('heroes hurt each other only once the truce is over', () => {
  const game = contest();
  const [ash, wren] = game.seats;
  const isHurtByABlow = () => {
    game.put(wren, ash.hero);
    const before = wren.hero.health;
    game.play(ash, { type: 'attack' });
    return wren.hero.health < before;
  };
  game.wait(seconds(5));
  expect(isHurtByABlow()).toBe(false);
  game.wait(ROUNDS[0].truce);
  expect(isHurtByABlow()).toBe(true);
});

test('the Void erases what is outside the ring, and kills whoever stays there', () => {
  const game = contest();
  const { match, seats } = game;
  for (const creature of [...game.stageOf(seats[0]).zone.creatures]) game.stageOf(seats[0]).remove(creature);
  while (match.state.round === 0) {
    for (const seat of seats.slice(1))
      if (!isInside(match.state.edge.to, seat.hero, 4)) game.put(seat, match.state.edge.to);
    if (seats[0].hero.fate?.at === match.world.saga.tick)
      expect(game.stageOf(seats[0]).groundAt(seats[0].hero).id).toBe(ERASED);
    game.wait(1);
  }
  expect(seats.map(({ hero }) => hero.fate?.cause)).toEqual(['the Void', undefined, undefined]);
  expect(new Set(seats.map(({ hero }) => hero.zone))).toEqual(new Set([ROUNDS[1].place]));
});

test('the first to fall gets the locket and watches, and the winner keeps what it carries', () => {
  const game = contest();
  const [first, second, winner] = game.seats;
  grant(game, winner, 'ruby-gem', 3);
  game.fell(first);
  game.wait(seconds(3));
  expect(game.view(first).goal.text).toMatch(/^Watching \*Hero 2/);
  game.play(first, { type: 'move', direction: 'east' });
  expect(game.view(first).goal.text).toMatch(/^Watching \*Hero 3/);
  game.fell(second);
  game.wait(1);
  expect(game.match.ending.winners).toEqual([winner.hero.id]);
  expect(game.seats.map((seat) => prizesOf(game, seat))).toEqual([
    [{ item: 'pale-locket', count: 1 }],
    [],
    [{ item: 'ruby-gem', count: 3 }],
  ]);
});

test.each([
  ['member', 1],
  ['bot', 0],
])('of the gear of a fallen %s, %i lies on the ground', (kind, count) => {
  const game = contest(['member', kind, 'member']);
  const fallen = game.seats[1];
  grant(game, fallen, 'ruby-gem');
  game.fell(fallen);
  game.wait(1);
  expect(game.stageOf(fallen).zone.drops.filter(({ stack }) => stack.item === 'ruby-gem')).toHaveLength(count);
});

test('a win against one bot is worth only 30 coins', () => {
  const game = contest(['member', 'bot']);
  grant(game, game.seats[0], 'coin', 500);
  game.fell(game.seats[1]);
  game.wait(1);
  expect(prizesOf(game, game.seats[0])).toEqual([{ item: 'coin', count: 30 }]);
});

test('leaving gives the match to the last one in it, and earns no locket', () => {
  const game = contest(['member', 'member']);
  game.match.leave(game.seats[0]);
  expect([game.match.ending.winners, prizesOf(game, game.seats[0])]).toEqual([[game.seats[1].hero.id], []]);
});

test('four bots play to one winner', () => {
  const match = playMatch('free-for-all', 4, 'four');
  expect(match.ending.winners).toHaveLength(1);
  expect(minutesOf(match)).toBeLessThan(12);
});

test('the prize against a bot is told before the start, and explained at the end', () => {
  const game = contest(['member', 'bot']);
  expect(prizeAmong(game.seats)).toContain("only 30 coins' worth for each bot, up to 360, so 30 now");
  expect(prizeAmong([...game.seats, { kind: 'guest' }])).toBe('The winner keeps all that they carry.');
  game.match.leave(game.seats[1]);
  expect(game.view(game.seats[0]).mode.detail.verdict).toContain("all bots, so you keep 30 coins' worth");
});

test('chests hold each kind of active, and what it uses up', () => {
  const game = contest();
  const [stage, { hero }] = [game.stageOf(game.seats[0]), game.seats[0]];
  const { rolls } = stage.content.loot.get(ROUNDS[0].place);
  const found = Array.from({ length: 200 }, () => rollLoot(stage, rolls, hero, 'a test')).flat();
  const wanted = ['slash', 'block', 'smash', 'bow', 'bomb-bag', 'arrow', 'bomb', 'charge'];
  expect(found.map(({ item }) => item)).toEqual(expect.arrayContaining(wanted));
});
