import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const PACKAGES = 'docs/testing.md lists the packages that these tests need.';

/** The path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((folder) => join(folder, name))).find((each) => existsSync(each));
  if (!path) throw new Error(`${names[0]} is not installed. ${PACKAGES}`);
  return path;
}

/** Starts a program. `stop` ends it together with all that it has started. */
export function launch(name, args, options) {
  const child = spawn(findProgram(name), args, { stdio: 'ignore', detached: true, ...options });
  const exited = once(child, 'exit');
  const stop = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    await exited;
  };
  return { child, stop };
}

/** An X server with no monitor, on the first free display. It keeps its keyboard layout between clients. */
export async function virtualScreen() {
  const args = ['-displayfd', '1', '-screen', '0', '1280x900x24', '-nolisten', 'tcp', '-noreset'];
  const { child, stop } = launch('Xvfb', args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(child.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${String(number).trim()}` }, stop };
}
