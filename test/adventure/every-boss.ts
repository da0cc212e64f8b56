// What must hold for every boss, whoever declares it.
import { expect } from 'vitest';
import { toward } from '../../src/core/grid.ts';
import { flood } from '../../src/core/path.ts';
import { seconds } from '../../src/core/time.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { BELL } from '../../src/games/adventure/engine/bosses/doors.ts';
import { strike } from '../../src/games/adventure/engine/combat/damage.ts';
import { travel } from '../../src/games/adventure/engine/hero/travel.ts';
import { refill } from '../../src/games/adventure/engine/hero/vitals.ts';
import { track } from '../../src/games/adventure/engine/quests/progress.ts';
import { nearestFreeTile } from '../../src/games/adventure/engine/world/nearby.ts';
import { playOn, practice } from './bouts.ts';
import { allThatExists, totals } from './ledger.ts';

export const BOSSES = CONTENT.bosses.all;
export const FIGHTERS = BOSSES.filter(({ isPuzzle }) => !isPuzzle);

export const boutIn = (game) => game.stage.zone.bouts[0];
const isFighting = (game) => boutIn(game).state === 'fighting';

export const INTERRUPTIONS = {
  dying(game) {
    while (!game.hero.fate) strike(game.stage, game.hero, { kind: 'condition', cause: 'a test', attack: 9999 });
    game.wait(seconds(2)).reload().do({ type: 'respawn' });
  },
  reloading: (game) => game.reload(),
  teleporting: (game) => game.stage.place(game.hero, nearestFreeTile(game.stage, game.hero.halo)),
  leaving(game) {
    const place = game.hero.zone;
    travel(game.stage, game.hero, place === 'practice-nomad' ? 'practice-serpent' : 'practice-nomad');
    // Nothing waits for the hero to come back.
    expect(game.wait(2).reload().hero.stolen).toBeUndefined();
    travel(game.stage, game.hero, place);
    track(game.stage, game.hero, place);
  },
};

/** A save from some ticks into each phase that the bot plays, up to a number of phases. */
export function savesByPhase(boss, options, { delay, phases = Infinity }) {
  const game = practice(boss, options);
  const bot = adventurer();
  const saves = [];
  let phase = -1;
  const isDue = () => isFighting(game) && boutIn(game).phase > phase && game.tick >= boutIn(game).phaseSince + delay;
  while (saves.length < phases && isDue(playOn(game, { bot, isDone: isDue }))) {
    phase = boutIn(game).phase;
    saves.push(game.run.save({ compress: false }));
  }
  return saves;
}

const gearOf = ({ worn, stolen = [], bag, tomb }) =>
  [...Object.values(worn), ...stolen, ...bag, ...(tomb?.stacks ?? [])].filter(
    ({ item }) => CONTENT.items.get(item).slot,
  );

function canWalk({ stage, hero }, to) {
  return flood(stage.zone, hero, (x, y) => stage.isPassable({ x, y }, 'wades'))[stage.tileOf(to)] === 1;
}

/** Interrupts a saved fight. With `finishes`, the bot then goes on to the win. */
export function checkInterruption(boss, options, how, { finishes = false } = {}) {
  const game = practice(boss, options);
  const [atFirst, gear] = structuredClone([allThatExists(game), gearOf(game.hero)]);
  INTERRUPTIONS[how](game);
  game.wait(2);
  expect(totals(gearOf(game.hero))).toEqual(totals(gear));
  expect(isFighting(game)).toBe(how === 'reloading');
  if (how !== 'reloading') {
    const { zone } = practice(boss, { ...options, save: undefined }).stage;
    const { box } = boutIn(game);
    expect([game.hero.stolen, boutIn(game).threats]).toEqual([undefined, []]);
    // What the hero has felled stays down.
    const isOwn = (code, tile) => code !== zone.scenery[tile] && !CONTENT.scenery.all[zone.scenery[tile]].natural;
    expect([game.stage.zone.ground, [...game.stage.zone.scenery.filter(isOwn)]]).toEqual([zone.ground, []]);
    expect(game.creatures.filter(({ side }) => side === 'wild')).toEqual([]);
    expect(canWalk(game, { x: box.x + (box.width >> 1), y: box.y + box.height - 1 })).toBe(true);
    expect(!game.hero.tomb || canWalk(game, game.hero.tomb)).toBe(true);
  }
  if (finishes) {
    for (let life = 0; life < 3 && game.run.outcome === 'playing'; life++) {
      if (playOn(game).hero.fate) game.wait(seconds(2)).do({ type: 'respawn' });
    }
    game.wait(2).reload().wait(seconds(5));
    expect([game.run.outcome, game.hero.deeds[`beat:${boss}`], game.hero.stolen]).toEqual(['won', 1, undefined]);
    expect(canWalk(game, game.hero.halo)).toBe(true);
  }
  const paydays = game.eventsOf('cue').filter(({ cue }) => cue === 'triumph');
  expect(paydays).toHaveLength(game.hero.deeds[`beat:${boss}`] ?? 0);
  expect(totals(allThatExists(game))).toEqual(totals([...atFirst, ...game.eventsOf('ledger')]));
}

/** The bot plays two twins, of which one is saved and loaded every few ticks. Every threat warns for 700 ms. */
export function checkReloads(boss, options, { ticks, every }) {
  const [game, twin] = [practice(boss, options), practice(boss, options)];
  const bot = adventurer();
  for (let tick = 1; tick <= ticks && game.run.outcome === 'playing'; tick++) {
    const command = bot.act(game.run.glance());
    for (const each of [game, twin]) {
      if (command) each.send(command);
      each.wait();
    }
    if (tick % every !== 0) continue;
    expect([tick, twin.reload().run.hash()]).toEqual([tick, game.run.hash()]);
    expect(boutIn(game).threats.filter(({ since, at }) => at - since < seconds(0.7))).toEqual([]);
  }
}

/** The bot wins, rings the bell, and wins again. */
export function checkRematch(boss, options) {
  const game = playOn(practice(boss, options)).wait(2);
  const bell = game.stage.zone.props.find(({ kind }) => kind === BELL);
  refill(game.stage, game.hero);
  game.stage.place(game.hero, nearestFreeTile(game.stage, bell));
  game.walk(toward(game.hero, bell)).choose('ring');
  const bot = adventurer();
  for (let tick = 0; tick < seconds(300) && isFighting(game); tick++) {
    const command = bot.act(game.run.glance());
    if (command) game.send(command);
    game.wait();
  }
  expect(game.hero.deeds[`beat:${boss}`]).toBe(2);
}
