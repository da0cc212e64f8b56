import { describe, expect, test } from 'vitest';
import { GAME_IDS } from '../../core/game.ts';
import { unpack } from '../../core/pack.ts';
import { createBot } from './bots.ts';
import { loadRun, startRun } from './index.ts';

function playOn(run, moves, seed = 'on') {
  const bot = createBot(run.game, 'casual', seed);
  for (let move = 0; move < moves && run.outcome === 'playing'; move++) {
    const command = bot.act(run.glance(), () => run.legal());
    if (command) run.send(command);
    run.tick(1 + Math.max(0, bot.idleTicks ?? 0));
  }
  return run;
}

describe.each(GAME_IDS)('a copy of %s', (game) => {
  test('plays on as the run would, and leaves it alone', () => {
    const run = playOn(startRun(game, { seed: 'copy' }), 60);
    const [hash, twin] = [run.hash(), run.clone()];
    expect(twin.hash()).toBe(hash);
    playOn(twin, 150);
    expect(run.hash()).toBe(hash);
    expect(playOn(run, 150).hash()).toBe(twin.hash());
  });

  test('with a seed has the same view and the same choices at every stage, and is a sound save', () => {
    for (const seed of ['a', 'b', 'c']) {
      const run = startRun(game, { seed });
      for (let stage = 0; stage < 12; stage++) {
        const [hash, twin] = [playOn(run, 23, seed).hash(), run.clone({ seed: `other ${stage}` })];
        expect([twin.view(), twin.legal(), run.hash()]).toEqual([run.view(), run.legal(), hash]);
        expect(loadRun(twin.save({ compress: false })).hash()).toBe(twin.hash());
      }
    }
  });
});

/** Plays until a view suits, on each of some seeds. */
function positions(game, count, suits, options = {}) {
  return Array.from({ length: count }, (_, index) => {
    const run = startRun(game, { seed: `fair ${index}`, ...options });
    for (let moves = 0; moves < 40 && !suits(run.glance()); moves++) playOn(run, game === 'delve' ? 20 : 1, `${moves}`);
    return run;
  }).filter((run) => suits(run.glance()));
}

const unpacked = (run, name) => unpack(run.snapshot().chunks[name]);
const floorOf = (run) => unpacked(run, `zone/${run.glance().zone.id}`);

const ids = (cards) => cards.map(({ id }) => id).join();

/** For each kind of secret: where it is hidden, and what brings it to light. */
const SECRETS = {
  'the next hand': [
    // The pile of a first deck is no larger than a hand, so anyone could foretell that.
    () => positions('cards', 120, ({ fight }) => fight?.draw.length >= 8, { sheets: Array(6).fill('ballad') }),
    (run) => {
      for (const [slot, { id }] of run.view().fight.hand.slice(0, 3).entries())
        run.send({ type: 'place', card: id, slot });
      run.send({ type: 'perform' });
      return ids(run.glance().fight?.hand ?? []);
    },
  ],
  'the next offer': [
    () => positions('cards', 40, ({ phase }) => phase === 'fight'),
    (run) => {
      for (let moves = 0; moves < 200 && run.glance().fight; moves++) playOn(run, 1);
      return JSON.stringify(run.glance().dialog);
    },
  ],
  'the dice of Valor': [
    () => positions('valor', 30, ({ round }) => round === 2),
    (run) => playOn(run, 40).glance().log.join(),
  ],
  'the land under fog': [() => positions('party', 30, () => true), (run) => playOn(run, 25).glance().cells.join()],
  'a fight in Delve': [
    () => positions('delve', 14, ({ floor }) => floor.isShut),
    (run) => JSON.stringify([playOn(run, 250).glance().hero.purse, run.glance().actors]),
  ],
  "the packs in Delve's unvisited rooms": [
    () => positions('delve', 12, () => true),
    (run) => JSON.stringify(floorOf(run).rooms.map(({ creatures }) => creatures)),
  ],
  "the letters in Delve's treasure room": [
    () => positions('delve', 12, () => true),
    (run) => JSON.stringify(floorOf(run).props.filter(({ holds }) => holds?.startsWith('relic-'))),
  ],
};

test.each(Object.entries(SECRETS))(
  'a reseeded copy foretells %s no better than it foretells another copy',
  (_name, [find, reveal]) => {
    const runs = find();
    const outcomes = runs.map((run, at) =>
      [run.clone({ seed: `x${at}` }), run.clone({ seed: `y${at}` }), run.clone(), run].map(reveal),
    );
    const agree = (a, b) => outcomes.filter((each) => each[a] === each[b]).length / runs.length;
    expect(runs.length).toBeGreaterThan(9);
    expect(agree(2, 3)).toBe(1);
    expect(agree(0, 3)).toBeLessThan(0.5);
    expect(agree(0, 3)).toBeLessThanOrEqual(agree(0, 1) + 0.15);
  },
);

function playTo(run, suits) {
  const bot = createBot(run.game, 'best', 'on');
  for (let ticks = 0; !suits(run.glance()); ticks++) {
    if (ticks === 20_000) throw new Error(`It never got there: ${run.glance().goal.text}`);
    const command = bot.act(run.glance(), () => run.legal());
    if (command) run.send(command);
    if (!suits(run.glance())) run.tick();
  }
  return run;
}

test('in a reseeded copy, the stairs of Delve keep their promise and lead to a floor of another shape', () => {
  const run = startRun('delve', { seed: 'stairs', difficulty: 'easy' });
  playTo(run, ({ dialog }) => dialog?.title === 'Stairs');
  const twin = run.clone({ seed: 'x' }).clone({ seed: 'y' });
  expect(twin.view()).toEqual(run.view());
  for (const each of [run, twin]) each.send({ type: 'choose', option: 'go-down' });
  const [real, imagined] = [run, twin].map(floorOf);
  expect([imagined.id, imagined.bouts[0].boss]).toEqual([real.id, real.bouts[0].boss]);
  expect(imagined.ground).not.toEqual(real.ground);
});

test('in a reseeded copy of the Intro, the Hills are others', () => {
  const run = startRun('adventure', { seed: 'ahead' });
  const copies = [run.clone(), run.clone({ seed: 'x' }), run];
  const [exact, imagined, real] = copies.map((each) => floorOf(playTo(each, ({ zone }) => zone.id === 'hills')).ground);
  expect(exact).toEqual(real);
  expect(imagined).not.toEqual(real);
});
