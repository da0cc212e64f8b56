import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../src/core/time.ts';
import { MODES } from '../src/games/adventure/chapters/modes.ts';
import { Connection } from '../src/online/net/connection.ts';
import { Fighter } from './fighter.ts';
import { insist, percentile, type Row } from './row.ts';

const MODE = 'casual';
const TARGET = 256;
const STEP = 64;
const MOST = 1024;
/** In seconds. The first lets everyone get out among the creatures, and the second spans a full collection or two. */
const [SETTLING, MEASURING] = [20, 60];
/** A second. A server that keeps time only by sending fewer frames than this does not hold its players. */
const FEWEST_FRAMES = 10;
/** The headers of WebSocket and Colyseus on each frame. */
const FRAMING_BYTES = 6;

/** Left free, the clients are woken on the server's core by each frame that it sends, and take its time. */
function keepClientsTo(cores: string): boolean {
  return spawnSync('taskset', ['--all-tasks', '--pid', '--cpu-list', cores, String(process.pid)]).status === 0;
}

async function joinRoom(url: string, first: number): Promise<Fighter[]> {
  const fighters: Fighter[] = [];
  while (fighters.length < MODES.get(MODE).seats.most) {
    const connection = new Connection(url);
    const character = (await connection.guest()).characters[0]!.id;
    const room = fighters[0]?.link.room.id;
    const link = await connection.join(
      room === undefined ? { character, mode: MODE, open: 'private' } : { character, room },
    );
    fighters.push(new Fighter(link, String(first + fighters.length)));
  }
  return fighters;
}

/** `late` is the share of the ticks due that ended late or never ran, in percent. */
async function measure(
  metricsUrl: string,
  fighters: readonly Fighter[],
): Promise<{ late: number; frames: number; rows: Row[] }> {
  const sample = async (): Promise<{
    at: number;
    read: (name: string) => number;
    bytes: number[];
    hits: number;
    frames: number;
    own: number;
  }> => {
    const text = await (await fetch(metricsUrl)).text();
    const { user, system } = process.cpuUsage();
    return {
      at: performance.now() / 1000,
      read: (name) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)?.[1]),
      bytes: fighters.map(({ link, frames }) => link.bytesReceived + FRAMING_BYTES * frames),
      hits: fighters.reduce((sum, { hits }) => sum + hits, 0),
      frames: fighters.reduce((sum, { frames }) => sum + frames, 0),
      own: (user + system) / 1e6,
    };
  };
  const before = await sample();
  await sleep(MEASURING * 1000);
  const after = await sample();
  const time = after.at - before.at;
  const grown = (name: string): number => after.read(name) - before.read(name);
  const due = after.read('glyphbound_rooms') * time * TICKS_PER_SECOND;
  const late =
    100 * Math.max(0, 1 - (grown('glyphbound_tick_seconds_count') - grown('glyphbound_late_ticks_total')) / due);
  const rates = after.bytes.map((bytes, index) => (bytes - before.bytes[index]!) / time / 1000);
  const hits = ((after.hits - before.hits) / fighters.length / time) * 60;
  const frames = (after.frames - before.frames) / fighters.length / time;
  insist(
    hits > 1 && after.read('glyphbound_players') === fighters.length,
    'the players are not all there and fighting',
  );
  const rows = [
    { name: 'ticks late', value: late, unit: '%', target: 1 },
    {
      name: 'sent to each, mean',
      value: rates.reduce((sum, rate) => sum + rate) / rates.length,
      unit: 'kB/s',
      target: 3,
    },
    { name: 'sent to each, most', value: percentile(rates, 1), unit: 'kB/s', target: 3 },
    { name: 'frames that each gets, of 15', value: frames, unit: 'a second' },
    { name: 'memory', value: after.read('process_resident_memory_bytes') / 1e6, unit: 'MB', target: 500 },
    { name: "the server's core in use", value: (100 * grown('process_cpu_seconds_total')) / time, unit: '%' },
    { name: "the clients' core in use", value: (100 * (after.own - before.own)) / time, unit: '%' },
    { name: 'hits that each sees', value: hits, unit: 'a minute' },
  ];
  return { late, frames, rows: rows.map((row) => ({ ...row, name: `${fighters.length} players: ${row.name}` })) };
}

/** Adds players to the built server, over real sockets on loopback, up to the target and on until it no longer keeps time. */
export async function benchOnline(): Promise<Row[]> {
  const data = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  const limits = ['--max-players', '9999', '--per-address', '9999'];
  const command = [
    process.execPath,
    'dist/node/cli.js',
    'serve',
    '--port',
    '0',
    '--metrics-port',
    '0',
    '--data',
    data,
    ...limits,
  ];
  const lastCore = availableParallelism() - 1;
  const canPin = lastCore > 0 && keepClientsTo(`1-${lastCore}`);
  console.error(
    canPin ? '  with all its threads held to one core' : '  not held to one core: that takes taskset and two',
  );
  const [program, ...args] = canPin ? ['taskset', '-c', '0', ...command] : command;
  const server = spawn(program!, args);
  const urlOn = async (output: NodeJS.ReadableStream): Promise<string> =>
    /http:[\w/.:]+/.exec(String(await once(output, 'data')))![0];
  const fighters: Fighter[] = [];
  try {
    const [url, metricsUrl] = await Promise.all([urlOn(server.stdout), urlOn(server.stderr)]);
    server.stderr.resume();
    const rows: Row[] = [];
    let held = 0;
    for (let count = 2 * STEP; count <= MOST; count += STEP) {
      while (fighters.length < count) fighters.push(...(await joinRoom(url, fighters.length)));
      await sleep(SETTLING * 1000);
      const result = await measure(metricsUrl, fighters);
      const hasBroken = result.late > 1 || result.frames < FEWEST_FRAMES;
      console.error(`  ${count} players: ${result.late.toFixed(1)}% of ticks late, ${result.frames.toFixed(1)} frames`);
      rows.push(...result.rows.map((row) => (count === TARGET ? row : { ...row, target: undefined })));
      if (!hasBroken) held = count;
      else if (count >= TARGET) break;
    }
    return [...rows, { name: `The most that kept time, in steps of ${STEP}`, value: held, unit: 'players' }];
  } finally {
    for (const { link } of fighters) link.drop();
    server.kill();
    if (canPin) keepClientsTo(`0-${lastCore}`);
    await once(server, 'close');
    rmSync(data, { recursive: true });
  }
}
