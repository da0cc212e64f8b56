import { clamp, type Box } from '../../core/grid.ts';
import { DARK_GREY, GREY, LIGHT_CYAN, LIGHT_RED, WHITE, YELLOW } from '../../glyphs/palette.ts';
import type { Entry, Page } from './page.ts';
import type { Grid } from './screen/grid.ts';
import { tinted, wrap, type Line } from './screen/text.ts';

const WIDEST = 92;
const DETAIL_ROWS = 6;
const LEAST_ENTRIES = 5;

/** Where the reader is on a page. */
export interface Bookmark {
  cursor: number;
  /** The first row of text in sight. */
  scroll: number;
}

/** What the bottom of a page's frame says. */
export interface Foot {
  readonly notice?: Line;
  /** What Esc does. Without it, no keys are named. */
  readonly escape?: string;
}

/** The key that chooses an entry: its own, or its number. */
export function keyOf(entry: Entry, index: number): string {
  return entry.key ?? (index < 9 ? String(index + 1) : ' ');
}

function drawEntry(grid: Grid, { x, y, width }: Omit<Box, 'height'>, entry: Entry, index: number): void {
  const { label, note = '', disabled } = entry;
  const [whole, room] = [disabled ? `(${label})` : label, width - note.length - 3];
  grid.write(
    x,
    y,
    [
      [`${keyOf(entry, index)} `, YELLOW],
      [whole.length > room ? `${whole.slice(0, room - 3)}...` : whole, disabled ? GREY : WHITE],
    ],
    room + 2,
  );
  grid.write(x + width - note.length, y, tinted(note, disabled ? GREY : YELLOW));
}

function detailOf(entry: Entry | undefined, width: number): Line[] {
  if (!entry) return [];
  const isCut = entry.label.length + (entry.note?.length ?? 0) + (entry.disabled ? 5 : 3) > width;
  const why = entry.disabled ? [tinted(entry.disabled, LIGHT_RED)] : [];
  return [...why, ...(isCut ? [entry.label] : []), ...(entry.detail?.() ?? [])].flatMap((line) => wrap(line, width));
}

/** Only the keys that do something on this page. */
function keysOf({ entries = [], hint }: Page, scrolls: boolean, escape: string): string {
  const choosing = entries.length > 1 ? '↑↓ Enter' : entries.length === 1 ? 'Enter' : scrolls && '↑↓ scroll';
  return [choosing, hint, `Esc ${escape}`].filter(Boolean).join(' · ');
}

/** Draws a page in a frame at the foot of an area, and keeps its bookmark within it. */
export function drawPage(grid: Grid, area: Box, page: Page, mark: Bookmark, { notice, escape }: Foot): void {
  const { entries = [] } = page;
  const width = Math.min(area.width, WIDEST) - 4;
  const x = area.x + ((area.width - width) >> 1);
  mark.cursor = clamp(mark.cursor, 0, Math.max(0, entries.length - 1));

  const text = (page.lines ?? []).flatMap((line) => wrap(line, width));
  const longest = entries.reduce((most, entry) => Math.max(most, detailOf(entry, width).length), 0);
  const hasDetails = longest > 0;
  const detailRows = hasDetails ? Math.min(DETAIL_ROWS, longest) + 1 : 0;
  const gap = Number(text.length > 0 && entries.length > 0);
  const room = area.height - 2 - detailRows - gap;
  const textRows = Math.min(text.length, room - Math.min(entries.length, LEAST_ENTRIES));
  const entryRows = Math.min(entries.length, room - textRows);
  const height = 2 + textRows + gap + entryRows + detailRows;
  const top = area.y + area.height - height;
  mark.scroll = clamp(mark.scroll, 0, text.length - textRows);

  grid.frame({ x: x - 2, y: top, width: width + 4, height }, page.title, LIGHT_CYAN);
  let y = grid.flow({ x, y: top + 1, width, height: textRows }, text.slice(mark.scroll)) + gap;
  const first = clamp(mark.cursor - (entryRows >> 1), 0, entries.length - entryRows);
  for (let index = first; index < first + entryRows; index++, y++) {
    drawEntry(grid, { x, y, width }, entries[index]!, index);
    if (index === mark.cursor) grid.highlight(x - 1, y, width + 2);
  }
  if (hasDetails) {
    grid.write(x, y, tinted('─'.repeat(width), DARK_GREY));
    grid.flow({ x, y: y + 1, width, height: detailRows - 1 }, detailOf(entries[mark.cursor], width));
  }

  const more =
    entryRows < entries.length
      ? `${mark.cursor + 1} of ${entries.length}`
      : mark.scroll + textRows < text.length
        ? '↓ more'
        : '';
  if (more) grid.write(x + width - more.length - 2, top, ` ${more} `);
  const keys = escape === undefined ? undefined : keysOf(page, textRows < text.length, escape);
  const [bottom, said] = [top + height - 1, notice ?? keys];
  if (said === undefined) return;
  const end = grid.write(grid.write(grid.write(x, bottom, ' '), bottom, said, width - 2), bottom, ' ');
  // Beside a notice, the keys are named if there is room.
  if (notice && keys && end + keys.length + 3 <= x + width)
    grid.write(x + width - keys.length - 2, bottom, ` ${keys} `);
}
