// What players get over their sockets, held against views that are built afresh.
import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { begun, playOn } from '../../../../test/online/contests.ts';
import { seconds } from '../../../core/time.ts';
import { anger, hatch } from '../../../games/adventure/engine/creatures/life.ts';
import { roomFor } from '../../../games/adventure/engine/items/ledger.ts';
import { viewOf } from '../../../games/adventure/engine/modes/match-view.ts';
import { located } from '../../../games/adventure/engine/modes/witness.ts';
import { nearestFreeTile } from '../../../games/adventure/engine/world/nearby.ts';
import { FrameReader, HEARTBEAT_TICKS } from '../../net/frame.ts';
import { Player } from '../rooms/player.ts';
import { Broadcast } from './broadcast.ts';
import { AIM_TICKS } from './pieces.ts';
import { barOf } from './portrait.ts';
import { BACKDROP_TICKS, LOOK_TICKS } from './viewer.ts';

function room(mode, entrants, seed?) {
  const { match, seats } = begun(mode, entrants, seed);
  const broadcast = new Broadcast(match);
  const people = seats.map((seat) => {
    const [player, reader, frames, sent] = [new Player(match, broadcast, seat, {}, []), new FrameReader(), [], []];
    const send = (bytes) => sent.push(Buffer.from(bytes)) && frames.push(reader.read(bytes));
    player.connect({ isOpen: true, backlog: 0, send });
    let seq = 0;
    const order = (command) => player.receive(Buffer.from(JSON.stringify({ seq: ++seq, command })));
    return { player, seat, hero: seat.hero, frames, sent, order };
  });
  const tell = (events) => {
    for (const { player } of people) player.witness(events.map((event) => located(match.world, event)));
    if (match.world.saga.tick % 2 === 0) broadcast.renew();
    for (const { player } of people) {
      player.act((command) => match.send(player.seat, command));
      if (match.world.saga.tick % 2 === 0) player.inform();
    }
  };
  const wait = (ticks) => {
    for (let tick = 0; tick < ticks; tick++) tell(match.advance());
  };
  return { match, seats, people, broadcast, tell, wait, stage: match.world.stageOf(seats[0].hero) };
}

const byId = (things) => things.toSorted((a, b) => a.id - b.id);
const inOrder = (things) => things.map((thing) => JSON.stringify(thing)).sort();

function halvesOf({ tick, hero, around, actors, drops, effects, warnings, outburst, bout, readyAt, ...backdrop }) {
  const action = {
    tick,
    hero,
    around,
    actors: byId(actors),
    drops,
    effects,
    warnings: inOrder(warnings),
    outburst,
    bout,
    readyAt,
  };
  return { action, backdrop };
}

test.each(['casual', 'groups', 'free-for-all', 'tribes'])(
  'in %s, the action of each frame is exact, and no part of the backdrop is long out of date',
  (mode) => {
    const { match, seats, people, tell } = room(mode, Array(4).fill('bot'));
    const [{ seat, frames }] = people;
    const longest = BACKDROP_TICKS.calm + LOOK_TICKS.still + AIM_TICKS;
    const truths = [];
    const watch = (_, events) => {
      tell(events);
      const { tick } = match.world.saga;
      if (tick % 2 === 1) return;
      const view = viewOf(match, seat);
      const actors = view.actors.map((actor) => ({ ...actor, health: barOf(actor.health) }));
      const [truth, shown] = [halvesOf({ ...view, actors }), halvesOf(frames.at(-1).view)];
      if (shown.action.tick === tick) deepStrictEqual(shown.action, truth.action);
      truths.push(Object.fromEntries(Object.entries(truth.backdrop).map(([key, part]) => [key, JSON.stringify(part)])));
      for (const [key, part] of Object.entries(shown.backdrop)) {
        const text = JSON.stringify(part);
        if (!truths.slice(-longest / 2).some((recent) => recent[key] === text))
          throw new Error(`At tick ${tick}, ${key} is ${text} and not ${truths.at(-1)[key]}.`);
      }
    };
    playOn(match, seats, { minutes: 1, watch });
    expect(frames.length).toBeGreaterThan(200);
  },
);

