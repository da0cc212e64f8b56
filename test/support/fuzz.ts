// Each fuzzer makes one input from a seed and gives it to a reader, which must take it or refuse it with a reason.
import assert from 'node:assert';
import { readFileSync, readdirSync } from 'node:fs';
import { OptionError, SaveError, loadRun, startRun } from '../../src/apps/library/index.ts';
import { readLink } from '../../src/core/link.ts';
import { pack, unpack } from '../../src/core/pack.ts';
import { between, pick, stream } from '../../src/core/random.ts';
import { seal } from '../../src/core/run/seal.ts';
import { unseal } from '../../src/core/run/unseal.ts';
import { MODES } from '../../src/games/adventure/chapters/modes.ts';
import { gathering } from '../../src/games/adventure/testing/gathering.ts';
import { readTables } from '../../src/games/legends/tables/read.ts';
import { TableError } from '../../src/games/legends/tables/table-error.ts';
import { randomBot } from '../../src/kit/bots/bot.ts';
import { Broadcast } from '../../src/online/server/frames/broadcast.ts';
import { Player } from '../../src/online/server/rooms/player.ts';
import { mutateBytes, mutateData } from './mutate.ts';

const SAVES = readdirSync('test/saves')
  .filter((name) => name.endsWith('.glyphsave'))
  .map((name) => readFileSync(`test/saves/${name}`));

/** What was taken must play on, and give a save that opens. */
function playOn(run, seed) {
  const bot = randomBot(seed);
  for (let turn = 0; turn < 30; turn++) {
    const command = bot.act(run.view(), () => run.legal());
    if (command) run.send(command);
    run.tick(3);
  }
  loadRun(run.save({ compress: false }));
}

async function takenOrRefused(Refusal, read, use, input) {
  try {
    let taken;
    try {
      taken = await read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      assert.match(error.message, /^[^\n]{12,600}$/);
      return 'refused';
    }
    use(taken);
    return 'taken';
  } catch (cause) {
    throw new Error(`${input}: ${cause.message}`, { cause });
  }
}

/** Most are sealed again after the damage, so that it gets past the checksums. */
function saves(seed) {
  const random = stream(seed, 'saves');
  let [file, change] = [pick(random, SAVES), 'bytes'];
  const snapshot = unseal(file);
  const name = pick(random, Object.keys(snapshot.chunks));
  const sealedWith = (bytes) => seal({ ...snapshot, chunks: { ...snapshot.chunks, [name]: bytes } }, false);
  const depth = between(random, 0, 9);
  if (depth === 0) file = mutateBytes(random, file);
  else if (depth === 1) file = sealedWith(mutateBytes(random, snapshot.chunks[name]));
  else {
    const state = unpack(snapshot.chunks[name]);
    change = mutateData(random, state);
    file = sealedWith(pack(state));
  }
  const input = `${snapshot.games[0].id} ${name} ${change}`;
  return takenOrRefused(
    SaveError,
    () => loadRun(file),
    (run) => playOn(run, seed),
    input,
  );
}

const TABLES = {
  'Weaponry.csv': 'Name,Cost,Level,Damage,Required Hands\n"Épée, d’Or","1,354",2,810,1\nWar Oar,300,1,90,2\n',
  'Dragons.txt': 'Name/level/damage/defense/dodge chance\r\nOld_Smoke 1 100 200 10\r\nYoung_Smoke 2 200 300 20\r\n',
  'Potions.tsv': 'Name\tcost\trequired level\tattribute increase\tattribute affected\nTea\t50\t1\t20\tHealth/Mana\n',
  'Warriors.csv':
    'Name;mana;strength;agility;dexterity;starting money;starting experience\nAsh;100;700;500;600;900;7\n',
};

function tables(seed) {
  const random = stream(seed, 'tables');
  const [name, text] = pick(random, Object.entries(TABLES));
  const bytes = mutateBytes(random, Buffer.from(text, pick(random, ['utf8', 'utf8', 'latin1', 'utf16le'])));
  const read = () => readTables([{ name, size: bytes.length, read: () => bytes }]);
  const play = ({ roster }) => playOn(startRun(pick(random, ['party', 'valor']), { seed, tables: roster }), seed);
  return takenOrRefused(TableError, read, play, JSON.stringify(bytes.toString()));
}

const ADDRESSES = [
  'game=adventure&seed=007&class=mage&difficulty=hard&name=Wren',
  'boss=serpent&class=knight&seed=%C5%BC',
  'game=delve&seed=-1&class=hunter',
  'game=cards&seed=a&instrument=drum&level=3',
  'game=valor&difficulty=easy&seed=x',
  'game=party&place=barrow&seed=12',
];

function addresses(seed) {
  const random = stream(seed, 'addresses');
  const search = `?${mutateBytes(random, Buffer.from(pick(random, ADDRESSES)))}`;
  const link = readLink(search);
  if (!link) return 'taken';
  const start = () => startRun(link.game, { seed, ...link.options });
  return takenOrRefused(OptionError, start, (run) => playOn(run, seed), search);
}

const MODE_COMMANDS = [
  { type: 'trade-ask', hero: 2 },
  { type: 'trade-offer', stacks: [{ index: 0, count: 1 }], coins: 5 },
  { type: 'trade-accept', version: 1 },
  { type: 'build', piece: 'wall', x: 20, y: 20 },
  { type: 'demolish', x: 20, y: 20 },
  { type: 'go', lot: 0 },
  { type: 'rejoin' },
  { type: 'use', index: 0 },
  { type: 'choose', option: 'back' },
];

/** Two players of one match each send a burst, to the reader that is behind the socket. */
function messages(seed) {
  const random = stream(seed, 'messages');
  const { match, enter, wait } = gathering(pick(random, MODES.ids), 'fuzz');
  const broadcast = new Broadcast(match);
  const players = ['Ash', 'Wren'].map((name) => new Player(match, broadcast, enter(name), {}, []));
  const verdicts = [];
  match.begin();
  for (let seq = 1; seq < 200; seq++) {
    const player = pick(random, players);
    const message = { seq, command: structuredClone(pick(random, [...MODE_COMMANDS, ...match.legal(player.seat)])) };
    if (seq % 4) mutateData(random, message.command);
    const bytes = Buffer.from(JSON.stringify(message));
    player.receive(seq % 16 ? bytes : mutateBytes(random, bytes));
    player.act((command) => {
      const result = match.send(player.seat, command);
      if (!result.ok) assert.match(result.reason, /\w+ \w+/);
      if (seq % 4) verdicts.push(result.ok ? 'taken' : 'refused');
      return result;
    });
    wait(2);
  }
  return verdicts;
}

export const FUZZERS = { saves, tables, addresses, messages };
