import type { VNode } from 'preact';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import { GAME_NAMES, kindHeading } from '../../../kit/codex/search.ts';
import { Button, type Pressable } from '../../../kit/web/ui/choice.tsx';
import { Thumbnail } from './entry-picture.tsx';

/** The entries of one game and kind. */
export type Shelf = readonly [CodexEntry, ...CodexEntry[]];

export const keyOf = ({ game, kind, id }: CodexEntry): string => `${game} ${kind} ${id}`;

interface ListProps<T> {
  readonly rows: readonly T[];
  readonly pressOf: (row: T) => Pressable;
}

export function Shelves({ rows, pressOf }: ListProps<Shelf>): VNode {
  return (
    <nav class="codex-shelves scrolls" aria-label="Shelves">
      {rows.flatMap((shelf, index) => {
        const [{ game, kind }] = shelf;
        return [
          game !== rows[index - 1]?.[0].game && (
            <h3 key={game} class="note">
              {GAME_NAMES[game]}
            </h3>
          ),
          <Button key={`${game} ${kind}`} class="codex-row focusable" {...pressOf(shelf)}>
            <Thumbnail entry={shelf[0]} />
            <span class="codex-name">{kindHeading(kind)}</span> <span class="dim">{shelf.length}</span>
          </Button>,
        ];
      })}
    </nav>
  );
}

/** A mixed list says where each of its entries is from. */
export function Entries({ rows, pressOf, isMixed }: ListProps<CodexEntry> & { readonly isMixed: boolean }): VNode {
  return (
    <nav class="codex-entries scrolls" aria-label="Entries">
      {rows.map((entry) => (
        <Button key={keyOf(entry)} class="codex-row focusable" {...pressOf(entry)}>
          <Thumbnail entry={entry} />
          <span class="codex-name">
            {entry.name}
            {isMixed && <span class="dim">{` ${GAME_NAMES[entry.game]} · ${entry.kind}`}</span>}
          </span>
        </Button>
      ))}
    </nav>
  );
}