test('a bar of health goes in hundredths, and is full or empty only when it really is', () => {
  expect([0, 0.0001, 1 / 3, 0.5, 0.9999, 1].map(barOf)).toEqual([0, 0.01, 0.34, 0.5, 0.99, 1]);
});

test('a player alone with nothing that moves gets only a heartbeat of a byte or two', () => {
  const { people, wait, stage } = room('city', ['member']);
  for (const creature of [...stage.zone.creatures]) stage.remove(creature);
  const [{ frames, sent }] = people;
  wait(seconds(10));
  const before = frames.length;
  wait(5 * HEARTBEAT_TICKS);
  expect(sent.slice(before).map(({ length }) => length)).toEqual([2, 2, 2, 2, 2]);
  expect(frames.at(-1).view.tick - frames.at(-2).view.tick).toBe(HEARTBEAT_TICKS);
});

test('in the City, what appears with no sign reaches one who stands still with the next heartbeat or two', () => {
  const { people, wait, stage } = room('city', ['member']);
  const [{ hero, frames }] = people;
  wait(seconds(10));
  const pot = stage.addProp({ id: stage.nextId(), kind: 'pot', holds: 'pot', x: hero.x - 2, y: hero.y });
  wait(2 * HEARTBEAT_TICKS);
  expect(frames.at(-1).view.props.map(({ id }) => id)).toContain(pot.id);
});

test('one who stands still sees each step of a walker, at an even pace', () => {
  const { people, wait, stage } = room('city', ['member', 'member']);
  const [still, walker] = people;
  wait(seconds(2));
  const before = still.frames.length;
  for (const direction of ['west', 'west', 'west', 'east', 'east', 'east']) walker.order({ type: 'move', direction });
  wait(seconds(2));
  const steps = still.frames
    .slice(before - 1)
    .map(({ view }) => ({ tick: view.tick, x: view.actors.find(({ id }) => id === walker.hero.id).x }))
    .filter(({ x }, at, all) => at > 0 && x !== all[at - 1].x);
  expect(steps.slice(1).map(({ tick }, at) => tick - steps[at].tick)).toEqual([6, 6, 6, 6, 6]);
  expect(stage.actorAt(walker.hero)).toBe(walker.hero);
});

test('an order is answered in the next round of frames, and an offer to trade reaches the other as soon', () => {
  const { people, wait } = room('city', ['member', 'member']);
  const [ash, wren] = people;
  wait(seconds(2));
  ash.order({ type: 'trade-ask', hero: wren.hero.id });
  wait(2);
  expect([ash.frames.at(-1).ack, wren.frames.at(-1).view.mode.detail.askedBy]).toEqual([1, [ash.hero.id]]);
});

test('a fight near a player who does nothing comes at 15 frames a second, with no warning late', () => {
  const { people, wait, stage } = room('casual', ['member']);
  const [{ hero, frames }] = people;
  stage.zone.havens = [];
  wait(seconds(2));
  const foe = hatch(stage.content.breeds.get('prism'), stage.nextId(), nearestFreeTile(stage, hero));
  stage.add(foe);
  anger(stage, foe);
  const before = frames.length;
  wait(seconds(4));
  const warned = frames.slice(before).filter(({ view }) => view.warnings.length > 0);
  const [{ since, ticksLeft }] = warned[0].view.warnings;
  const first = warned.filter(({ view }) => view.warnings[0].since === since).map(({ view }) => view.tick);
  expect(first[0] - since).toBeLessThan(2);
  expect(first).toEqual(Array.from({ length: Math.ceil(ticksLeft / 2) }, (_, at) => first[0] + 2 * at));
});

