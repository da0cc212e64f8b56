import { loadavg } from 'node:os';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { ROUNDS } from '../../src/games/adventure/chapters/free-for-all/rules/rounds.ts';
import { MODES } from '../../src/games/adventure/chapters/modes.ts';
import { AGES } from '../../src/games/adventure/chapters/tribe-war/rules/layout.ts';
import { insist, type Row } from '../row.ts';
import { OWN_CLIENT, releasedClient, type Client } from './client.ts';
import { Crowd, type Figures } from './crowd.ts';
import { letPlay, startServer, withServerCore } from './server.ts';

/** In seconds: how long after its start each mode is measured, by when its players have found something to fight. */
const SETTLING: Readonly<Record<string, number>> = {
  tribes: AGES.war / TICKS_PER_SECOND + 20,
  casual: 25,
  'free-for-all': ROUNDS[0]!.truce / TICKS_PER_SECOND,
  groups: 3,
  city: 10,
};
const [WARMING, MEASURING] = [25, 20];
/** A server that has gone quiet collects the garbage of the modes before, which would be charged to those who stand still. */
const CLEARING = 40;
const FEWEST_BLOWS = 30;
/** In percent. A server that keeps time only by skipping more than one frame in 15 does not hold its players. */
const MOST_SKIPPED = 100 / 15;
const [STEP, MOST] = [200, 2400];

const { RELEASE, MODE, PLAYERS } = process.env;
const modes = MODE?.split(',') ?? Object.keys(SETTLING);

const all = <T>(crowds: readonly Crowd[], work: (crowd: Crowd) => Promise<T>): Promise<T[]> =>
  Promise.all(crowds.map(work));

/** Sets the crowds going, measures each at the same point of its play, and sends them home. */
async function play(crowds: readonly Crowd[], settling: number, measuring = MEASURING): Promise<Figures[]> {
  for (const crowd of crowds) crowd.play();
  const figures = await all(crowds, (crowd) => crowd.playedFor(settling).then(() => crowd.measure(measuring)));
  await all(crowds, (crowd) => crowd.leave());
  return figures;
}

/** Runs `work` with an empty crowd for each client, on a server whose code has been played until it is compiled. */
function withCrowds<T>(clients: readonly Client[], work: (crowds: Crowd[]) => Promise<T>): Promise<T> {
  return withServerCore(async (launcher) => {
    const servers = await Promise.all(clients.map(({ folder }) => startServer(folder, launcher)));
    const crowds = clients.map((client, index) => new Crowd(client, servers[index]!));
    try {
      for (const mode of modes) await all(crowds, (crowd) => crowd.gather(mode, crowd.size + 16));
      await play(crowds, WARMING, 1);
      return await work(crowds);
    } finally {
      for (const crowd of crowds) crowd.drop();
      await Promise.all(servers.map((server) => server.stop()));
    }
  });
}

const prefixed = (prefix: string, rows: readonly Row[]): Row[] =>
  rows.map((row) => ({ ...row, name: `${prefix}: ${row.name}` }));

const fightRows = (frames: number, blows: number): Row[] => [
  { name: 'frames beside a foe', value: frames, unit: 'a second' },
  { name: 'blows that each gives or takes', value: blows, unit: 'a minute', least: FEWEST_BLOWS },
];

/** `idle` is the processor time of the same server with nobody on it. */
function rowsOf(mode: string, figures: Figures, idle: Figures): Row[] {
  const { time, size, meanSent, mostSent, orders, frames, framesInFight, blows } = figures;
  return [
    { name: 'processor time a player', value: (time - idle.time) / size, unit: 'ms/s' },
    { name: 'ticks late', value: figures.late, unit: '%' },
    { name: 'sent to each, mean', value: meanSent, unit: 'kB/s', target: 3 },
    { name: 'sent to each, most', value: mostSent, unit: 'kB/s', target: 3 },
    { name: 'orders from each', value: orders, unit: 'a second' },
    { name: 'frames to each', value: frames, unit: 'a second' },
    ...(mode === 'city' ? [] : fightRows(framesInFight, blows)),
  ];
}

