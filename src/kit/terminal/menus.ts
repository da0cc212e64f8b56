import type { Box } from '../../core/grid.ts';
import { drawPage, keyOf, type Bookmark } from './draw-page.ts';
import type { Entry, Page } from './page.ts';
import type { Grid } from './screen/grid.ts';
import type { Line } from './screen/text.ts';

const STEPS: Readonly<Record<string, number>> = { up: -1, w: -1, down: 1, s: 1, pageup: -8, pagedown: 8 };

interface Leaf extends Bookmark {
  readonly make: () => Page;
}

/** What a front end does for its menus. */
export interface MenuHost {
  /** The page that the game itself has open, below all others. */
  dialog(): Page | undefined;
  leaveDialog(): void;
  /** What that does, in a word. */
  escapeWord(): 'back' | 'menu' | 'quit';
  /** Returns whether it was accepted. */
  send(command: NonNullable<Entry['command']>): boolean;
  refuse(reason: string): void;
}

/** The pages that are open on the full screen, and the keys that work them. */
export class Menus {
  private leaves: Leaf[] = [];
  private inDialog: Bookmark & { title?: string } = { cursor: 0, scroll: 0 };

  constructor(private readonly host: MenuHost) {}

  /** Whether the player has opened any. */
  get hasPages(): boolean {
    return this.leaves.length > 0;
  }

  get isOpen(): boolean {
    return this.hasPages || this.host.dialog() !== undefined;
  }

  open(make: () => Page): void {
    this.leaves.push({ make, cursor: 0, scroll: 0 });
  }

  /** Opens a page in place of any others, or closes it if it is the one that is open. */
  toggle(make: () => Page): void {
    const wasOpen = this.leaves[0]?.make === make;
    this.close();
    if (!wasOpen) this.open(make);
  }

  close(): void {
    this.leaves = [];
  }

  choose(entry: Entry, stays = false): void {
    const { disabled, command, opens, act } = entry;
    if (disabled) this.host.refuse(disabled);
    else if (opens) this.open(opens);
    else if (act) act();
    else if (command && this.host.send(command) && !stays) this.close();
  }

  press(key: string): void {
    const [page, mark] = this.top()!;
    const { entries = [], stays } = page;
    const step = STEPS[key];
    const current = entries[mark.cursor];
    const chosen = key === 'enter' || key === 'space' ? current : entries.find((entry, at) => keyOf(entry, at) === key);
    if (chosen) {
      mark.cursor = entries.indexOf(chosen);
      this.choose(chosen, stays);
    } else if (key === 'x' && current?.discard) {
      this.host.send(current.discard);
    } else if (step && entries.length > 0) {
      mark.cursor = Math.abs(step) === 1 ? (mark.cursor + step + entries.length) % entries.length : mark.cursor + step;
      mark.scroll += step;
    } else if (step) {
      mark.scroll += step;
    } else if (['escape', 'backspace', 'enter', 'space'].includes(key) && !this.leaves.pop()) {
      this.host.leaveDialog();
    }
  }

  /** In a replay, a page leaves the last row of its area free, and names no keys. */
  draw(grid: Grid, area: Box, notice?: Line, isWatched = false): void {
    const top = this.top();
    if (!top) return;
    if (isWatched) drawPage(grid, { ...area, height: area.height - 1 }, ...top, { notice });
    else drawPage(grid, area, ...top, { notice, escape: this.hasPages ? 'back' : this.host.escapeWord() });
  }

  private top(): [Page, Bookmark] | undefined {
    const leaf = this.leaves.at(-1);
    if (leaf) return [leaf.make(), leaf];
    const page = this.host.dialog();
    // A shop keeps its cursor from one purchase to the next, and a new talk starts at the top.
    const title = page && `${page.title} ${page.entries?.[0]?.label ?? ''}`;
    if (title !== this.inDialog.title) this.inDialog = { title, cursor: 0, scroll: 0 };
    return page && [page, this.inDialog];
  }
}
