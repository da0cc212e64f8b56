import { describe, expect, test } from 'vitest';
import { playOn } from '../../../../../../test/online/contests.ts';
import { atBoss, party, veteran } from '../../../../../../test/online/parties.ts';
import { codex } from '../../../../../apps/codex/codex.ts';
import { inBox } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { practiceLink } from '../../../../../kit/codex/search.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import { fightOf, summoned } from '../../../engine/bosses/fight.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { isInside } from '../../../engine/dungeon/rooms.ts';
import { travel } from '../../../engine/hero/travel.ts';
import { refill } from '../../../engine/hero/vitals.ts';
import { gathering } from '../../../testing/gathering.ts';
import { GROUPS_ART } from '../art/art.ts';
import { MARKS } from '../bosses.ts';
import { RAID } from '../raid.ts';
import { COUNTDOWN } from './descent.ts';

const leftOf = (game) => game.view(game.seats[0]).bout.left;

describe.each(MARKS.map(({ boss }, floor) => [boss.id, floor]))('the %s', (id, floor) => {
  test('cannot be marked by one hero, who has the best gear, never dies, and strikes at every tick', () => {
    const game = atBoss(floor, [{ character: veteran('knight', 9) }, 'member']);
    const [seat, friend] = game.seats;
    const stage = game.stageOf(seat);
    game.match.leave(friend);
    const watch = () => {
      refill(stage, seat.hero);
      for (const body of summoned(fightOf(stage, game.bout), id))
        strike(stage, body, { kind: 'spell', cause: 'a test', attack: 99, attacker: seat.hero });
    };
    playOn(game.match, [seat], { minutes: 0.4, watch });
    expect([game.bout.state, leftOf(game)]).toEqual(['fighting', 1]);
  });

  test('gives way to two, and warns of every blow for 700 ms', () => {
    const game = atBoss(floor, ['bot', { kind: 'bot', class: 'hunter' }]);
    const warnings = new Set();
    const watch = () => game.bout.threats.forEach(({ since, at }) => warnings.add(at - since));
    playOn(game.match, game.seats, { minutes: 0.4, watch });
    expect(leftOf(game)).toBeLessThan(0.95);
    expect(Math.min(...warnings)).toBeGreaterThanOrEqual(seconds(0.7));
  });
});

test('each boss has a picture, and is in the codex without a practice run', () => {
  const entries = codex().filter(({ kind, isOnline }) => kind === 'boss' && isOnline);
  const ids = MARKS.map(({ boss }) => boss.id);
  expect([entries.map(({ id }) => id), Object.keys(GROUPS_ART.bosses)]).toEqual([ids, ids]);
  expect(entries.filter(practiceLink)).toEqual([]);
});

test('a bot that the doors shut out joins the fight within a second and a half', () => {
  const game = party('groups', ['member', 'bot']);
  const [person, bot] = game.seats;
  const { rooms } = game.stageOf(person).zone;
  const room = rooms[0].doors.map(({ to }) => rooms[to]).find(({ creatures }) => creatures.length > 0);
  game.put(person, middleOf(room.box));
  playOn(game.match, [bot], { minutes: 1.5 / 60 });
  expect([room.shutAt !== undefined, isInside(room, bot.hero)]).toEqual([true, true]);
});

test('the party waits behind shut doors until two have come and the host starts', () => {
  const { match, enter } = gathering('groups');
  const { zone } = match.world.stageOf(enter('Ash').hero);
  const shut = () => zone.props.filter(({ kind, open }) => kind === 'room-door' && !open).length;
  const plainDoors = zone.rooms[0].doors.filter(({ to }) => zone.rooms[to].kind !== 'secret');
  expect([match.begin().ok, shut()]).toEqual([false, plainDoors.length]);
  enter('Wren');
  expect([match.begin().ok, shut()]).toEqual([true, 0]);
});

test('a boss calls everyone in, and its fight outlasts whoever falls or leaves', () => {
  const game = atBoss(0, ['member', 'member', 'member']);
  const { match, bout, seats } = game;
  const { since } = bout;
  const late = game.enter('Late');
  expect([...seats, late].every(({ hero }) => inBox(bout.box, hero.x, hero.y))).toBe(true);
  game.put(seats[0], bout.box);
  game.fell(seats[0]);
  match.leave(seats[1]);
  game.wait(seconds(4.5));
  expect([bout.state, bout.since]).toEqual(['fighting', since]);
  expect(match.send(seats[0], { type: 'respawn' }).reason).toMatch(/only a friend/);
});

test('a wipe costs a candle and nothing else, and the third ends the match with a prize for the floors cleared', () => {
  const game = atBoss(1, ['member', 'member']);
  const { match, seats, bout } = game;
  match.state.seen.set(seats[0].key, 1);
  for (const candles of [2, 1, 0]) {
    expect(seats.map(({ hero }) => [hero.fate, hero.tomb, hero.purse.coin])).toEqual(
      Array(2).fill([undefined, undefined, 20]),
    );
    for (const seat of seats) game.fell(seat);
    game.wait(COUNTDOWN.rise + 2);
    expect([match.state.candles, bout.state]).toEqual([candles, 'waiting']);
  }
  expect([match.ending.winners, match.awards]).toEqual([
    [],
    [{ key: seats[0].key, reason: 'floor 1', stacks: RAID.prize(1, false) }],
  ]);
});

test('the first down the stairs brings the rest after a countdown', () => {
  const game = party('groups');
  const [ash, wren] = game.seats;
  game.fell(wren);
  travel(game.stageOf(ash), ash.hero, RAID.floors[1]);
  game.wait(2);
  expect([wren.hero.zone, game.view(wren).mode.countdown.text]).toEqual([RAID.floors[0], 'Down to floor 2']);
  game.wait(COUNTDOWN.descend);
  expect([wren.hero.zone, wren.hero.fate]).toEqual([RAID.floors[1], undefined]);
});

test('the last boss ends the match, and pays each person once', () => {
  const game = atBoss(4, ['member', 'bot']);
  const { match, seats } = game;
  const stage = game.stageOf(seats[0]);
  stage.remove(summoned(fightOf(stage, game.bout))[0]);
  game.wait(COUNTDOWN.win + 3);
  expect(match.ending.winners).toEqual(seats.map(({ hero }) => hero.id));
  expect(match.awards).toEqual([{ key: seats[0].key, reason: 'floor 5', stacks: RAID.prize(1, true) }]);
});

test('one who leaves is paid for each cleared floor, once', () => {
  const game = atBoss(0, ['member', 'member']);
  const [ash] = game.seats;
  game.bout.wins = 1;
  game.wait(1);
  game.match.leave(ash);
  game.match.leave(game.enter(ash.key));
  expect(game.match.awards.map(({ key, stacks }) => [key, stacks])).toEqual([[ash.key, [{ item: 'coin', count: 40 }]]]);
});

test('a party is told what its candles are as the descent begins', () => {
  const game = party('groups');
  game.wait(1);
  expect(game.events.filter(({ text }) => text?.includes('3 candles, its lives'))).toHaveLength(2);
});