test('a rival in sight brings a frame for each change', () => {
  const { people, wait, stage, match } = room('free-for-all', ['member', 'member']);
  const [ash, wren] = people;
  for (const creature of [...stage.zone.creatures]) stage.remove(creature);
  wait(match.state.truceUntil);
  stage.place(wren.hero, nearestFreeTile(stage, ash.hero));
  wait(LOOK_TICKS.busy);
  const before = ash.frames.length;
  for (let round = 0; round < 15; round++) {
    wren.hero.facing = round % 2 ? 'east' : 'west';
    wait(2);
  }
  expect(ash.frames.length - before).toBe(15);
});

test('a creature that hunts out of sight makes the server send nothing more', () => {
  const sentWith = (hasFight) => {
    const { people, wait, stage } = room('city', ['member']);
    const [{ hero, sent, frames }] = people;
    for (const creature of [...stage.zone.creatures]) stage.remove(creature);
    const unseen = { x: hero.x + 8, y: hero.y };
    for (let y = -3; y <= 3; y++)
      stage.zone.scenery[stage.tileOf({ x: hero.x + 1, y: hero.y + y })] = stage.content.scenery.all.findIndex(
        ({ opaque, solid }) => opaque && solid,
      );
    stage.zone.revision++;
    const foe = { ...hatch(stage.content.breeds.get('prism'), 99_999, unseen), readyAt: 1e9, mood: 'angry' };
    wait(seconds(10));
    if (hasFight) stage.add(foe);
    wait(seconds(5));
    return { sent, ticks: frames.map(({ view }) => view.tick) };
  };
  expect(sentWith(true)).toEqual(sentWith(false));
});

test('what has not changed is one object for everyone, and is built once a round', () => {
  const { people, broadcast, stage, match } = room('casual', ['member', 'member']);
  const { pieces } = broadcast;
  const [{ hero, seat }] = people;
  const portrait = (isFoe = false) => pieces.actor(stage, hero, { isFoe, worn: pieces.belongings(hero).worn });
  const before = { actor: portrait(), ...pieces.belongings(hero) };
  broadcast.renew();
  expect(portrait()).toBe(before.actor);
  expect([portrait(true).side, portrait().side]).toEqual(['wild', 'heroes']);

  match.send(seat, { type: 'drop', index: 0 });
  expect([pieces.belongings(hero).bag, before.bag.length]).toEqual([hero.bag, hero.bag.length + 1]);
  expect(pieces.belongings(hero).worn).toBe(before.worn);
  hero.health /= 2;
  expect(portrait()).toBe(before.actor);
  broadcast.renew();
  expect([portrait().health, before.actor.health]).toEqual([0.5, 1]);
});

test('a walker gets the prompt of where they stop, and loses it with the next step', () => {
  const { people, wait, stage } = room('city', ['member']);
  const [{ hero, frames, order }] = people;
  for (const creature of [...stage.zone.creatures]) stage.remove(creature);
  stage.addProp({ id: stage.nextId(), kind: 'pot', holds: 'pot', x: hero.x - 2, y: hero.y });
  wait(seconds(3));
  const promptAfter = (direction, ticks) => (
    order({ type: 'move', direction }),
    wait(ticks),
    frames.at(-1).view.chance
  );
  expect(promptAfter('west', 12)).toMatchObject({ name: 'Pot' });
  expect(promptAfter('east', 3)).toBeNull();
});

test('loot that only partly fits is shown with what is left of it', () => {
  const { people, wait, stage } = room('city', ['member']);
  const [{ hero, frames }] = people;
  const [id, count] = [stage.nextId(), roomFor(stage, hero, 'wood') + 3];
  stage.addDrop({ id, x: hero.x, y: hero.y, stack: { item: 'wood', count }, landsAt: stage.tick + seconds(2) });
  const shownAfter = (ticks) => (wait(ticks), frames.at(-1).view.drops.find((drop) => drop.id === id).count);
  expect([shownAfter(seconds(1.5)), shownAfter(seconds(2))]).toEqual([count, 3]);
});
