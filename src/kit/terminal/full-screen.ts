import type { GameEvent } from '../../core/game.ts';
import { TICKS_PER_SECOND } from '../../core/time.ts';
import { STOP_SIGNALS } from './console.ts';
import { Grid } from './screen/grid.ts';
import { Tty } from './screen/tty.ts';

export const LEAST = { width: 80, height: 24 };
/** After a stall, such as a suspended process, the game goes on from where it stood. */
const LONGEST_STEP_MS = 100;

/** One game on the full screen. */
export interface Front {
  press(key: string): void;
  draw(grid: Grid): void;
  /** For real time. Returns whether anything may look different now. */
  advance?(seconds: number): boolean;
  /** For a replay: the run has taken a step of its own, which brought this about. */
  follow?(events: readonly GameEvent[]): void;
}

export function hasFullScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}

/** Runs a front until it quits, Ctrl-C is pressed or a signal comes. However it ends, the terminal is restored first. */
export function playFullScreen(make: (quit: () => void) => Front): Promise<void> {
  return new Promise((resolve, reject) => {
    let isOver = false;
    let last = performance.now();
    const quit = (): void => finish(resolve);
    const front = make(quit);
    const fits = (): boolean => tty.size.width >= LEAST.width && tty.size.height >= LEAST.height;

    /** Does something, and draws unless it says that nothing has changed. */
    const step = (act: () => unknown): void => {
      try {
        if (isOver || act() === false) return;
        const grid = new Grid(tty.size.width, tty.size.height);
        if (fits()) front.draw(grid);
        else
          grid.flow({ x: 0, y: 0, width: grid.width, height: grid.height }, [
            `Paused. Make the window at least ${LEAST.width}×${LEAST.height}, or press Ctrl-C to save and quit.`,
          ]);
        tty.show(grid);
      } catch (error) {
        finish(() => reject(error instanceof Error ? error : new Error(String(error))));
      }
    };
    const onKey = (key: string): void => step(() => (key === 'ctrl-c' ? quit() : fits() && front.press(key)));
    const onTime = (): void => {
      const elapsed = Math.min(LONGEST_STEP_MS, performance.now() - last);
      last = performance.now();
      step(() => fits() && (front.advance?.(elapsed / 1000) ?? false));
    };
    const redraw = (): void => step(() => true);

    const finish = (settle: () => void): void => {
      isOver = true;
      clearInterval(timer);
      for (const signal of STOP_SIGNALS) process.off(signal, quit);
      tty.close();
      settle();
    };
    const tty = new Tty(onKey, redraw);
    const timer = setInterval(onTime, 1000 / TICKS_PER_SECOND);
    for (const signal of STOP_SIGNALS) process.on(signal, quit);
    process.stdin.once('end', quit).on('error', quit);
    redraw();
  });
}
