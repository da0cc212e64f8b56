import type { DialogView } from '../engine/view/view.ts';

/** A dialog with this many options covers the log, and so shows the latest news itself. */
export function isTall(dialog: DialogView | null): boolean {
  return dialog !== null && dialog.options.length > 4;
}
