import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { playUntil, runAt } from '../../../../test/cards/runs.ts';
import { OptionError, loadRun, startRun } from '../../../apps/library/index.ts';
import { casualBot } from '../bot/bard.ts';
import { playRun } from '../bot/sweep.ts';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FEATS } from '../content/feats.ts';
import { FOES } from '../content/foes.ts';
import { cards } from './game.ts';
import { faultOf } from './gig.ts';
import { dailyPlan } from './start.ts';

/** A run that has won floor 4 and stands before these doors. */
function before(doors, changes = {}) {
  const phase = { name: 'road', doors: doors.map((kind) => ({ kind, foe: kind === 'elite' ? 'hydra' : 'wolf' })) };
  const gig = {
    ...cards.create({ seed: 'road' }),
    floor: 4,
    song: [[], [], [], []],
    augment: 'metronome',
    health: 30,
    coins: 200,
    phase,
    ...changes,
  };
  const send = (type, details) => cards.apply(gig, { type, ...details }, () => {});
  const win = () => {
    Object.assign(gig.phase.standing, { foeHealth: 1, earworm: 1 });
    send('perform');
  };
  return { gig, send, win, view: () => cards.view(gig) };
}

const at = (id, changes) => before([], { phase: { name: 'event', id }, agenda: ['fight'], ...changes });
const FULL_BAND = () => ['lark', 'owl', 'fox', 'cat', 'bear'].map((id) => ({ id, tally: 0 }));

test('every floor but the first has two or three doors, and each leads to the foe that it names', () => {
  const kinds = new Set();
  for (const seed of ['a', 'b', 'c', 'd']) {
    const named = [];
    const end = playRun({ seed, level: 0 }, casualBot(seed), ({ doors, floor }, { type, door }) => {
      if (type !== 'enter') return;
      expect([2, 3]).toContain(doors.length);
      for (const { kind } of doors) kinds.add(kind);
      named[floor - 1] = doors[door].foe;
    });
    expect(named).toEqual(end.foes.slice(1, end.floor));
  }
  expect([...kinds].sort()).toEqual(['camp', 'elite', 'event', 'fight', 'shop']);
});

test("a plain fight's door pays a purse, and an elite brings a musician", () => {
  const [plain, elite] = [0, 1].map((door) => {
    const road = before(['fight', 'elite']);
    road.send('enter', { door });
    road.win();
    return road.view();
  });
  expect(plain).toMatchObject({ coins: 245, phase: 'upgrade', health: 35 });
  expect(elite).toMatchObject({ coins: 230, phase: 'band' });
  expect(elite.dialog.options.map(({ command }) => command.type)).toEqual(['hire', 'hire', 'hire', 'skip']);
});

test('a full band hires only in the place of a member', () => {
  const { gig, send } = before([], { band: FULL_BAND(), phase: { name: 'band', offer: ['goat'] } });
  expect(send('hire', { musician: 'goat' })).toEqual({
    ok: false,
    reason: 'The band is full. Name a member to replace.',
  });
  expect(send('hire', { musician: 'goat', replace: 'fox' }).ok).toBe(true);
  expect(gig.band.map(({ id }) => id)).toEqual(['lark', 'owl', 'goat', 'cat', 'bear']);
});

test('a shop sells each thing once, for its price, and is still there after a lesson', () => {
  const { gig, send, view } = before(['shop']);
  send('enter', { door: 0 });
  const wares = structuredClone(view().wares);
  expect(wares.map(({ type }) => type)).toEqual(['musician', 'card', 'card', 'card', 'service', 'service', 'service']);
  for (const ware of [0, 2, 4]) send('buy', { ware });
  send('upgrade', { card: 0, upgrade: 'louder' });
  expect(view()).toMatchObject({
    phase: 'shop',
    band: [{ id: wares[0].id }],
    coins: 200 - wares[0].price - wares[2].price - wares[4].price,
  });
  expect([gig.deck.at(-1).kind, gig.deck[0].upgrades]).toEqual([wares[2].id, ['louder']]);
  expect(send('buy', { ware: 2 })).toEqual({ ok: false, reason: 'Sold.' });
  gig.coins = wares[1].price - 3;
  expect(send('buy', { ware: 1 })).toEqual({ ok: false, reason: 'You need 3 more coins.' });
  send('skip');
  expect(view()).toMatchObject({ floor: 5, fight: { foe: 'wolf' } });
});

test.each(ENCOUNTERS.ids)('each choice of the event %s does something else, and leads on to the fight', (id) => {
  const ends = ENCOUNTERS.get(id).deals.map((_, option) => {
    const { gig, send } = at(id);
    expect(send('choose', { option }).ok).toBe(true);
    while (gig.phase.name !== 'fight') cards.apply(gig, cards.legal(gig)[0], () => {});
    expect([faultOf(gig), gig.floor]).toEqual([undefined, 5]);
    return JSON.stringify([gig.deck, gig.band, gig.gains, gig.coins, gig.health]);
  });
  const { gig } = at(id);
  expect(new Set([...ends, JSON.stringify([gig.deck, gig.band, gig.gains, gig.coins, gig.health])]).size).toBe(
    ends.length + 1,
  );
});

