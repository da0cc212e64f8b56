/** The database could not be reached or could not write. The query was sound, and may succeed later. */
export class StorageError extends Error {
  override name = 'StorageError';
  declare readonly cause: Error;
}

/** Some errors of sockets have only a code. */
export function reasonOf(error: unknown): string {
  const { message, code = 'no reason was given' } = (
    error instanceof StorageError ? error.cause : error
  ) as NodeJS.ErrnoException;
  return message || code;
}

const LONG_JOB_MS = 600_000;
/** On a full disk a small write may succeed between two that fail, so a fault counts for this long. */
const FAULT_LASTS_MS = 3000;

/** Holds a database's time limit, and remembers its faults. */
export class Monitor {
  /** The fault that showed the database to be damaged. Time does not mend that. */
  damage?: StorageError;
  onFault?: (fault: StorageError) => void;
  private last?: { fault: StorageError; at: number };
  private longJobs = 0;

  /** `place` completes "the database ...". It is never a URL, which may hold a password. */
  constructor(
    readonly place: string,
    private readonly usualLimitMs: number,
  ) {}

  /** How long one query may take. */
  get limitMs(): number {
    return this.longJobs > 0 ? LONG_JOB_MS : this.usualLimitMs;
  }

  get recentFault(): StorageError | undefined {
    const { damage, last } = this;
    return damage ?? (last && performance.now() - last.at < FAULT_LASTS_MS ? last.fault : undefined);
  }

  /** For work on the whole database, which takes time in proportion to its size. */
  async longJob<T>(job: () => Promise<T>): Promise<T> {
    this.longJobs++;
    return job().finally(() => this.longJobs--);
  }

  /** Returns the error to throw. */
  report(cause: unknown, { isDamage = false } = {}): StorageError {
    const fault = new StorageError(`Storage has failed ${this.place}: ${reasonOf(cause)}.`, { cause });
    this.last = { fault, at: performance.now() };
    if (isDamage) this.damage = fault;
    this.onFault?.(fault);
    return fault;
  }
}
