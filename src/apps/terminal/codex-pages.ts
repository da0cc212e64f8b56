import { GAME_IDS } from '../../core/game.ts';
import { LIGHT_CYAN } from '../../glyphs/palette.ts';
import { CODEX_KINDS, type CodexEntry } from '../../kit/codex/entry.ts';
import { GAME_NAMES, kindHeading } from '../../kit/codex/search.ts';
import type { Entry, Page } from '../../kit/terminal/page.ts';
import { tinted } from '../../kit/terminal/screen/text.ts';
import { codex } from '../codex/codex.ts';

function shelfPage(title: string, entries: readonly CodexEntry[]): Page {
  const rows = entries.map(({ name, text, sources }): Entry => {
    const page = { title: name, lines: [text, ...sources.map((source) => tinted(source, LIGHT_CYAN))] };
    return { label: name, detail: () => [text], opens: () => page };
  });
  return { title, entries: rows };
}

let shelves: Page | undefined;

function shelvesPage(): Page {
  const all = codex();
  const entries = GAME_IDS.flatMap((game) =>
    CODEX_KINDS.flatMap((kind): Entry[] => {
      const label = `${GAME_NAMES[game]}: ${kindHeading(kind)}`;
      const page = shelfPage(
        label,
        all.filter((entry) => entry.game === game && entry.kind === kind),
      );
      return page.entries!.length > 0 ? [{ label, note: String(page.entries!.length), opens: () => page }] : [];
    }),
  );
  return { title: 'Codex', entries };
}

export const CODEX: Entry = { label: 'Codex', opens: () => (shelves ??= shelvesPage()) };
