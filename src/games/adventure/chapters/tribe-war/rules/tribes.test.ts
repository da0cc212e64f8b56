import { expect, test } from 'vitest';
import { minutesOf, playMatch } from '../../../../../../test/online/contests.ts';
import { party } from '../../../../../../test/online/parties.ts';
import { DIRECTIONS, OPPOSITE, ahead, samePoint } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import { AGES, FORD, WALL, WASTING_TICKS, ringOf, spotIn } from './layout.ts';
import { villageOf } from './state.ts';

function war(entrants = ['member', 'member']) {
  const game = party('tribes', entrants);
  const stage = game.stageOf(game.seats[0]);
  return {
    ...game,
    stage,
    village: ({ hero }) => villageOf(game.match, hero),
    supply: ({ hero }) => ['wood', 'ore'].forEach((item) => bestow(stage, hero, item, 20, 'a test')),
    skipTo: (ticks) => (game.match.state.beganAt = stage.tick + 1 - ticks),
    /** Stands a hero outside a tile of a village's wall, facing it. */
    approach({ hero }, { tribe }, at) {
      const side = DIRECTIONS.find((way) => ringOf(tribe, ahead(at, way)) > WALL);
      game.wait(seconds(1));
      stage.place(hero, ahead(at, side));
      hero.facing = OPPOSITE[side];
    },
  };
}

test.each([
  [2, [1, 1]],
  [5, [2, 3]],
  [6, [2, 2, 2]],
  [17, [5, 6, 6]],
])('%i heroes make tribes of %j', (count, sizes) => {
  const { match } = war(Array(count).fill('bot'));
  expect(match.state.villages.map(({ size }) => size).sort()).toEqual(sizes);
});

test('a Scout fights for a tribe without joining it', () => {
  const [scout, knight] = war([{ class: 'scout' }, 'member']).seats;
  expect([scout.hero.banner, scout.hero.tribe]).toEqual([scout.team, undefined]);
  expect(knight.hero.tribe).toBe(knight.team);
});

test('a gate costs wood, is reinforced with ore, and opens only for its own tribe', () => {
  const game = war();
  const [builder, rival] = game.seats;
  const village = game.village(builder);
  const [gate] = village.works;
  game.approach(builder, village, gate.tiles[0]);
  expect(game.match.send(builder, { type: 'interact' }).reason).toMatch(/wood/i);
  game.supply(builder);
  for (const breed of ['timber-gate', 'stone-gate']) {
    game.play(builder, { type: 'interact' });
    expect(gate.pieces.map((piece) => piece.breed)).toEqual([breed]);
    game.wait(seconds(1));
  }
  expect(['wood', 'ore'].map((item) => held(builder.hero, item))).toEqual([19, 18]);

  const getsIn = (seat) => {
    game.approach(seat, village, gate.tiles[0]);
    game.play(seat, { type: 'move', direction: seat.hero.facing });
    const isIn = samePoint(seat.hero, gate.tiles[0]);
    game.put(seat, game.village(seat).chief);
    return isIn;
  };
  const { health } = gate.pieces[0];
  expect([getsIn(builder), getsIn(rival)]).toEqual([true, false]);
  expect(gate.pieces[0].health).toBeLessThan(health);
});

test('nothing is built with a foe at hand, whose coming raises the alarm', () => {
  const game = war();
  const [builder, rival] = game.seats;
  const village = game.village(builder);
  game.supply(builder);
  game.put(rival, village.works[1].tiles[1]);
  game.approach(builder, village, village.works[0].tiles[0]);
  expect(game.match.send(builder, { type: 'interact' }).reason).toBe('Drive off the enemy first.');
  expect(game.events.map(({ text }) => text)).toContain('Your village is under attack!');
});

test('the fords open when the war begins', () => {
  const game = war();
  const ford = Array.from({ length: FORD.to - FORD.from }, (_, out) => spotIn(game.seats[0].team, FORD.from + out));
  const isDry = () => ford.every((at) => game.stage.groundAt(at).footing === 'land');
  expect(isDry()).toBe(false);
  game.skipTo(AGES.war);
  game.wait(1);
  expect(isDry()).toBe(true);
});

test('a fallen hero rises at home with all that it had', () => {
  const game = war();
  const [seat] = game.seats;
  game.supply(seat);
  game.put(seat, spotIn(seat.team, 25));
  game.fell(seat);
  game.wait(seconds(7));
  expect(game.match.send(seat, { type: 'respawn' }).ok).toBe(false);
  game.wait(seconds(2));
  expect([seat.hero.fate, held(seat.hero, 'wood')]).toEqual([undefined, 20]);
  expect(ringOf(seat.team, seat.hero)).toBeLessThan(WALL);
});

test('the last chief alive wins, and only those who took part are paid', () => {
  const game = war(Array(4).fill('member'));
  const [builder] = game.seats;
  const village = game.village(builder);
  game.supply(builder);
  game.approach(builder, village, village.works[0].tiles[0]);
  game.play(builder, { type: 'interact' });
  game.slay(builder, game.match.state.villages.find((other) => other !== village).chief);
  game.wait(1);
  expect(game.match.ending.winners).toHaveLength(2);
  const stacks = [
    { item: 'coin', count: 240 },
    { item: `${builder.team}-essence`, count: 3 },
  ];
  expect(game.match.awards).toEqual([{ key: builder.key, reason: 'match', stacks }]);
});

test('if nobody attacks, the Void ends it for the healthier chief', () => {
  const game = war();
  game.village(game.seats[0]).chief.health -= 500;
  game.skipTo(AGES.void);
  game.wait(WASTING_TICKS + seconds(1));
  expect(game.match.ending.winners).toEqual([game.seats[1].hero.id]);
});

test('four bots fortify their villages and fight to an end', () => {
  const match = playMatch('tribes', 4, 'four');
  expect(match.ending.winners).toHaveLength(2);
  expect(minutesOf(match)).toBeLessThan(15.1);
  for (const { works } of match.state.villages)
    expect(new Set(works.flatMap(({ kind, grade }) => (grade ? kind : []))).size).toBe(3);
});
