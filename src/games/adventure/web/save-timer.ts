import { seconds } from '../../../core/time.ts';

const [SOONEST, LATEST] = [seconds(3), seconds(10)];
/** A hero who has done nothing for this long has paused. */
const PAUSE = seconds(0.3);

/** Says when to autosave. On a slow phone a save holds up a frame, so it waits for a pause, in which nobody feels that. */
export class SaveTimer {
  private unsaved = 0;
  private idle = 0;

  /** Call it on every tick. */
  isDue(isHeroIdle: boolean): boolean {
    this.idle = isHeroIdle ? this.idle + 1 : 0;
    const isDue = ++this.unsaved >= (this.idle >= PAUSE ? SOONEST : LATEST);
    if (isDue) this.unsaved = 0;
    return isDue;
  }
}
