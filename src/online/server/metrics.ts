import { createServer, type Server } from 'node:http';
import { Counter, Gauge, Histogram, Registry, collectDefaultMetrics } from 'prom-client';
import type { MatchRunner } from './rooms/match-runner.ts';

/** What a process counts, in Prometheus's format. */
export class Metrics {
  private readonly registry = new Registry();
  readonly sent = new Counter(this.named('sent_bytes_total', 'Bytes of frames sent'));
  readonly skippedFrames = new Counter(this.named('skipped_frames_total', 'Frames that there was no time for'));
  readonly stoppedRooms = new Counter(this.named('stopped_rooms_total', 'Rooms that a fault has stopped'));
  readonly refusals = new Counter({ ...this.named('refusals_total', 'Requests refused'), labelNames: ['fault'] });
  readonly commits = new Histogram(this.named('commit_seconds', 'Time until a room is stored'));
  private readonly lateTicks = new Counter(
    this.named('late_ticks_total', 'Ticks that ended after the next frame was due'),
  );
  private readonly ticks = new Histogram({
    ...this.named('tick_seconds', "Time of one room's tick, without its frames"),
    buckets: [0.0005, 0.001, 0.002, 0.004, 0.008, 0.016, 0.033, 0.1],
  });

  constructor(runners: ReadonlySet<MatchRunner>) {
    const gauge = (name: string, help: string, count: (runner: MatchRunner) => number): Gauge =>
      new Gauge({
        ...this.named(name, help),
        collect() {
          this.set([...runners].reduce((sum, runner) => sum + count(runner), 0));
        },
      });
    gauge('rooms', 'Open rooms', () => 1);
    gauge('players', 'People in seats', ({ players }) => players.size);
    gauge('bots', 'Bots in seats', ({ bots }) => bots.count);
  }

  ticked(milliseconds: number, isLate: boolean): void {
    this.ticks.observe(milliseconds / 1000);
    if (isLate) this.lateTicks.inc();
  }

  /** A server of its own, so that the game's port never shows them. */
  server(): Server {
    const { registry } = this;
    collectDefaultMetrics({ register: registry });
    return createServer((request, response) => {
      if (request.url !== '/metrics') response.writeHead(404).end();
      else void registry.metrics().then((text) => response.setHeader('Content-Type', registry.contentType).end(text));
    });
  }

  private named(name: string, help: string): { name: string; help: string; registers: Registry[] } {
    return { name: `glyphbound_${name}`, help, registers: [this.registry] };
  }
}
