import { OnlineError } from '../net/faults.ts';

/** A bucket of tokens. It allows a burst, so that what a bad network has bunched up is not taken for a flood. */
export class Allowance {
  private left: number;
  private at = performance.now();

  constructor(
    private readonly burst: number,
    private readonly perSecond: number,
  ) {
    this.left = burst;
  }

  get isFull(): boolean {
    return this.refilled() === this.burst;
  }

  take(): boolean {
    if (this.refilled() < 1) return false;
    this.left--;
    return true;
  }

  giveBack(): void {
    this.left++;
  }

  private refilled(): number {
    const now = performance.now();
    this.left = Math.min(this.burst, this.left + ((now - this.at) / 1000) * this.perSecond);
    this.at = now;
    return this.left;
  }
}

const MOST_KEYS = 50_000;

/** An allowance of `count` in `seconds` for each address or account. */
export class Allowances {
  private readonly byKey = new Map<string, Allowance>();

  constructor(
    private readonly count: number,
    private readonly seconds: number,
    private readonly refusal?: string,
  ) {}

  /** Throws if the key has used it up. */
  spend(key: string): Allowance {
    const allowance = this.byKey.get(key) ?? new Allowance(this.count, this.count / this.seconds);
    // Set anew, so that the first key is always the one that has been idle the longest.
    this.byKey.delete(key);
    for (const [oldest, idle] of this.byKey) {
      if (!idle.isFull && this.byKey.size < MOST_KEYS) break;
      this.byKey.delete(oldest);
    }
    this.byKey.set(key, allowance);
    if (!allowance.take()) throw new OnlineError('too-fast', this.refusal);
    return allowance;
  }
}
