import { clamp } from '../../core/grid.ts';
import type { Frame, Viewing } from '../../core/run/viewing.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
/** Frames a second, and frames in one skip, for each kind of game. */
const PACE = { realTime: { rate: TICKS_PER_SECOND, skip: 10 * TICKS_PER_SECOND }, turns: { rate: 1.5, skip: 10 } };

/** What shows a replay: the page or the terminal. */
export interface Projector {
  show(frame: Frame): void;
  /** The viewing has jumped, and its run is another object. */
  cut(): void;
  /** It is still showing the last frame. */
  isBusy?(): boolean;
}

/** Pause, speed, step and seek. */
export class Transport {
  isPaused = false;
  speed = 1;
  /** Frames that are due, with their fraction. */
  private owed = 0;

  constructor(
    readonly viewing: Viewing,
    private readonly projector: Projector,
  ) {}

  private get pace(): (typeof PACE)['turns'] {
    return this.viewing.isRealTime ? PACE.realTime : PACE.turns;
  }

  get isOver(): boolean {
    return this.viewing.frame === this.viewing.length;
  }

  /** Such as "1:05 / 14:30" or "Move 12 / 340". */
  get position(): string {
    const { frame, length, isRealTime } = this.viewing;
    const clock = (ticks: number): string => {
      const seconds = Math.floor(ticks / TICKS_PER_SECOND);
      return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
    };
    return isRealTime ? `${clock(frame)} / ${clock(length)}` : `Move ${frame} / ${length}`;
  }

  advance(seconds: number): void {
    if (this.isPaused || this.projector.isBusy?.()) return;
    this.owed += seconds * this.speed * this.pace.rate;
    for (; this.owed >= 1 && !this.isOver; this.owed--) this.next();
    if (this.isOver) this.isPaused = true;
  }

  /** At the end it starts again. */
  toggle(): void {
    if (this.isOver) this.seek(0);
    this.isPaused = !this.isPaused;
  }

  /** By some notches. With `wraps`, the slowest follows the fastest. */
  hasten(notches: number, wraps = false): void {
    const notch = SPEEDS.indexOf(this.speed) + notches;
    this.speed = SPEEDS[wraps ? notch % SPEEDS.length : clamp(notch, 0, SPEEDS.length - 1)]!;
  }

  step(way: 1 | -1): void {
    this.isPaused = true;
    if (way === 1) this.next();
    else this.seek(this.viewing.frame - 1);
  }

  skip(way: 1 | -1): void {
    this.seek(this.viewing.frame + way * this.pace.skip);
  }

  seek(frame: number): void {
    this.owed = 0;
    this.viewing.seek(clamp(Math.round(frame), 0, this.viewing.length));
    this.projector.cut();
  }

  private next(): void {
    const frame = this.viewing.next();
    if (frame) this.projector.show(frame);
  }
}
