import { describe, expect, test } from 'vitest';
import { DIRECTIONS, samePoint, stepsBetween } from '../../core/grid.ts';
import { hashPoint } from '../../core/hash.ts';
import { afflict } from '../../games/adventure/engine/combat/conditions.ts';
import { viewOf } from '../../games/adventure/engine/modes/match-view.ts';
import { located } from '../../games/adventure/engine/modes/witness.ts';
import { alter } from '../../games/adventure/engine/terrain/change.ts';
import { Puppets } from '../../games/adventure/scene/motion.ts';
import { gathering } from '../../games/adventure/testing/gathering.ts';
import { Broadcast } from '../server/frames/broadcast.ts';
import { Player } from '../server/rooms/player.ts';
import { FrameReader, HEARTBEAT_TICKS } from './frame.ts';
import { Prediction } from './prediction.ts';

/** 150 ms there and back. */
const ONE_WAY = 2.25;

/** The server's own player and a page's prediction, joined by a slow line, in ticks that the test counts out. */
function connected({ mode = 'city', heroClass = 'scout', jitter = 0, hertz = 60, lay = () => undefined } = {}) {
  const { match, enter } = gathering(mode);
  const seat = enter('Ash', { class: heroClass });
  const stage = match.world.stageOf(seat.hero);
  lay(stage, seat.hero, enter);
  const broadcast = new Broadcast(match);
  const player = new Player(match, broadcast, seat, {}, []);
  const reader = new FrameReader();
  let [now, seq, count] = [0, 0, 0];
  const lines = { up: [], down: [] };
  const post = (line, deliver) =>
    line.push({ at: now + ONE_WAY + (jitter * (hashPoint(count++, 0) % 100)) / 100, deliver });
  const link = {
    view: structuredClone(viewOf(match, seat)),
    pending: [],
    send(command) {
      const order = { seq: ++seq, command };
      link.pending = [...link.pending, order];
      post(lines.up, () => player.receive(new TextEncoder().encode(JSON.stringify(order))));
      return seq;
    },
  };
  const prediction = new Prediction(match.world.content, link);
  const events = [];
  const receive = (frame) => {
    Object.assign(link, { view: frame.view, pending: link.pending.filter((order) => order.seq > frame.ack) });
    events.push(...prediction.absorb(frame));
  };
  player.connect({
    isOpen: true,
    backlog: 0,
    send(bytes) {
      const frame = reader.read(bytes);
      post(lines.down, () => receive(frame));
    },
  });
  const puppets = new Puppets();
  let ticks = 0;

  /** Returns where the hero was drawn on each picture. */
  const hold = (order, duration, { isServerUp = true, picture = 30 / hertz } = {}) => {
    const drawn = [];
    for (const end = now + duration; now < end;) {
      now += picture;
      for (const line of [lines.up, lines.down]) while (line[0]?.at <= now) line.shift().deliver();
      for (; ticks + 1 <= now; ticks++) {
        if (!isServerUp) continue;
        player.act((command) => match.send(seat, command));
        player.witness(match.advance().map((event) => located(match.world, event)));
        if (ticks % 2 === 1) continue;
        broadcast.renew();
        player.inform();
      }
      events.push(...prediction.advance(picture, () => order));
      puppets.follow(prediction.view.actors, picture / 30);
      const { x, y } = puppets.get(seat.hero.id);
      drawn.push({ x, y });
    }
    return drawn;
  };
  return { hero: seat.hero, stage, link, prediction, events, hold };
}

const move = (direction, slide?) => ({ type: 'move', direction, slide });

/** Clears a street to the east. */
const street =
  (ground = 'grass') =>
  (stage, hero) => {
    for (let x = hero.x + 1; x < hero.x + 40; x++) {
      alter(stage, { x, y: hero.y }, 'scenery', 'none');
      alter(stage, { x, y: hero.y }, 'ground', ground);
    }
  };

const stridesOf = (drawn) => drawn.slice(1).map(({ x }, at) => x - drawn[at].x);

