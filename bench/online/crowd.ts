import { stepsBetween } from '../../src/core/grid.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { MODES } from '../../src/games/adventure/chapters/modes.ts';
import type { MatchView } from '../../src/games/adventure/engine/modes/match-view.ts';
import type { ActorView } from '../../src/games/adventure/engine/view/view.ts';
import type { Link } from '../../src/online/net/link.ts';
import { TICKS_PER_FRAME } from '../../src/online/server/clock.ts';
import { insist, percentile } from '../row.ts';
import type { Client } from './client.ts';
import { Fighter } from './fighter.ts';
import { SLOWNESS, letPlay, type Server } from './server.ts';

/** The headers of WebSocket and Colyseus on each message. */
const FRAMING_BYTES = 6;

const FRAMES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_FRAME;

export interface Figures {
  readonly size: number;
  /** Those who have lost their connection, as they do when the server falls far behind. */
  readonly lost: number;
  /** The server's processor time, in milliseconds a second. */
  readonly time: number;
  /** The share of the ticks due that ended late or never ran, in percent. */
  readonly late: number;
  /** The share of the frames due that there was no time for, in percent. */
  readonly skipped: number;
  /** The share of a core that all the clients take, in percent. Near 100 they, and not the server, are the limit. */
  readonly clients: number;
  readonly megabytes: number;
  /** The rest are for each player: kB, frames and orders a second, and blows a minute. */
  readonly meanSent: number;
  readonly mostSent: number;
  readonly frames: number;
  /** While a foe stands beside it. */
  readonly framesInFight: number;
  readonly orders: number;
  readonly blows: number;
}

const isFoe = ({ side, role, mood, deadFor }: ActorView): boolean =>
  side === 'wild' && (role === 'hero' ? deadFor === undefined : mood === 'angry');

const isFighting = ({ actors, hero }: MatchView): boolean =>
  !hero.fate && actors.some((actor) => isFoe(actor) && stepsBetween(actor, hero) < 2);

/** One player's counts so far. */
class Tally {
  frames = 0;
  fightFrames = 0;
  fightTicks = 0;
  fighter?: Fighter;
  /** The tick from which it has been playing. */
  beganAt?: number;

  constructor(readonly link: Link) {
    let last = link.view;
    link.onFrame(({ view }) => {
      this.frames++;
      if (this.fighter && view.mode.phase !== 'gathering') this.beganAt ??= view.tick;
      if (isFighting(last) && view.tick > last.tick) {
        this.fightFrames++;
        this.fightTicks += view.tick - last.tick;
      }
      last = view;
    });
  }

  read(): Record<'bytes' | 'frames' | 'fightFrames' | 'fightTicks' | 'orders' | 'blows', number> {
    const { link, frames, fightFrames, fightTicks, fighter } = this;
    const [orders, blows] = [fighter?.orders ?? 0, fighter?.blows ?? 0];
    return { bytes: link.bytesReceived + FRAMING_BYTES * frames, frames, fightFrames, fightTicks, orders, blows };
  }
}

/** Guests who fill the rooms of one server, over real sockets. */
export class Crowd {
  private readonly tallies: Tally[] = [];

  constructor(
    private readonly client: Client,
    private readonly server: Server,
  ) {}

  get size(): number {
    return this.tallies.length;
  }

  /** Fills rooms until it is at least this large. Everyone stands still. */
  async gather(mode: string, size: number): Promise<void> {
    const rooms = Math.ceil((size - this.size) / MODES.get(mode).seats.most);
    // The City opens its own rooms, each when the last is full.
    if (mode === 'city') for (let room = 0; room < rooms; room++) await this.fillRoom(mode);
    else await Promise.all(Array.from({ length: rooms }, () => this.fillRoom(mode)));
  }

  /** Sets everyone going, and starts their matches. */
  play(): void {
    this.tallies.forEach((tally, index) => {
      const { link } = tally;
      tally.fighter = new Fighter(this.client, link, String(index));
      if (link.view.mode.phase === 'gathering' && link.view.mode.host === link.view.hero.id)
        link.send({ type: 'start' });
    });
  }

  /** Resolves once every match has been played for this long, by its own clock. */
  async playedFor(seconds: number): Promise<void> {
    const isYoung = ({ link, beganAt = Infinity }: Tally): boolean =>
      link.view.mode.phase !== 'over' && link.view.tick < beganAt + seconds * TICKS_PER_SECOND;
    while (this.tallies.some(isYoung)) {
      insist(
        this.tallies.every(({ link }) => link.status !== 'closed'),
        'a player has lost the connection',
      );
      await letPlay(0.2);
    }
  }

  drop(): void {
    for (const { link } of this.tallies) link.drop();
  }

  /** Resolves once their rooms have closed. */
  async leave(): Promise<void> {
    await Promise.all(this.tallies.splice(0).map(({ link }) => link.leave()));
    while ((await this.server.sample())('glyphbound_rooms') > 0) await letPlay(0.5);
  }

  async measure(seconds: number): Promise<Figures> {
    const sample = async (): Promise<[number, (name: string) => number, ReturnType<Tally['read']>[]]> => {
      const read = await this.server.sample();
      return [performance.now() / 1000 / SLOWNESS, read, this.tallies.map((tally) => tally.read())];
    };
    const [start, before, old] = await sample();
    const usage = process.cpuUsage();
    await letPlay(seconds);
    const { user, system } = process.cpuUsage(usage);
    const [end, after, counts] = await sample();
    const rateOf = (name: string): number => (after(name) - before(name)) / (end - start);
    const rates = (key: keyof ReturnType<Tally['read']>): number[] =>
      counts.map((count, index) => (count[key] - old[index]![key]) / (end - start));
    const mean = (key: Parameters<typeof rates>[0]): number => rates(key).reduce((sum, n) => sum + n, 0) / this.size;
    const inTime = rateOf('glyphbound_tick_seconds_count') - rateOf('glyphbound_late_ticks_total');
    return {
      size: this.size,
      lost: this.size - after('glyphbound_players'),
      time: 1000 * rateOf('process_cpu_seconds_total'),
      late: 100 * Math.max(0, 1 - inTime / (after('glyphbound_rooms') * TICKS_PER_SECOND)),
      skipped: (100 * rateOf('glyphbound_skipped_frames_total')) / (this.size * FRAMES_PER_SECOND),
      clients: (user + system) / (seconds * SLOWNESS) / 10_000,
      megabytes: after('process_resident_memory_bytes') / 1e6,
      meanSent: mean('bytes') / 1000,
      mostSent: percentile(rates('bytes'), 1) / 1000,
      frames: mean('frames'),
      framesInFight: (TICKS_PER_SECOND * mean('fightFrames')) / mean('fightTicks'),
      orders: mean('orders'),
      blows: 60 * mean('blows'),
    };
  }

  private async fillRoom(mode: string): Promise<void> {
    let room: string | undefined;
    for (let seat = 0; seat < MODES.get(mode).seats.most; seat++) {
      const connection = new this.client.Connection(this.server.url);
      const character = (await connection.guest()).characters[0]!.id;
      const wish = mode === 'city' ? { mode } : room === undefined ? { mode, open: 'private' as const } : { room };
      const link = await connection.join({ character, ...wish });
      room = link.room.id;
      this.tallies.push(new Tally(link));
    }
  }
}
