// Calls to a worker thread that fail, rather than hang, if it dies.
import { Worker, parentPort } from 'node:worker_threads';
import { expose, wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { builtPath } from './built.ts';

interface Served {
  answer(question: unknown): unknown;
  stop(): void;
}

/** A worker that starts when it is first asked, and again if it has died. */
export class WorkerClient<Question, Answer> {
  /** Its last worker died, and no other has answered since. */
  hasCrashed = false;
  private thread?: { readonly worker: Worker; readonly served: Remote<Served> };
  private readonly waiting = new Set<(error: Error) => void>();

  /** `entry` is one of tsdown.config.ts. */
  constructor(
    private readonly entry: string,
    private readonly workerData?: unknown,
  ) {}

  ask(question: Question): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      const answer = (this.thread ??= this.start()).served.answer(question) as Promise<Answer>;
      void answer.then(resolve, reject).then(() => this.waiting.delete(reject));
    });
  }

  /** The worker finishes what it was asked first: ending it inside a call of libsql's aborts the whole process. */
  async stop(): Promise<void> {
    const { thread } = this;
    if (!thread) return;
    void thread.served.stop();
    await new Promise((resolve) => thread.worker.once('exit', resolve));
  }

  private start(): NonNullable<typeof this.thread> {
    const worker = new Worker(builtPath(`node/${this.entry}.js`), { workerData: this.workerData, execArgv: [] });
    let fault = new Error('a worker has stopped');
    worker.on('message', () => (this.hasCrashed = false));
    worker.on('error', (error) => (fault = error));
    worker.on('exit', () => {
      this.thread = undefined;
      this.hasCrashed = true;
      for (const reject of this.waiting) reject(fault);
      this.waiting.clear();
    });
    return { worker, served: wrap<Served>(nodeEndpoint(worker)) };
  }
}

/** The worker's side. */
export function serveCalls(answer: (question: never) => unknown): void {
  expose({ answer, stop: () => parentPort!.close() }, nodeEndpoint(parentPort!));
}
