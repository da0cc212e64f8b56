import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';

export interface Server {
  readonly url: string;
  /** Reads all its metrics, and returns a way to look one up. */
  sample(): Promise<(name: string) => number>;
  stop(): Promise<void>;
}

/** How many seconds of the wall clock a second of play takes. Above 3, clients give up between heartbeats. */
export const SLOWNESS = Number(process.env.SLOW ?? 1);

export const letPlay = (seconds: number): Promise<void> => sleep(seconds * SLOWNESS * 1000);

const lastCore = availableParallelism() - 1;

function holdClientsTo(cores: string): boolean {
  return spawnSync('taskset', ['--all-tasks', '--pid', '--cpu-list', cores, String(process.pid)]).status === 0;
}

/** Keeps the first core for servers while `work` runs. Left free, the clients are woken there by each frame, and take its time. */
export async function withServerCore<T>(work: (launcher: readonly string[]) => Promise<T>): Promise<T> {
  const canPin = SLOWNESS === 1 && lastCore > 0 && holdClientsTo(`1-${lastCore}`);
  console.error(
    canPin
      ? '  with each server held to one core'
      : '  not held to one core: that takes taskset, two cores and full speed',
  );
  try {
    return await work(canPin ? ['taskset', '-c', '0'] : []);
  } finally {
    if (canPin) holdClientsTo(`0-${lastCore}`);
  }
}

/** The first address on loopback that is printed. */
function urlOn(output: NodeJS.ReadableStream): Promise<string> {
  return new Promise((found) => {
    output.on('data', (chunk) => {
      const [url] = /http:\/\/127[\w/.:]+/.exec(String(chunk)) ?? [];
      if (url) found(url);
    });
  });
}

/** Starts the built server of a checkout on a new database. */
export async function startServer(folder: string, launcher: readonly string[]): Promise<Server> {
  const data = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  const flags = `--port 0 --metrics-port 0 --max-players 9999 --per-address 9999`.split(' ');
  const preload = SLOWNESS === 1 ? [] : ['--import', pathToFileURL(resolve('bench/online/slow-motion.js')).href];
  const [program, ...args] = [...launcher, process.execPath, ...preload, join(folder, 'dist/node/cli.js'), 'serve'];
  const child = spawn(program, [...args, ...flags, '--data', data]);
  const closed = once(child, 'close');
  const failed = closed.then(() => Promise.reject(new Error(`The server in ${folder} has stopped. Is it built?`)));
  const [url, metricsUrl] = await Promise.race([Promise.all([urlOn(child.stdout), urlOn(child.stderr)]), failed]);
  return {
    url,
    async sample() {
      const text = await (await fetch(metricsUrl)).text();
      return (name) => Number(new RegExp(`^${name} (.*)$`, 'm').exec(text)?.[1]);
    },
    async stop() {
      child.kill();
      await closed;
      rmSync(data, { recursive: true });
    },
  };
}
