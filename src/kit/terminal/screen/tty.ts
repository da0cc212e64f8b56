import { writeSync } from 'node:fs';
import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Size } from '../../../core/grid.ts';
import type { Grid } from './grid.ts';
import { CSI, Painter } from './painter.ts';

/** The other screen, no cursor, and no wrapping at the right edge. */
const TAKE_OVER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const HAND_BACK = `${CSI}0m${CSI}?7h${CSI}?25h${CSI}?1049l`;
/** How long a lone Escape waits for the rest of an arrow key. */
const ESCAPE_MS = 40;

/** A printed character, or a name such as `up`, `shift-up`, `enter`, `space`, `escape` or `ctrl-c`. */
function nameOf({ name, sequence = '', ctrl, shift }: Key): string {
  if (name === 'return') return 'enter';
  if (ctrl) return `ctrl-${name ?? ''}`;
  if (name === undefined || name.length === 1) return sequence;
  return shift ? `shift-${name}` : name;
}

/** The whole terminal, until it is closed or the process ends in any way that it can notice. */
export class Tty {
  private readonly painter = new Painter(!process.env.NO_COLOR);
  private isTaken = false;

  private readonly onKeypress = (_text: unknown, key: Key): void => {
    const name = nameOf(key);
    if (name === 'ctrl-z' && process.platform !== 'win32') {
      this.handBack();
      process.kill(process.pid, 'SIGTSTP');
      this.takeOver();
      this.onResize();
    } else if (name === 'ctrl-l') {
      this.onResize();
    } else {
      this.onKey(name);
    }
  };

  private readonly onResize = (): void => {
    this.painter.forget();
    this.redraw();
  };

  private readonly handBack = (): void => {
    if (!this.isTaken) return;
    this.isTaken = false;
    try {
      writeSync(process.stdout.fd, HAND_BACK);
      process.stdin.setRawMode(false);
    } catch {
      // The terminal itself is gone.
    }
  };

  constructor(
    private readonly onKey: (key: string) => void,
    private readonly redraw: () => void,
  ) {
    emitKeypressEvents(process.stdin, { escapeCodeTimeout: ESCAPE_MS } as unknown as Interface);
    process.stdin.on('keypress', this.onKeypress);
    process.stdout.on('resize', this.onResize);
    process.on('exit', this.handBack);
    this.takeOver();
  }

  get size(): Size {
    return { width: process.stdout.columns || 80, height: process.stdout.rows || 24 };
  }

  show(grid: Grid): void {
    const codes = this.isTaken ? this.painter.paint(grid) : '';
    if (codes) process.stdout.write(codes);
  }

  close(): void {
    this.handBack();
    process.stdin.off('keypress', this.onKeypress).pause();
    process.stdout.off('resize', this.onResize);
    process.off('exit', this.handBack);
  }

  private takeOver(): void {
    process.stdin.setRawMode(true).resume();
    process.stdout.write(TAKE_OVER);
    this.isTaken = true;
  }
}