async function benchMode(mode: string, crowds: readonly Crowd[], idle: readonly Figures[]): Promise<Row[]> {
  await all(crowds, (crowd) => crowd.gather(mode, Number(PLAYERS ?? 128)));
  console.error(`  ${mode}, with a load of ${loadavg()[0]!.toFixed(1)}`);
  if (mode === 'city') await letPlay(CLEARING);
  const still = mode === 'city' ? await all(crowds, (crowd) => crowd.measure(MEASURING)) : [];
  const busy = await play(crowds, SETTLING[mode]!);
  insist(
    [...still, ...busy].every(({ lost }) => lost === 0),
    'the players are not all there',
  );
  const timeOf = (figures: readonly Figures[], server: number): number => figures[server]!.time - idle[server]!.time;
  const [own, released] = busy.map((figures, server) => {
    const rows = rowsOf(mode, figures, idle[server]!);
    if (mode !== 'city') return rows;
    const value = (100 * timeOf(still, server)) / timeOf(busy, server);
    return [...rows, { name: 'a still player, against a walker', value, unit: '%', target: 15 }];
  });
  const beside = released && [
    ...prefixed('the release', released).map(({ name, value, unit }) => ({ name, value, unit })),
    { name: 'processor time, against the release', value: timeOf(busy, 0) / timeOf(busy, 1), unit: '×', target: 0.4 },
  ];
  return prefixed(`${MODES.get(mode).name}, ${busy[0]!.size}`, [...own!, ...(beside ?? [])]);
}

/** Each mode under one load. With RELEASE, the built release in that folder is put under the same load at the same time. */
export async function benchOnline(): Promise<Row[]> {
  const clients = RELEASE === undefined ? [OWN_CLIENT] : [OWN_CLIENT, await releasedClient(RELEASE)];
  return withCrowds(clients, async (crowds) => {
    await letPlay(2);
    const idle = await all(crowds, (crowd) => crowd.measure(MEASURING));
    const rows: Row[] = [{ name: 'An empty server', value: idle[0]!.time, unit: 'ms/s' }];
    for (const mode of modes) rows.push(...(await benchMode(mode, crowds, idle)));
    return rows;
  });
}

/** Plays a mode with more and more players, until the server no longer keeps time. */
async function breakMode(mode: string, crowd: Crowd): Promise<Row[]> {
  let held: Figures | undefined;
  let broken: Figures | undefined;
  for (let size = Number(PLAYERS ?? STEP); size <= MOST && !broken; size += STEP) {
    await crowd.gather(mode, size);
    const [figures] = (await play([crowd], SETTLING[mode]!)) as [Figures];
    const { late, lost, skipped, time, clients } = figures;
    console.error(`  ${mode}, ${figures.size} players: ${late.toFixed(1)}% of ticks late, ${Math.round(time)} ms/s`);
    if (late > 1 || lost > 0 || skipped > MOST_SKIPPED || clients > 95) broken = figures;
    else held = figures;
  }
  const describe = ({
    size,
    lost,
    late,
    skipped,
    framesInFight,
    blows,
    meanSent,
    mostSent,
    time,
    clients,
    megabytes,
  }: Figures): Row[] => [
    { name: 'players', value: size, unit: '' },
    { name: 'connections lost', value: lost, unit: '' },
    { name: 'ticks late', value: late, unit: '%' },
    { name: 'frames skipped', value: skipped, unit: '%' },
    ...(mode === 'city' ? [] : fightRows(framesInFight, blows)),
    { name: 'sent to each, mean', value: meanSent, unit: 'kB/s' },
    { name: 'sent to each, most', value: mostSent, unit: 'kB/s' },
    { name: "the server's core in use", value: time / 10, unit: '%' },
    { name: "the clients' core in use", value: clients, unit: '%' },
    { name: 'memory', value: megabytes, unit: 'MB' },
  ];
  const { name } = MODES.get(mode);
  return [
    ...(held ? prefixed(`${name} holds`, describe(held)) : []),
    ...(broken ? prefixed(`${name} breaks`, describe(broken)) : []),
  ];
}

export function benchCrowds(): Promise<Row[]> {
  return withCrowds([OWN_CLIENT], async ([crowd]) => {
    const rows: Row[] = [];
    for (const mode of modes) rows.push(...(await breakMode(mode, crowd!)));
    return rows;
  });
}
