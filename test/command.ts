import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Node's arguments for the built command. `npm test` builds it first. */
export const COMMAND = [fileURLToPath(new URL('../dist/node/cli.js', import.meta.url))];

/** Runs the built `glyphbound` to its end, with its input piped in. */
export function glyphbound(args, input = '') {
  return spawnSync(process.execPath, [...COMMAND, ...args], {
    input,
    encoding: 'utf8',
    timeout: 100_000,
    maxBuffer: 1 << 26,
  });
}
