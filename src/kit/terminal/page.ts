import type { Command, Dialog, DialogOption } from '../../core/game.ts';
import type { Line } from './screen/text.ts';

/** One line of a menu. Choosing it sends its command, opens its page, or does something else. */
export interface Entry {
  readonly label: string;
  /** Beside the label, such as a price. */
  readonly note?: string;
  /** Chooses it without the cursor. */
  readonly key?: string;
  readonly disabled?: string;
  /** Shown while the cursor is on it. */
  readonly detail?: () => readonly Line[];
  readonly command?: Command & Readonly<Record<string, unknown>>;
  /** Asked again after every command, so that the page stays true. */
  readonly opens?: () => Page;
  readonly act?: () => void;
  /** A second command, on the key X. */
  readonly discard?: Command & Readonly<Record<string, unknown>>;
}

/** A menu, a dialog or something to read. The full screen and the numbered lines show the same pages. */
export interface Page {
  readonly title: string;
  readonly lines?: readonly Line[];
  readonly entries?: readonly Entry[];
  /** Names the keys that it has beside the usual ones. */
  readonly hint?: string;
  /** It stays open after a command. */
  readonly stays?: boolean;
}

export function entryOf({ label, command, disabled, price }: DialogOption): Entry {
  return {
    label,
    disabled,
    command: { ...command },
    note: price?.map(({ item, count }) => `${count} ${item}`).join(', '),
  };
}

export function pageOf({ title, lines, options }: Dialog): Page {
  return { title, lines, entries: options.map(entryOf) };
}
