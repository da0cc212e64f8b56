// Spreads runs over the cores. A worker whose bot hangs or exits is replaced, and only that run is lost.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { PULSE, tooSlow, type Job, type Played } from './job.ts';

const WATCH_MS = 50;

class Lane {
  private worker?: Worker;
  private readonly pulse = new Int32Array(new SharedArrayBuffer(4 * Object.keys(PULSE).length));

  play(job: Job): Promise<Played> {
    const { pulse } = this;
    const worker = (this.worker ??= this.start());
    pulse.fill(0);
    let watch: NodeJS.Timeout | undefined;
    return new Promise<Played>((resolve, reject) => {
      const lose = (cause: string): void => {
        resolve({
          report: { outcome: 'lost', ticks: pulse[PULSE.ticks]!, deaths: pulse[PULSE.deaths]!, hash: '', cause },
        });
        this.close();
      };
      const blame = (cause: string, error: Error): void => ('module' in job.player ? lose(cause) : reject(error));
      let [calls, since] = [0, performance.now()];
      watch = setInterval(() => {
        if (pulse[PULSE.calls] !== calls || pulse[PULSE.isInBot] === 0)
          [calls, since] = [pulse[PULSE.calls]!, performance.now()];
        else if (performance.now() - since > job.patience) lose(tooSlow(job.patience));
      }, WATCH_MS);
      worker.on('message', (answer: Played | { fault: string }) => {
        const about = 'module' in job.player ? 'The bot cannot be used. ' : '';
        if ('fault' in answer) reject(new Error(about + answer.fault));
        else resolve(answer);
      });
      worker.on('error', (error: Error) => blame(`It threw: ${error.message}`, error));
      worker.on('exit', (code) => blame(`It exited, with the code ${code}.`, new Error('A worker has stopped.')));
      worker.postMessage(job);
    }).finally(() => {
      clearInterval(watch);
      for (const event of ['message', 'error', 'exit']) worker.removeAllListeners(event);
      // A bot's timer may still throw between two runs.
      worker.on('error', () => this.worker === worker && this.close());
    });
  }

  close(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = new Worker(new URL('sim-worker.js', import.meta.url), { workerData: this.pulse, stdout: true });
    // What a bot prints must not mix with the report.
    worker.stdout.on('data', (text: Buffer) => process.stderr.write(text));
    return worker;
  }
}

/** Plays jobs by their numbers, and hands each result over as it comes. */
export async function playAll(
  count: number,
  jobAt: (index: number) => Job,
  keep: (played: Played, index: number) => void,
): Promise<void> {
  const lanes = Array.from({ length: Math.min(count, availableParallelism()) }, () => new Lane());
  let next = 0;
  const work = async (lane: Lane): Promise<void> => {
    for (let index = next++; index < count; index = next++) keep(await lane.play(jobAt(index)), index);
  };
  try {
    await Promise.all(lanes.map(work));
  } finally {
    next = count;
    for (const lane of lanes) lane.close();
  }
}
