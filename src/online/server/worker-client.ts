// Calls to a worker thread, as promises.
import { Worker, parentPort } from 'node:worker_threads';
import { giveWay } from './priority.ts';
import { builtPath } from './built.ts';

type Reply<Answer> = { id: number; answer: Answer } | { id: number; fault: string };

/** A worker that starts when it is first asked, and again if it has died. */
export class WorkerClient<Question, Answer> {
  /** Its last worker died, and no other has answered since. */
  hasCrashed = false;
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

  /** The worker finishes what it was asked first: ending it inside a call of libsql's aborts the whole process. */
  async stop(): Promise<void> {
    const { worker } = this;
    if (worker) await new Promise((resolve) => worker.once('exit', resolve).postMessage(null));
  }

  private start(): Worker {
    const worker = new Worker(builtPath(`node/${this.entry}.js`), {
      workerData: this.workerData,
      execArgv: [],
    });
    let fault = 'a worker has stopped';
    worker.on('message', (reply: Reply<Answer>) => {
      this.hasCrashed = false;
      this.waiting.get(reply.id)?.(reply);
    });
    worker.on('error', (error) => (fault = error.message));
    worker.on('exit', () => {
      this.worker = undefined;
      this.hasCrashed = true;
      for (const [id, settle] of this.waiting) settle({ id, fault });
    });
    return worker;
  }
}

/** The worker's side. */
export function serveCalls(answer: (question: never) => unknown): void {
  giveWay();
  parentPort!.on('message', (call: { id: number; question: never } | null) => {
    if (!call) {
      parentPort!.close();
      return;
    }
    const { id, question } = call;
    try {
      parentPort!.postMessage({ id, answer: answer(question) });
    } catch (error) {
      parentPort!.postMessage({ id, fault: (error as Error).message });
    }
  });
}
