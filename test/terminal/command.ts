import { execFile, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Node's arguments for the built command. `npm test` builds it first. */
export const COMMAND = [fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url))];

/** Runs the built `glyphbound` to its end, with its input piped in. */
export function glyphbound(args, input = '') {
  return spawnSync(process.execPath, [...COMMAND, ...args], {
    input,
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 1 << 26,
  });
}

/** The reports of `glyphbound sim`, which plays three times as fast as the test runner does. */
export async function simulate(...args) {
  const { stdout } = await promisify(execFile)(process.execPath, [...COMMAND, 'sim', ...args.map(String), '--json']);
  return JSON.parse(stdout).runs;
}
