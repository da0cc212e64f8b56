// A link on loopback between a server and its PostgreSQL or Redis, which a test can break at a chosen byte.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { atEnd, until } from '../online/server.ts';

/** One connection. While it is stalled, what either end sends is kept, and so is its hanging up. */
class Line {
  /** What the server has sent since the trap was set. */
  heard = '';
  isAbandoned = false;
  private kept;

  constructor(near, far, onSending) {
    this.sockets = [near, far];
    near.on('data', (bytes) => onSending(this, bytes, () => this.pass(() => far.write(bytes))));
    far.on('data', (bytes) => this.pass(() => near.write(bytes)));
    near.on('close', () => ((this.isAbandoned = true), this.pass(() => far.end())));
    far.on('close', () => this.pass(() => near.end()));
    for (const socket of this.sockets) socket.setNoDelay().on('error', () => undefined);
  }

  pass(step) {
    if (this.kept) this.kept.push(step);
    else step();
  }

  stall() {
    this.kept ??= [];
  }

  resume() {
    const { kept = [] } = this;
    this.kept = undefined;
    for (const step of kept) step();
  }

  cut() {
    for (const socket of this.sockets) socket.destroy();
  }
}

export class Relay {
  private lines = new Set<Line>();
  private state = 'open';
  private trap;

  /** `service` is one of backends.ts. */
  static async to(service) {
    const relay = Object.assign(new Relay(), { service });
    const server = createServer((near) => relay.accept(near)).listen(0, '127.0.0.1');
    await once(server, 'listening');
    atEnd(() => (server.close(), relay.cut()));
    return Object.assign(relay, { port: server.address().port });
  }

  /** The same URL, by way of the relay. */
  carry(url) {
    return url.replace(`:${this.service.port}`, `:${this.port}`);
  }

  /** Nothing gets through, and nobody is told. */
  stall() {
    this.state = 'stalled';
    for (const line of this.lines) line.stall();
  }

  /** Every connection is reset, and so is each new one. */
  cut() {
    this.state = 'cut';
    for (const line of this.lines) line.cut();
    this.lines.clear();
  }

  /** As in a failover: today's connections never answer again, while new ones work. */
  forget() {
    for (const line of this.lines) line.stall();
    this.lines = new Set();
  }

  /** What was stalled now arrives, however late. */
  async mend() {
    this.trap = undefined;
    if (this.crashed) await this.crashed.then(() => this.service.start());
    [this.state, this.crashed] = ['open', undefined];
    for (const line of this.lines) line.resume();
  }

  /**
   * Breaks in one of three ways once a connection has sent what `pattern` matches. With `isDelivered`, the service gets
   * those last bytes and acts on them, and only its answer is lost. Resolves with the connection.
   */
  breakAt(pattern, way, isDelivered = false) {
    for (const line of this.lines) line.heard = '';
    return new Promise((resolve) => {
      this.trap = async (line, deliver) => {
        if (!pattern.test(line.heard)) return deliver();
        this.trap = undefined;
        if (isDelivered) deliver();
        this.stall();
        if (isDelivered) await once(line.sockets[1], 'data');
        else deliver();
        if (way === 'restart') await (this.crashed = this.service.crash());
        if (way !== 'stall') this.cut();
        resolve(line);
      };
    });
  }

  private accept(near) {
    if (this.state === 'cut') return near.destroy();
    const line = new Line(near, connect(this.service.port, '127.0.0.1'), (from, bytes, deliver) => {
      if (!this.trap) return deliver();
      from.heard += bytes.toString('latin1');
      this.trap(from, deliver);
    });
    if (this.state === 'stalled') line.stall();
    this.lines.add(line);
  }
}

export const WAYS = ['stall', 'cut', 'restart'];
const RECOVERY_MS = 15_000;

/** Mends the link, and fails unless `resume` is done within 15 seconds of the service's return. */
export async function mendAndResume(relay, resume) {
  await relay.mend();
  const start = performance.now();
  await resume();
  const took = performance.now() - start;
  if (took > RECOVERY_MS) throw new Error(`Play resumed only after ${Math.round(took)} ms`);
}

/** The server has hung up on a connection that did not answer. */
export const givenUp = (line) => until(() => line.isAbandoned);
