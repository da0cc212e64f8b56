import { expect, test } from 'vitest';
import { minutesOf, playMatch } from '../../../../../../test/online/contests.ts';
import { party } from '../../../../../../test/online/parties.ts';
import { DIRECTIONS, OPPOSITE, ahead, samePoint, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { held, take } from '../../../engine/items/ledger.ts';
import { beginTalk } from '../../../engine/village/talk.ts';
import { AGES, FORD, HOMELAND, WALL, WASTING_TICKS, isInHomeland, ringOf, spotIn } from './layout.ts';
import { villageOf } from './state.ts';

function war(entrants = ['member', 'member']) {
  const game = party('tribes', entrants);
  const stage = game.stageOf(game.seats[0]);
  // So that it does not matter who is dealt to Water, whose skiff comes laden.
  for (const { hero } of game.seats) for (const item of ['wood', 'ore']) take(stage, hero, item, held(hero, item));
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
  game.skipTo(AGES.war + 10);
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

/** One knight in each tribe. */
function threeTribes() {
  const game = war(Array(3).fill('member'));
  const [fire, water, earth] = ['fire', 'water', 'earth'].map((tribe) => game.seats.find(({ team }) => team === tribe));
  const face = (seat, at) => {
    game.wait(seconds(1));
    game.put(seat, at);
    seat.hero.facing = toward(seat.hero, at);
  };
  return { ...game, fire, water, earth, face };
}

test("a tribe's tool gets it twice as much of one material", () => {
  const game = threeTribes();
  const haul = (seat, item) => {
    game.face(seat, game.village(seat).sources[item][0]);
    game.play(seat, { type: 'interact' });
    game.wait(seconds(2));
    return held(seat.hero, item);
  };
  expect([game.fire, game.water, game.earth].map((seat) => [haul(seat, 'wood'), haul(seat, 'ore')])).toEqual([
    [1, 2],
    [1, 1],
    [2, 1],
  ]);
});

test("Fire burns a rival's woods, and Water freezes and sails the sea, but nobody crosses before the war", () => {
  const game = threeTribes();
  const { fire, water, earth, stage } = game;
  const sail = () => {
    stage.place(water.hero, spotIn('water', HOMELAND.out - HOMELAND.radius - 1));
    water.hero.facing = 'south';
    const { verb } = game.view(water).chance;
    for (let steps = 0; steps < 3; steps++) {
      game.match.send(water, { type: 'move', direction: 'south' });
      game.wait(seconds(0.5));
    }
    return [verb, isInHomeland('water', water.hero)];
  };
  expect(sail()).toEqual(['Freeze', true]);
  game.skipTo(AGES.war + 10);
  expect(sail()).toEqual(['Freeze', false]);
  const [tree] = game.village(earth).sources.wood;
  game.face(fire, tree);
  game.play(fire, { type: 'interact' });
  expect(stage.sceneryAt(tree).id).toBe('blaze');
});

test('a chief sells actives that are ready to use', () => {
  const game = war();
  const [seat] = game.seats;
  game.supply(seat);
  const { chief } = game.village(seat);
  game.put(seat, chief);
  beginTalk(game.stage, seat.hero, chief);
  game.play(seat, { type: 'choose', option: 'bow' });
  game.play(seat, { type: 'close' });
  game.wait(seconds(1));
  game.play(seat, { type: 'activate', direction: 'north' });
  expect([seat.hero.worn.active.item, held(seat.hero, 'arrow'), held(seat.hero, 'wood')]).toEqual(['bow', 11, 4]);
});

test('one whom a rival slays drops their materials, and keeps their gear', () => {
  const game = war();
  const [victim, slayer] = game.seats;
  game.skipTo(AGES.war + 10);
  game.supply(victim);
  for (const seat of game.seats) game.put(seat, spotIn(victim.team, 25));
  game.wait(seconds(2));
  const blow = { kind: 'condition', cause: slayer.hero.name, attack: 9999, attacker: slayer.hero };
  while (!victim.hero.fate) strike(game.stage, victim.hero, blow);
  game.wait(seconds(1));
  game.put(slayer, victim.hero);
  game.wait(seconds(2));
  expect([victim, slayer].map(({ hero }) => [held(hero, 'wood'), held(hero, 'ore')])).toEqual([
    [0, 0],
    [20, 20],
  ]);
  expect(victim.hero.worn.weapon).toBeDefined();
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
