import { seconds } from '../../../core/time.ts';
import type { AdventureEvent, Mood } from '../engine/events.ts';
import type { AdventureView } from '../engine/view/view.ts';

export interface LogLine {
  readonly id: number;
  readonly text: string;
  /** The text without its count, and how often it has been told while the line has shown. */
  readonly told: string;
  readonly times: number;
  readonly mood: Mood;
  readonly until: number;
}

const LOG_TICKS = seconds(5);
const LOG_LINES = 5;

/** What the hero has lately been told. `lines` is a new array after each change. */
export class Journal {
  lines: readonly LogLine[] = [];
  private count = 0;
  private tick = 0;

  absorb(events: readonly AdventureEvent[], { hero, tick }: AdventureView): void {
    this.tick = tick;
    for (const event of events) if (event.type === 'told' && event.hero === hero.id) this.add(event.text, event.mood);
    if (this.lines[0] && this.lines[0].until <= tick) this.lines = this.lines.slice(1);
  }

  /** Returns whether the line was added. A key held against a locked door says so only once. */
  say(text: string, mood: Mood): boolean {
    const isNews = this.lines.slice(-2).every((line) => line.told !== text);
    if (isNews) this.add(text, mood);
    return isNews;
  }

  /** What is told again takes the place of its old line, with a count, so that it does not push out the rest. */
  private add(told: string, mood: Mood): void {
    const times = (this.lines.find((line) => line.told === told)?.times ?? 0) + 1;
    const text = times > 1 ? `${told} (${times} times)` : told;
    const others = this.lines.filter((line) => line.told !== told);
    const line = { id: this.count++, text, told, times, mood, until: this.tick + LOG_TICKS };
    this.lines = [...others, line].slice(-LOG_LINES);
  }
}
