import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { builtPath } from '../../online/server/built.ts';
import type { ServeOptions } from '../../online/server/services.ts';
import { announcement } from './announcement.ts';
import { example, wholeNumber } from './arguments.ts';
import { oneLine } from './output.ts';

/** Longer than the last store may take. */
const STOPPING_MS = 25_000;
/** SIGHUP comes when the terminal is closed, and SIGBREAK is Windows's Ctrl-Break. */
const STOP_SIGNALS = ['SIGTERM', 'SIGINT', 'SIGHUP', 'SIGBREAK'];

/** The flags that name a server's database. */
export function withDatabase(command: Command): Command {
  return command
    .option('--data <dir>', 'folder of the embedded database; solo games are saved in the browser', 'glyphbound-data')
    .addOption(new Option('--database <url>', 'a PostgreSQL database to use in its place').env('GLYPHBOUND_DATABASE'));
}

function address(text: string): string {
  if (/^([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w-]+)*$/i.test(text)) return text;
  throw new InvalidArgumentError('Expected a host and port with no scheme, such as play.example.org:4370.');
}

function origins(text: string, others: string[] = []): string[] {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return [...others, new URL(text).origin];
  throw new InvalidArgumentError('Expected the address of a page, such as https://example.org.');
}

/** Reads a flag's value as one line of text. */
function line(most: number): (text: string) => string {
  return (given) => {
    const text = given.replace(/[\p{C}\s]+/gu, ' ').trim();
    if (/[^\s-]/.test(text) && Array.from(text).length <= most) return text;
    throw new InvalidArgumentError(`Expected 1 to ${most} characters.`);
  };
}

async function run(flags: Omit<ServeOptions, 'folder'>): Promise<void> {
  // Node would take an empty host to mean every address.
  if (flags.host.trim() === '') throw new Error('--host needs an address, such as 127.0.0.1.');
  if (flags.redis !== undefined && flags.database === undefined)
    throw new Error('--redis needs --database, which the processes share too.');
  if (flags.redis !== undefined && flags.publicAddress === undefined && ['0.0.0.0', '::'].includes(flags.host))
    throw new Error('--redis needs --public-address, at which players reach this process.');
  // This file sits two folders below the package's root, both as source and when built.
  const folder = builtPath('web');
  if (!existsSync(folder)) throw new Error('The page is not built. Run "npm run build" first.');

  // Sockets and workers would keep a failed server alive.
  const fail = (error: unknown): never => {
    process.stderr.write(oneLine((error as Error).message));
    process.exit(1);
  };
  // Play goes on when nothing can be printed: the terminal has closed, or the log's disk is full.
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => undefined);

  // A server collects a little garbage many times a second, and helper threads for that cost more time than they save.
  setFlagsFromString('--no-parallel-scavenge');
  const { serve } = await import('../../online/server/serve.ts');
  const { sites, newDatabase, openLog, stop } = await serve({ ...flags, folder }, fail).catch(fail);
  let stopping: Promise<never> | undefined;
  const onSignal = (): void => {
    setTimeout(() => fail(new Error('The server could not store everything in time.')), STOPPING_MS);
    stopping ??= stop().then(() => process.exit(0), fail);
  };
  for (const signal of STOP_SIGNALS) process.on(signal, onSignal);
  // Windows cannot send a signal, so process managers such as PM2 send this message there.
  process.on('message', (message) => message === 'shutdown' && onSignal());
  console.log(announcement(sites, { ...flags, newDatabase }, process.stdout.isTTY));
  openLog();
}

export function define(command: Command): void {
  command
    .option('--host <host>', 'address to listen on; 0.0.0.0 lets in the rest of your network', '127.0.0.1')
    .option('--port <port>', 'port to listen on; 0 picks a free one', wholeNumber(0, 65535), 4370);
  withDatabase(command)
    .option(
      '--backups <count>',
      'daily backups of the embedded database to keep; 0 makes none',
      wholeNumber(0, 1000),
      5,
    )
    .option('--name <name>', "the server's name, which the lobby shows", line(24))
    .option('--greeting <text>', 'a line for all who come', line(200))
    .addOption(
      new Option('--join-code <code>', 'close the server to all who lack this code')
        .env('GLYPHBOUND_JOIN_CODE')
        .argParser(line(64)),
    )
    .option('--no-guests', 'let only members play')
    .option('--no-registration', 'take no new accounts')
    .option('--no-chat', 'allow only the set phrases')
    .addOption(
      new Option('--redis <url>', 'a Redis server, through which processes share their rooms').env('GLYPHBOUND_REDIS'),
    )
    .option('--public-address <host:port>', 'where players reach this process, if not at its host and port', address)
    .option('--origin <url>', 'a page elsewhere that may play here; may be repeated', origins)
    .option('--trust-proxy <count>', 'proxies in front whose X-Forwarded-For is believed', wholeNumber(0, 9), 0)
    .option('--max-players <count>', 'most people and bots in play at once', wholeNumber(1, 1e6), 512)
    .option('--per-address <count>', 'most people and bots in play from one address', wholeNumber(1, 1e6), 32)
    .option('--metrics-port <port>', 'serve Prometheus metrics on this port of 127.0.0.1', wholeNumber(0, 65535))
    .addOption(
      new Option('--log-level <level>', 'how much to log on stderr')
        .choices(['debug', 'info', 'warn', 'error', 'silent'])
        .default('info'),
    )
    .addHelpText('after', example('serve --host 0.0.0.0 --port 8080'))
    .action(run);
}
