import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..');

/** Runs a command line in the project's root, and ends this process if it fails. */
export function run(line) {
  const { status } = spawnSync(line, { cwd: root, stdio: 'inherit', shell: true });
  if (status !== 0) process.exit(status ?? 1);
}

/** When a file of the project last changed, or 0 if it is missing. */
export function changedAt(path) {
  const file = join(root, path);
  return existsSync(file) ? statSync(file).mtimeMs : 0;
}

export function installMissingPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  console.error('Installing packages…');
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error');
}
