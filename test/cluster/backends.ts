// A Redis and a PostgreSQL of the tests' own, which only this machine can reach.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { atEnd, scratchFolder, until } from '../online/server.ts';

const DEBIAN = '/usr/lib/postgresql';
const MISSING =
  'The cluster tests need Redis, PostgreSQL and Caddy. On Debian: apt-get install redis-server postgresql caddy';

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** Runs a program until it prints `ready`. `crash` ends it with no chance to tidy up, and `start` runs it again. */
async function service(program, args, ready, { crashSignal = 'SIGKILL', ...options } = {}) {
  let child, closed;
  const crash = () => (child.kill(crashSignal), closed);
  const start = async () => {
    child = spawn(program, args, { ...options, env: { ...process.env, LC_ALL: 'C', ...options.env } });
    await once(child, 'spawn').catch((cause) => Promise.reject(new Error(MISSING, { cause })));
    closed = once(child, 'close');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
    await until(() => output.includes(ready) || child.exitCode !== null);
    if (!output.includes(ready)) throw new Error(`${program} did not start: ${output}`);
  };
  atEnd(crash);
  await start();
  return { crash, start };
}

/** It keeps nothing on disk, so a restart empties it. */
export async function startRedis() {
  const port = await freePort();
  const args = ['--bind', '127.0.0.1', '--port', String(port), '--save', ''];
  return { ...(await service('redis-server', args, 'Ready to accept')), port, url: `redis://127.0.0.1:${port}` };
}

/** Serves these sites on loopback alone, and asks nobody for a certificate. */
export function startCaddy(sites, cwd = scratchFolder()) {
  writeFileSync(join(cwd, 'Caddyfile'), `{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n${sites}\n`);
  const env = { XDG_CONFIG_HOME: cwd, XDG_DATA_HOME: cwd };
  return service('caddy', ['run'], 'serving initial configuration', { cwd, env });
}

/** `create` makes a database, empty or from a dump, and returns its URL. With `tls`, it offers a certificate that it has signed itself. */
export async function startPostgres({ tls = false } = {}) {
  const version = existsSync(DEBIAN) && Math.max(...readdirSync(DEBIAN).map(Number));
  const program = (name) => (version ? join(DEBIAN, String(version), 'bin', name) : name);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody']));
  const cwd = scratchFolder();
  const options = process.getuid() === 0 ? { cwd, uid: idOf('-u'), gid: idOf('-g') } : { cwd };
  if (options.uid) chownSync(cwd, options.uid, options.gid);
  const run = (file, line, input?) => {
    try {
      execFileSync(file, line.split(' '), { ...options, input, stdio: 'pipe', env: { ...process.env, LC_ALL: 'C' } });
    } catch (cause) {
      throw cause.code === 'ENOENT' ? new Error(MISSING, { cause }) : cause;
    }
  };
  run(program('initdb'), '-D data -U glyphbound -A trust -E UTF8 -N');
  if (tls)
    run('openssl', 'req -x509 -nodes -subj /CN=test -newkey rsa:2048 -keyout data/server.key -out data/server.crt');
  const port = await freePort();
  const args = ['-D', 'data', '-k', cwd, '-h', '127.0.0.1', '-p', String(port), ...(tls ? ['-l'] : [])];
  // SIGQUIT ends every process of it at once, and the next start recovers from its log.
  const running = await service(program('postgres'), args, 'ready to accept', { ...options, crashSignal: 'SIGQUIT' });
  const create = (name, dump?) => {
    const as = `-h 127.0.0.1 -p ${port} -U glyphbound`;
    run(program('createdb'), `${as} ${name}`);
    if (dump) run(program('pg_restore'), `${as} -d ${name}`, dump);
    return `postgres://glyphbound@127.0.0.1:${port}/${name}`;
  };
  return { ...running, port, create, certificate: join(cwd, 'data', 'server.crt') };
}
