// Has the bots play every game, and saves them in many situations. README.md tells how to run it.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLAYERS } from '../../src/apps/library/players.ts';
import { loadRun, startRun } from '../../src/apps/library/index.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { randomBot } from '../../src/kit/bots/bot.ts';
import { playUntil, walkTo } from '../adventure/adventuring.ts';
import { holdingsOf } from './holdings.ts';

const folder = process.argv[2];
const holdings = {};
const CLASSES = ['knight', 'mage', 'hunter', 'scout'];

function keep(name, run) {
  writeFileSync(join(folder, `${name}.glyphsave`), run.save());
  holdings[name] = holdingsOf(run);
}

/** Plays on, and keeps a save the first time that each situation comes about. */
function collect(run, situations, bot = PLAYERS[run.game].best('fixture')) {
  const wanted = new Map(Object.entries(situations));
  const legal = () => run.legal().filter(({ type }) => type !== 'leave');
  for (let tick = 0; tick < 400_000; tick++) {
    const view = run.glance();
    for (const [name, isSo] of wanted) if (isSo(view) && wanted.delete(name)) keep(name, run);
    if (wanted.size === 0) return run;
    const command = bot.act(view, legal);
    if (command) run.send(command);
    run.tick();
  }
  throw new Error(`Never came to: ${[...wanted.keys()].join(', ')}`);
}

const isMidFight = ({ bout }, boss = bout?.boss) =>
  bout?.state === 'fighting' && bout.boss === boss && bout.left <= 0.6;
const idler = { act: () => undefined };

function story() {
  const run = startRun('adventure', { seed: 'glyphbound', class: 'knight', name: 'Żółw' });
  collect(run, {
    'story-intro': ({ dialog }) => dialog !== null,
    'story-barrow': (view) => isMidFight(view, 'serpent'),
    'story-ending': ({ ending }) => ending !== undefined,
  });
}

function worlds() {
  const places = 'hills mine barrow desert volcano ocean underwater glacier jungle grotto cave aether rainbow void';
  for (const [index, place] of places.split(' ').entries()) {
    const difficulty = ['normal', 'easy', 'hard'][index % 3];
    const run = startRun('adventure', { seed: 'worlds', place, difficulty, class: CLASSES[index % 4], name: 'Wren' });
    const bot = adventurer();
    let last = run.save();
    // A minute of play, or as much of it as the bot spends in that place.
    for (let second = 1; second <= 60; second++) {
      playUntil(run, ({ tick }) => tick >= 30 * second, 100, bot);
      if (run.glance().zone.id !== place) break;
      last = run.save();
    }
    keep(`world-${place}`, loadRun(last));
  }
}

function bosses() {
  for (const [index, boss] of CONTENT.bosses.ids.entries()) {
    const run = startRun('adventure', { seed: 'bosses', boss, class: CLASSES[index % 4], name: 'Wren' });
    collect(run, { [`boss-${boss}`]: isMidFight });
  }
  const run = playUntil(
    startRun('adventure', { seed: 'bosses', boss: 'nomad' }),
    ({ bout }) => bout?.state === 'fighting',
  );
  collect(run, { ghost: ({ hero }) => hero.fate !== undefined }, idler);
}

function tavern() {
  const run = startRun('adventure', { seed: 'tavern', class: 'scout', name: 'Wren' });
  playUntil(run, ({ region }) => region === "Chief's house");
  const { creatures, props } = run.host.world.stageOf(run.host.world.hero()).zone;
  const [bard, table] = [
    creatures.find(({ breed }) => breed === 'bard'),
    props.find(({ kind }) => kind === 'war-table'),
  ];
  for (const [game, host] of Object.entries({ cards: bard, party: table, valor: table })) {
    const guest = walkTo(loadRun(run.save()), host);
    guest.send({ type: 'choose', option: game });
    collect(guest, { [`tavern-${game}`]: (view) => view.game === game && view.tick >= 12 });
  }
}

function delve() {
  const start = (seed, difficulty) => startRun('delve', { seed, difficulty, class: 'knight', name: 'Wren' });
  collect(start('down', 'easy'), {
    'delve-gift': ({ tick }) => tick === 3,
    'delve-room': ({ delve, goal }) => delve.floor === 2 && goal.text.startsWith('Clear'),
    'delve-boss': (view) => view.delve.floor === 3 && isMidFight(view),
    'delve-won': ({ delve }) => delve.verdict !== undefined && delve.verdict.cause === undefined,
  });
  const doomed = playUntil(
    start('down', 'normal'),
    ({ bout }) => bout?.state === 'fighting',
    60_000,
    PLAYERS.delve.best('down'),
  );
  collect(doomed, { 'delve-lost': ({ delve }) => delve.verdict?.cause !== undefined }, idler);
}

function cards() {
  collect(startRun('cards', { seed: 'encore', difficulty: 'easy' }), {
    'cards-augment': ({ phase }) => phase === 'augment',
    'cards-fight': ({ floor, fight }) => floor === 2 && fight?.staff.some((id) => id !== null),
    'cards-upgrade': ({ phase }) => phase === 'upgrade',
    'cards-reward': ({ phase, floor }) => phase === 'reward' && floor > 2,
    'cards-last-fight': ({ floor, foes, fight }) => floor === foes.length && fight?.discard.length > 0,
    'cards-won': ({ phase }) => phase === 'won',
  });
  collect(startRun('cards', { seed: 'flop' }), { 'cards-lost': ({ phase }) => phase === 'lost' }, randomBot('flop'));
}

function legends() {
  collect(startRun('party', { seed: 'road' }), {
    'party-travel': ({ phase, battlesWon, isShopping }) => phase === 'travel' && battlesWon === 2 && !isShopping,
    'party-market': ({ isShopping, canUndo }) => isShopping && canUndo,
    'party-battle': ({ phase, round, battlesWon }) => phase === 'battle' && round > 1 && battlesWon > 2,
    'party-spoils': ({ phase }) => phase === 'spoils',
    'party-lair': ({ phase, round, monsters }) =>
      phase === 'battle' && round > 1 && monsters.some(({ isBoss }) => isBoss),
    'party-won': ({ outcome }) => outcome === 'won',
  });
  collect(
    startRun('party', { seed: 'ditch' }),
    { 'party-fallen': ({ phase }) => phase === 'fallen' },
    randomBot('ditch'),
  );
  collect(startRun('valor', { seed: 'lanes', difficulty: 'easy' }), {
    'valor-market': ({ isShopping, canUndo }) => isShopping && canUndo,
    'valor-round': ({ round, heroes }) => round === 4 && heroes.some(({ hasActed }) => hasActed),
    'valor-resting': ({ isResting }) => isResting,
    'valor-won': ({ outcome }) => outcome === 'won',
  });
  collect(
    startRun('valor', { seed: 'rout' }),
    { 'valor-lost': ({ outcome }) => outcome === 'lost' },
    randomBot('rout'),
  );
}

mkdirSync(folder, { recursive: true });
for (const make of [cards, legends, tavern, delve, worlds, bosses, story]) make();
const lines = Object.entries(holdings).map((entry) => entry.map((part) => JSON.stringify(part)).join(': '));
writeFileSync(join(folder, 'holdings.json'), `{\n${lines.join(',\n')}\n}\n`);
