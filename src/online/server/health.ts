import { setTimeout as sleep } from 'node:timers/promises';
import { Mutex } from 'async-mutex';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { withDeadline } from './deadline.ts';
import type { Services } from './services.ts';
import { reasonOf } from './store/monitor.ts';
import { probe } from './store/probe.ts';

const ANSWER_MS = 3000;
/** Anyone may ask, and each check writes to disk, so checks are at least this far apart. */
const REST_MS = 200;

/** Whether what players do now could not be stored, as far as is known without asking the database. */
export function cannotStore({ store, runners }: Services): boolean {
  return store.monitor.damage !== undefined || [...runners].some(({ keeper }) => keeper.isFailing);
}

/** Answers `/healthz`: could a player join now, and be stored? */
export class Health {
  private readonly mutex = new Mutex();
  private next?: Promise<void>;
  private wasWell = true;

  constructor(
    private readonly services: Services,
    private readonly checkCluster?: () => Promise<void>,
  ) {}

  /** Rejects if not. The answer comes from a check that began after the question, shared by all who ask meanwhile. */
  check(): Promise<void> {
    if (!this.next) {
      this.next = this.mutex.runExclusive(() => {
        this.next = undefined;
        return this.examine();
      });
      void this.mutex.runExclusive(() => sleep(REST_MS));
    }
    return withDeadline(this.next, ANSWER_MS);
  }

  private async examine(): Promise<void> {
    const { store, maps, log } = this.services;
    try {
      const revival = maps.hasCrashed && maps.ask({ mode: CITY, seed: '', place: CITY });
      await withDeadline(Promise.all([probe(store), this.checkCluster?.(), revival]), ANSWER_MS);
      if (store.monitor.recentFault) throw store.monitor.recentFault;
      if (cannotStore(this.services)) throw new Error('a room cannot be stored');
      if (!this.wasWell) log.info('healthy again');
      this.wasWell = true;
    } catch (error) {
      if (this.wasWell) log.warn({ why: reasonOf(error) }, 'the health check fails');
      this.wasWell = false;
      throw error;
    }
  }
}
