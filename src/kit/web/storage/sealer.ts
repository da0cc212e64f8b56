import { wrap, type Remote } from 'comlink';
import type { Chunks } from '../../../core/game.ts';
import { seal, type Snapshot } from '../../../core/run/seal.ts';
import type { SealChanges } from './sealer.worker.ts';

/** Compresses one snapshot at a time off the main thread, so that saving drops no frame. */
export class Sealer {
  private worker?: Worker;
  private sealChanges?: Remote<SealChanges>;
  private isBroken = false;
  private sent: Chunks = {};
  private abandon?: () => void;

  async seal(snapshot: Snapshot): Promise<Uint8Array> {
    try {
      if (!this.isBroken) return await this.ask(snapshot);
    } catch {
      // A late frame is better than no save.
      this.isBroken = true;
    }
    return seal(snapshot);
  }

  /** A snapshot that the worker has not finished is sealed here instead, so that no caller waits for ever. */
  stop(): void {
    this.isBroken = true;
    this.worker?.terminate();
    this.abandon?.();
  }

  private ask(snapshot: Snapshot): Promise<Uint8Array> {
    const worker = (this.worker ??= new Worker(new URL('./sealer.worker.ts', import.meta.url), { type: 'module' }));
    const changes = Object.entries(snapshot.chunks).map(
      ([name, bytes]) => [name, bytes === this.sent[name] ? null : bytes] as const,
    );
    this.sent = snapshot.chunks;
    return new Promise((resolve, reject) => {
      worker.onerror = worker.onmessageerror = this.abandon = () => reject(new Error('The worker failed.'));
      (this.sealChanges ??= wrap<SealChanges>(worker))({ ...snapshot, chunks: Object.fromEntries(changes) }).then(
        resolve,
        reject,
      );
    });
  }
}
