import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import { GAME_IDS } from '../../../core/game.ts';
import type { Size } from '../../../core/grid.ts';
import { WORD_BOOK } from '../../../games/adventure/web/letters/word-book.ts';
import { CODEX_KINDS, type CodexEntry } from '../../../kit/codex/entry.ts';
import { GAME_NAMES, kindHeading, search } from '../../../kit/codex/search.ts';
import { useRecord } from '../../../kit/web/storage/use-record.ts';
import { Button, type Pressable } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { useRoom } from '../../../kit/web/ui/scale.ts';
import { Screen, type Hint } from '../../../kit/web/ui/screen.tsx';
import { codex } from '../../codex/codex.ts';
import { EntryPage } from './entry-page.tsx';
import { Entries, Shelves, keyOf, type Shelf } from './lists.tsx';
import './codex.css';

type Column = 'shelves' | 'entries' | 'page';

/** How a window shows the codex: in steps, each with some columns side by side. */
interface Form {
  readonly steps: readonly (readonly Column[])[];
  readonly picture: Size;
}

function formFor({ width }: Size): Form {
  if (width >= 1000) return { steps: [['shelves', 'entries', 'page']], picture: { width: 256, height: 192 } };
  if (width >= 640) return { steps: [['shelves'], ['entries', 'page']], picture: { width: 160, height: 120 } };
  return { steps: [['shelves'], ['entries'], ['page']], picture: { width: 288, height: 176 } };
}

function shelvesOf(entries: readonly CodexEntry[]): Shelf[] {
  return GAME_IDS.flatMap((game) =>
    CODEX_KINDS.flatMap((kind): Shelf[] => {
      const [first, ...rest] = entries.filter((entry) => entry.game === game && entry.kind === kind);
      return first ? [[first, ...rest]] : [];
    }),
  );
}

/** A word that no hero has learnt shows only its first letter and who teaches it. */
function asLearnt(entry: CodexEntry, words: readonly string[]): CodexEntry {
  if (entry.kind !== 'word' || words.includes(entry.name)) return entry;
  return {
    ...entry,
    name: entry.name.charAt(0).padEnd(entry.name.length, '_'),
    text: 'You have not learnt this word yet.',
  };
}

const HINTS: readonly Hint[] = [
  ['↑↓←→', 'Browse'],
  ['/', 'Search'],
  ['Esc', 'Back'],
];

/** Shelves, their entries, and the page of one. A small window shows them one after another. */
export function CodexScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const { book } = useRecord(WORD_BOOK);
  const all = useMemo(() => codex().map((entry) => asLearnt(entry, book)), [book.length]);
  const [query, setQuery] = useState('');
  const [pickedShelf, setShelf] = useState<Shelf>();
  const [pickedEntry, setEntry] = useState<CodexEntry>();
  const [reached, reach] = useState<Column>('shelves');
  const root = useRef<HTMLDivElement>(null);
  const { steps, picture } = formFor(useRoom());
  const step = steps.findIndex((each) => each.includes(reached));
  const columns = steps[step]!;

  const found = useMemo(() => search(all, query), [all, query]);
  const shelves = useMemo(() => shelvesOf(found), [found]);
  // A search lists what it finds on every shelf, until one is picked.
  const picked =
    pickedShelf && shelves.find(([{ game, kind }]) => game === pickedShelf[0].game && kind === pickedShelf[0].kind);
  const shelf = picked ?? (query.trim() ? undefined : shelves[0]);
  const listed = shelf ?? found;
  const entry = listed.find((candidate) => pickedEntry && keyOf(candidate) === keyOf(pickedEntry)) ?? listed.at(0);

  /** A row selects what the next column shows, and leads there. With no room for that column, it does both at once. */
  const pressOf = (next: Column, isSelected: boolean, select: () => void): Pressable => {
    const autofocus = isSelected;
    if (columns.includes(next)) return { isSelected, autofocus, onSelect: select, onChoose: () => enter(next) };
    const onChoose = (): void => {
      select();
      reach(next);
    };
    return { autofocus, onChoose };
  };
  const back = (): void => (step === 0 ? onBack() : reach(steps[step - 1]![0]!));
  const turn = (by: number) => (): void => setEntry(listed.at((listed.indexOf(entry!) + by) % listed.length));
  const part = (selector: string): HTMLElement | null => root.current!.querySelector<HTMLElement>(selector);
  const enter = (column?: Column): void =>
    (part(`.codex-${column} :is([data-autofocus], a)`) ?? part(`.codex-${column} :is(button, [tabindex])`))?.focus();
  /** Sideways keys go to the current row of the next column, wherever that has scrolled to. */
  const cross = (by: number) => (): void =>
    enter(columns[columns.findIndex((column) => document.activeElement?.closest(`.codex-${column}`)) + by]);
  const scroll = (by: number) => (): void => part('.codex-text')?.scrollBy(0, by * 160);
  const crossing = { ArrowLeft: cross(-1), KeyA: cross(-1), ArrowRight: cross(1), KeyD: cross(1) };
  const heading = shelf && step > 0 && `${GAME_NAMES[shelf[0].game]}: ${kindHeading(shelf[0].kind)}`;

  return (
    <Screen
      label="Codex"
      page={step}
      onBack={back}
      keys={{
        ...(columns.length > 1 && crossing),
        '/': () => part('input')?.focus(),
        PageUp: scroll(-1),
        PageDown: scroll(1),
      }}
      repeats={['PageUp', 'PageDown']}
      hints={steps.length === 1 ? HINTS : undefined}
    >
      <Panel title="Codex" aside={heading ? heading : `${found.length} of ${all.length} entries`} class="codex">
        <div ref={root} class={`codex-grid of-${columns.length}`}>
          <div class="codex-bar">
            {columns[0] === 'page' ? (
              <>
                <Button class="codex-button focusable large" repeats onChoose={turn(-1)}>
                  ◄ Previous
                </Button>
                <Button class="codex-button focusable large" repeats autofocus onChoose={turn(1)}>
                  Next ►
                </Button>
              </>
            ) : (
              <input
                class="field large"
                aria-label="Search"
                placeholder="Search"
                maxLength={64}
                spellcheck={false}
                value={query}
                onInput={({ currentTarget: { value } }) => {
                  setQuery(value);
                  setShelf(undefined);
                  setEntry(undefined);
                  reach(value.trim() ? 'entries' : 'shelves');
                }}
                onKeyDown={(event) => {
                  if (!['Enter', 'ArrowDown'].includes(event.key)) return;
                  event.preventDefault();
                  enter(shelf ? columns[0] : 'entries');
                }}
              />
            )}
            <Button key={step} class="codex-button codex-back focusable large" onChoose={back}>
              Back
            </Button>
          </div>
          {columns.includes('shelves') && (
            <Shelves rows={shelves} pressOf={(row) => pressOf('entries', row === shelf, () => setShelf(row))} />
          )}
          {columns.includes('entries') && (entry ?? columns.length > 1) && (
            <Entries
              key={shelf ? keyOf(shelf[0]) : query}
              rows={listed}
              isMixed={!shelf}
              pressOf={(row) => pressOf('page', row === entry, () => setEntry(row))}
            />
          )}
          {(columns.includes('page') || !entry) && (
            <article class="codex-page" aria-live="polite">
              {entry ? (
                <EntryPage key={keyOf(entry)} entry={entry} picture={picture} />
              ) : (
                <p class="large dim">Nothing matches. Try fewer words.</p>
              )}
            </article>
          )}
        </div>
      </Panel>
    </Screen>
  );
}
