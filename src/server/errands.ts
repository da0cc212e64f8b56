// Calls to a worker thread, as promises.
import { Worker, parentPort } from 'node:worker_threads';
import { giveWay } from './priority.ts';

type Reply<Answer> = { id: number; answer: Answer } | { id: number; fault: string };

/** A worker that starts when it is first asked, and again if it has died. */
export class Errands<Question, Answer> {
  private worker?: Worker;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: Reply<Answer>) => void>();

  /** `entry` is one of tsdown.config.ts. */
  constructor(
    private readonly entry: string,
    private readonly workerData?: unknown,
  ) {}

  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const id = ++this.lastId;
      (this.worker ??= this.start()).postMessage({ id, question });
      this.waiting.set(id, (reply) => {
        this.waiting.delete(id);
        if ('fault' in reply) reject(new Error(reply.fault));
        else resolve(reply.answer);
      });
    });
  }

  async stop(): Promise<void> {
    await this.worker?.terminate();
  }

  private start(): Worker {
    // This file sits two folders below the package's root, both as source and when built.
    const worker = new Worker(new URL(`../../dist/node/${this.entry}.js`, import.meta.url), {
      workerData: this.workerData,
      execArgv: [],
    });
    let fault = 'a worker has stopped';
    worker.on('message', (reply: Reply<Answer>) => this.waiting.get(reply.id)?.(reply));
    worker.on('error', (error) => (fault = error.message));
    worker.on('exit', () => {
      this.worker = undefined;
      for (const [id, settle] of this.waiting) settle({ id, fault });
    });
    return worker;
  }
}

/** The worker's side. */
export function runErrands(answer: (question: never) => unknown): void {
  giveWay();
  parentPort!.on('message', ({ id, question }: { id: number; question: never }) => {
    try {
      parentPort!.postMessage({ id, answer: answer(question) });
    } catch (error) {
      parentPort!.postMessage({ id, fault: (error as Error).message });
    }
  });
}