test('deals do what they say, and none is fatal', () => {
  const after = (id, option, changes) => {
    const event = at(id, changes);
    return { result: event.send('choose', { option }), ...event.view() };
  };
  expect(after('crossroads', 0, { health: 50 })).toMatchObject({
    health: 40,
    perks: { maxHealth: 40 },
    fight: { preview: { hype: 16 } },
  });
  expect(
    after('tuner', 0)
      .deck.slice(0, 5)
      .map(({ note }) => note),
  ).toEqual([2, 3, 4, 5, 1]);
  expect(
    after('tuner', 1)
      .deck.slice(0, 5)
      .map(({ note }) => note),
  ).toEqual([5, 1, 2, 3, 4]);
  expect(after('camp', 0).health).toBe(50);
  expect(after('storm', 0, { health: 16 }).result).toEqual({ ok: false, reason: 'You have too little health.' });
  expect(after('busker', 1, { health: 12 }).result.ok).toBe(false);
  const tosses = ['a', 'b', 'c', 'd', 'e', 'f'].map((seed) => after('dice', 0, { seed }));
  expect(new Set(tosses.map(({ coins, dialog }) => `${dialog.lines[0].slice(0, 5)} ${coins}`))).toEqual(
    new Set(['Heads 260', 'Tails 170']),
  );
});

test('an opener is in the first hand', () => {
  for (const seed of [1, 2, 3, 4, 5, 6]) {
    const run = startRun('cards', { seed, sheets: ['intro'] });
    run.send({ type: 'skip' });
    expect(run.view().fight.hand.map(({ kind }) => kind)).toContain('intro');
  }
});

test("only the instrument's own cards are offered, and nothing of a feat that is locked", () => {
  const prizes = FEATS.all.flatMap(({ musician, cards }) => [
    `musician:${musician}`,
    ...cards.map((id) => `card:${id}`),
  ]);
  const foundWith = (options) =>
    ['a', 'b', 'c', 'd', 'e'].flatMap((seed) => playRun({ seed, level: 0, ...options }, casualBot(seed)).ending.found);
  const open = foundWith({ instrument: 'drum' });
  const owners = open.filter((find) => find.startsWith('card:')).map((find) => CARDS.get(find.slice(5)).instrument);
  expect(new Set(owners)).toEqual(new Set([undefined, 'drum']));
  expect(open.filter((find) => prizes.includes(find))).not.toEqual([]);
  expect(foundWith({ locked: FEATS.ids.join('-') }).filter((find) => prizes.includes(find))).toEqual([]);
  expect(() => startRun('cards', { locked: ['fame'] })).toThrow(OptionError);
});

test("a day's run is known only as the day sets it, and is the same for a newcomer", () => {
  const plan = dailyPlan('daily-2027-01-01');
  const others = [
    { level: 0 },
    { instrument: 'flute' },
    { locked: ['peak'] },
    { sheets: ['anthem'] },
    { seed: 'daily' },
  ];
  expect([{}, ...others].map((change) => startRun('cards', { ...plan, ...change }).view().daily)).toEqual([
    plan.seed,
    ...others.map(() => null),
  ]);
  const run = startRun('cards', dailyPlan('daily-2027-01-02'));
  const { foes } = run.view();
  run.send({ type: 'skip' });
  expect(run.view().foes[2]).toBe(foes[2]);
});

test('a program that knows no doors gets from fight to fight by skipping', () => {
  const run = runAt(({ floor, fight }) => floor === 3 && !fight);
  for (let skips = 0; skips < 5 && !run.view().fight; skips++) expect(run.send({ type: 'skip' }).ok).toBe(true);
  expect(run.view()).toMatchObject({ phase: 'fight', floor: 4 });
});

test("a tavern's gig has doors, and an elite who brings a musician", () => {
  const run = runAt(({ band }) => band.length > 0, { tavern: true });
  expect(FOES.get(run.view().foes[1]).rank).toBe('elite');
});

test('a format 1 run goes on from its floor with its deck, and is offered a musician for each boss behind it', () => {
  const run = loadRun(new Uint8Array(readFileSync('test/saves/cards-1.glyphsave')));
  const { deck, coins } = run.view();
  expect(coins).toBe(220);
  expect(playUntil(run, (view) => !view.fight).view()).toMatchObject({ floor: 9, deck, band: [] });
  expect(playUntil(run, (view) => view.phase === 'road').view().band).toHaveLength(3);
});

test.each([
  ['cards-upgrade', ['upgrade', 'reward', 'road']],
  ['cards-reward', ['reward', 'band', 'road']],
])('the format 1 save %s loses none of its rewards', (name, phases) => {
  const run = loadRun(new Uint8Array(readFileSync(`test/saves/format-1/${name}.glyphsave`)));
  expect(phases.map(() => [run.view().phase, run.send({ type: 'skip' })][0])).toEqual(phases);
});
