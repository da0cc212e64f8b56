import { seconds } from '../../core/time.ts';
import type { ChatLine } from '../net/frame.ts';

export interface Said extends ChatLine {
  readonly id: number;
  readonly at: number;
}

const MOST_KEPT = 100;
const MOST_RECENT = 4;
const RECENT_TICKS = seconds(10);

/** The newest lines that have so many letters in all. The very newest is there however long it is. */
export function newestOf(lines: readonly Said[], letters: number): readonly Said[] {
  const tooOld = lines.findLastIndex(({ name, text }) => (letters -= name.length + text.length) < 0);
  return lines.slice(Math.min(tooOld + 1, lines.length - 1));
}

/** What has been said in a room. Each list is a new array after a change. */
export class Talk {
  all: readonly Said[] = [];
  recent: readonly Said[] = [];
  /** What the player has typed, and not yet sent. */
  draft = '';
  private count = 0;

  takeDraft(): string {
    const { draft } = this;
    this.draft = '';
    return draft;
  }

  /** Keeps news among the lines, with no speaker. */
  record(text: string): void {
    this.all = [...this.all, { hero: 0, name: '', text, id: this.count++, at: 0 }].slice(-MOST_KEPT);
  }

  hear(lines: readonly ChatLine[], tick: number): void {
    const said = lines.map((line) => ({ ...line, id: this.count++, at: tick }));
    if (said.length > 0) {
      this.all = [...this.all, ...said].slice(-MOST_KEPT);
      this.recent = [...this.recent, ...said].slice(-MOST_RECENT);
    }
    if (this.recent[0] && Math.abs(tick - this.recent[0].at) > RECENT_TICKS) this.recent = this.recent.slice(1);
  }
}
