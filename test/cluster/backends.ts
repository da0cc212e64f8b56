// A Redis and a PostgreSQL of the tests' own, which only this machine can reach.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { atEnd, scratchFolder, until } from '../server.ts';

const DEBIAN = '/usr/lib/postgresql';
const MISSING = 'The cluster tests need Redis and PostgreSQL. On Debian: apt-get install redis-server postgresql';

async function start(program, args, ready, options = {}) {
  const child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'C' } });
  await once(child, 'spawn').catch((cause) => Promise.reject(new Error(MISSING, { cause })));
  const closed = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  atEnd(() => (child.kill('SIGINT'), closed));
  await until(() => output.includes(ready) || child.exitCode !== null);
  if (!output.includes(ready)) throw new Error(`${program} did not start: ${output}`);
  return { closed };
}

export async function startRedis() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  await start('redis-server', ['--bind', '127.0.0.1', '--port', String(port), '--save', ''], 'Ready to accept');
  return `redis://127.0.0.1:${port}`;
}

/** Returns the URLs of as many empty databases as are asked for. */
export async function startPostgres(...names) {
  const version = existsSync(DEBIAN) && Math.max(...readdirSync(DEBIAN).map(Number));
  const program = (name) => (version ? join(DEBIAN, String(version), 'bin', name) : name);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const cwd = scratchFolder();
  const options = process.getuid() === 0 ? { cwd, uid: idOf('-u'), gid: idOf('-g') } : { cwd };
  if (options.uid) chownSync(cwd, options.uid, options.gid);
  const data = join(cwd, 'data');
  const init = await start(
    program('initdb'),
    ['-D', data, '-U', 'glyphbound', '-A', 'trust', '-E', 'UTF8', '-N'],
    'Success.',
    options,
  );
  await init.closed;
  await start(program('postgres'), ['-D', data, '-k', cwd, '-h', ''], 'ready to accept', options);
  return names.map((name) => {
    execFileSync(program('createdb'), ['-h', cwd, '-U', 'glyphbound', name]);
    return `postgres://glyphbound@/${name}?host=${cwd}`;
  });
}