describe('at 150 ms of delay', () => {
  test.each([
    ['scout', 60, 0, 5],
    ['hunter', 144, 0, 5.5],
    ['scout', 60, 2, 5],
  ])(
    'a %s at %i Hz with %i ticks of jitter walks at once, evenly, and at its solo pace',
    (heroClass, hertz, jitter, pace) => {
      const { hero, hold, prediction } = connected({ heroClass, hertz, jitter, lay: street() });
      const start = hero.x;
      hold(undefined, 10);
      const drawn = hold(move('east'), 150);
      expect(drawn[0].x).toBeGreaterThan(start);
      expect(Math.min(...stridesOf(drawn))).toBeGreaterThan(0);
      expect(Math.max(...stridesOf(drawn))).toBeLessThan((1.1 * pace) / hertz);
      expect(drawn.at(-1).x - start).toBeCloseTo(5 * pace, 0);
      const { x } = prediction.view.hero;
      hold(undefined, 20);
      expect([hero.x, prediction.view.hero.x]).toEqual([x, x]);
    },
  );

  test.each([1, 2, 3])('a picture that lasts %i ticks leaves no stall behind it, wherever it falls', (picture) => {
    for (let before = 0; before < 7; before += 0.5) {
      const { hold } = connected({ lay: street() });
      hold(undefined, 10);
      const east = move('east');
      const drawn = [...hold(east, before), ...hold(east, picture, { picture }), ...hold(east, 20)];
      expect(Math.min(...stridesOf(drawn)), `after ${before} ticks`).toBeGreaterThan(0);
    }
  });

  test('a wanderer among walls, water and trees is never put back', () => {
    const { hero, hold, prediction } = connected({ jitter: 1 });
    const visited = new Set();
    for (let turn = 0; turn < 40; turn++) {
      const [direction, slide] = [0, 1].map((roll) => DIRECTIONS[hashPoint(turn, roll) % 4]);
      hold(move(direction, slide), 10 + (hashPoint(turn, 2) % 50));
      const { x, y, facing } = prediction.view.hero;
      hold(undefined, 16);
      // A door that opens, or a villager who comes in the way, is the server's to say.
      if (!hero.talk) expect({ x: hero.x, y: hero.y, facing: hero.facing }, `turn ${turn}`).toEqual({ x, y, facing });
      visited.add(`${x} ${y}`);
    }
    expect(visited.size).toBeGreaterThan(20);
  });

  test('a hero squeezes past another without a pause', () => {
    const lay = (stage, hero, enter) => {
      street()(stage, hero);
      stage.place(enter('Wren').hero, { x: hero.x + 3, y: hero.y });
    };
    const { hold } = connected({ lay });
    hold(undefined, 1);
    expect(Math.min(...stridesOf(hold(move('east'), 40)))).toBeGreaterThan(0);
  });

  test.each([
    ['scout', 2],
    ['mage', 3],
    ['hunter', 2],
    ['knight', 0],
  ])("a %s's dodge shows at once, cuts a blow short, and ends where the server says", (heroClass, tiles) => {
    const { hero, hold, prediction } = connected({ mode: 'casual', heroClass, lay: street() });
    hold(undefined, 10);
    const start = hero.x;
    prediction.press({ type: 'attack' });
    prediction.press({ type: 'dodge', direction: 'east' });
    expect(prediction.view.hero.x).toBe(start + tiles);
    // A second press comes before the server has said that the hero is winded.
    prediction.press({ type: 'dodge', direction: 'east' });
    const drawn = hold(undefined, 20);
    expect(Math.min(...stridesOf(drawn))).toBeGreaterThanOrEqual(0);
    expect([hero.x, prediction.view.hero.x, hero.deeds.dodge]).toEqual([start + tiles, start + tiles, 1]);
  });

  test('a step that the server refuses is taken back', () => {
    const { hero, stage, hold, prediction } = connected({ lay: street() });
    const start = hero.x;
    afflict(stage, hero, 'frozen');
    prediction.press(move('east'));
    expect(prediction.view.hero.x).toBe(start + 1);
    hold(move('east'), 15);
    expect([hero.x, prediction.view.hero.x]).toEqual([start, start]);
  });

  test('a silent server is not outrun, and nobody is carried past a slide on ice', () => {
    const silent = connected({ lay: street() });
    silent.hold(move('east'), 150, { isServerUp: false });
    expect(stepsBetween(silent.prediction.view.hero, silent.hero)).toBe(8);

    const icy = connected({ lay: street('ice') });
    expect(Math.min(...stridesOf(icy.hold(move('east'), 60)))).toBeGreaterThanOrEqual(0);
    expect(icy.link.pending.length).toBeLessThanOrEqual(1);
  });

  test('each blow shows at once and once, and a held attack leaves no queue behind', () => {
    const { hero, hold, events, link, prediction } = connected({ mode: 'casual' });
    const swings = () => events.filter(({ type, actor }) => type === 'swung' && actor === hero.id).length;
    hold({ type: 'attack' }, 0.5);
    expect(swings()).toBe(1);
    hold({ type: 'attack' }, 89);
    expect(link.pending.length).toBeLessThanOrEqual(1);
    hold(undefined, 20);
    expect(swings()).toBe(10);
    expect(samePoint(prediction.view.hero, hero)).toBe(true);
  });
});

test("the view's clock runs on between heartbeats, never backwards, and stops in a silence", () => {
  const { stage, link, prediction, hold } = connected({ jitter: 1 });
  for (const creature of [...stage.zone.creatures]) stage.remove(creature);
  hold(undefined, 300);
  const shown = Array.from({ length: 200 }, () => {
    hold(undefined, 1);
    return { tick: prediction.view.tick, heard: link.view.tick, lag: stage.tick - prediction.view.tick };
  });
  const ticks = shown.map(({ tick }) => tick);
  expect(new Set(shown.map(({ heard }) => heard)).size).toBeLessThan(6);
  expect(ticks).toEqual(ticks.toSorted((a, b) => a - b));
  expect(Math.max(...shown.map(({ lag }) => lag))).toBeLessThan(10);

  hold(undefined, 300, { isServerUp: false });
  expect(prediction.view.tick - link.view.tick).toBe(HEARTBEAT_TICKS);
});
