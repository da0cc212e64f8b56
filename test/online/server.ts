// Real servers on loopback, and players who reach them over real sockets.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inflateSync } from 'node:zlib';
import { sql } from 'kysely';
import { afterAll, onTestFinished } from 'vitest';
import { stepsBetween } from '../../src/core/grid.ts';
import { Connection } from '../../src/online/net/connection.ts';
import { openExisting } from '../../src/online/server/store/open.ts';
import { COMMAND } from '../terminal/command.ts';

export const PASSWORD = 'a long password';

/** What is made in a test ends with it. What is made at the top of a file ends with the file. */
export function atEnd(cleanUp) {
  try {
    onTestFinished(cleanUp);
  } catch {
    afterAll(cleanUp);
  }
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'glyphbound-'));
  atEnd(() => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Starts the built `glyphbound serve`. `stderr` may be an open file, in place of the log that is kept. */
export async function startServer({
  data = scratchFolder(),
  port = 0,
  flags = [],
  launcher = [],
  stderr = 'pipe',
} = {}) {
  const [program, ...args] = [...launcher, process.execPath, ...COMMAND];
  const stdio = ['ignore', 'pipe', stderr, 'ipc'];
  const child = spawn(program, [...args, 'serve', '--port', String(port), '--data', data, ...flags], { stdio });
  const exited = once(child, 'close').then(([code]) => code);
  let log = '';
  child.stderr?.on('data', (chunk) => (log += chunk));
  /** Resolves with the exit code. Windows has no SIGTERM that a process can hear, so there it gets the message that stands for one. */
  const kill = (signal = 'SIGKILL') => {
    if (signal === 'SIGTERM' && process.platform === 'win32') child.send('shutdown');
    else child.kill(signal);
    return exited;
  };
  atEnd(() => kill());
  const said = String(await Promise.race([once(child.stdout, 'data'), exited]));
  const url = /http:\S+/.exec(said)?.[0];
  if (!url) throw new Error(`The server did not start: ${log}`);
  return { url, data, port: Number(new URL(url).port), child, said, exited, kill, log: () => log };
}

/** Runs an operator's command. Waiting in one turn would let the server close kept-alive sockets unnoticed. */
export function operate(...args) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...COMMAND, ...args], (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).status;

/** Moves every time in a database, as if its clock had jumped the other way. */
export async function jumpClock(options, milliseconds) {
  const { db } = await openExisting(options, { anyFormat: true });
  const times = (await db.introspection.getTables()).flatMap(({ name: table, columns }) =>
    columns.filter(({ name }) => /_(at|until)$/.test(name)).map(({ name }) => [sql.table(table), sql.ref(name)]),
  );
  await db.transaction().execute(async (within) => {
    for (const [table, time] of times)
      await sql`update ${table} set ${time} = ${time} - ${milliseconds} where ${time} > 0`.execute(within);
  });
  await db.destroy();
}

/** Those of some texts that are in any cell of a database, also where it is deflated. */
export async function tracesIn(options, texts) {
  const { db } = await openExisting(options);
  let all = '';
  for (const { name } of await db.introspection.getTables()) {
    for (const row of await db.selectFrom(name).selectAll().execute()) {
      for (const cell of Object.values(row))
        all += cell instanceof Uint8Array ? Buffer.from(name === 'chunks' ? inflateSync(cell) : cell) : cell;
    }
  }
  await db.destroy();
  return texts.filter((text) => all.includes(text));
}

/** A hero's place, and where the halo nearest to it stands, which depends on the seed. Some seeds have two in sight. */
export const landOf = ({ view: { zone, props, hero } }) => {
  const halos = props.filter(({ kind }) => kind === 'halo');
  const [{ x, y }] = halos.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
  return [zone.id, x, y];
};

/** Polls until there is an answer, and returns it. */
export async function until(ask, seconds = 40) {
  for (const deadline = Date.now() + seconds * 1000; Date.now() < deadline;) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 10));
  }
  throw new Error(`Waited in vain for ${ask}`);
}

/** Someone online, with all that their links have heard. */
export class Person {
  link;
  profile;
  events = [];
  chat = [];
  refusals = [];
  notices = [];

  constructor(url, token?) {
    this.connection = new Connection(url, token);
    atEnd(() => this.link?.drop());
  }

  /** With a name, a member. Both have a Scout. */
  static async arrive(url, name?) {
    const person = new Person(url);
    person.profile = await person.connection.guest();
    if (name) person.profile = await person.connection.register(name, PASSWORD);
    return person;
  }

  /** The same account, in another window. */
  again(url = this.connection.url) {
    return Object.assign(new Person(url, this.connection.token), { profile: this.profile });
  }

  get view() {
    return this.link.view;
  }

  get detail() {
    return this.view.mode.detail;
  }

  async join(request = {}) {
    this.link = await this.connection.join({ character: this.profile.characters[0].id, ...request });
    const hear = ({ events, chat, refusals }) => {
      this.events.push(...events);
      this.chat.push(...chat);
      this.refusals.push(...refusals);
    };
    hear(this.link.frame);
    this.link.onFrame(hear);
    this.link.onNotice((notice) => this.notices.push(notice));
    return this;
  }

  /** Resolves once the view shows the answer, with the reason if it was refused. */
  async try(command) {
    const { link } = this;
    this.refusals.length = 0;
    const seq = link.send(command);
    if (seq === undefined) return 'There is no connection.';
    await until(() => link.status === 'closed' || !link.pending.some((each) => each.seq === seq));
    return this.refusals.find((each) => each.seq === seq)?.reason;
  }

  async do(command) {
    const reason = await this.try(command);
    if (reason) throw new Error(`${command.type} was refused: ${reason}`);
  }

  /** Lets a bot play this seat, from the frames alone. */
  playAs(bot) {
    const { link } = this;
    link.onFrame(({ view }) => {
      const command = link.pending.length === 0 && bot.act(view, () => []);
      if (command) link.send(command);
    });
  }

  count(item) {
    const { purse, bag } = this.view.hero;
    return bag.reduce((sum, stack) => sum + (stack.item === item ? stack.count : 0), purse[item] ?? 0);
  }

  timesTold(text) {
    return this.events.filter((event) => event.text === text).length;
  }
}

/** Takes a trade up to the point where only the second acceptance is missing, and returns that command. */
export async function haggle(a, b, offerOfA, offerOfB = {}) {
  await a.do({ type: 'trade-ask', hero: b.view.hero.id });
  await b.do({ type: 'trade-ask', hero: a.view.hero.id });
  await a.do({ type: 'trade-offer', stacks: [], coins: 0, ...offerOfA });
  await b.do({ type: 'trade-offer', stacks: [], coins: 0, ...offerOfB });
  const accept = { type: 'trade-accept', version: b.detail.trade.version };
  await a.do(accept);
  return accept;
}
