import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { codex } from '../../codex/codex.ts';
import { CODEX_KINDS, type CodexEntry } from '../../codex/entry.ts';
import { GAME_NAMES, kindHeading, search } from '../../codex/search.ts';
import { GAME_IDS } from '../../core/game.ts';
import { Button } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { EntryPage } from './entry-page.tsx';
import './codex.css';

type Shelf = Pick<CodexEntry, 'game' | 'kind'>;

function isOn(shelf: Shelf | undefined, entry: Shelf): boolean {
  return entry.game === shelf?.game && entry.kind === shelf.kind;
}

/** Shelves on the left, their entries in the middle, and the page of the entry in focus on the right. */
export function CodexScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const all = useMemo(codex, []);
  const [query, setQuery] = useState('');
  const [pickedShelf, setShelf] = useState<Shelf>();
  const [pickedEntry, setEntry] = useState<CodexEntry>();
  const root = useRef<HTMLDivElement>(null);

  const found = useMemo(() => search(all, query), [all, query]);
  const shelves = GAME_IDS.flatMap((game) => CODEX_KINDS.map((kind) => ({ game, kind })))
    .map((shelf) => ({ ...shelf, count: found.filter((entry) => isOn(shelf, entry)).length }))
    .filter(({ count }) => count > 0);
  // A search lists what it finds on every shelf, until one is picked.
  const shelf = pickedShelf ?? (query.trim() ? undefined : shelves[0]);
  const listed = shelf ? found.filter((entry) => isOn(shelf, entry)) : found;
  const entry = listed.find((candidate) => candidate === pickedEntry) ?? listed[0];

  const part = (selector: string): HTMLElement | null => root.current!.querySelector<HTMLElement>(selector);
  useLayoutEffect(() => part('.codex-entries')?.scrollTo(0, 0), [query, shelf?.game, shelf?.kind]);

  /** Sideways keys go to the current row of the next column, wherever that has scrolled to. */
  const step = (by: number) => (): void => {
    const columns = ['.codex-shelves', '.codex-entries', '.codex-page'];
    const next = columns[columns.findIndex((column) => document.activeElement?.closest(column)) + by];
    if (next) (part(`${next} .current`) ?? part(`${next} :is(button, a)`))?.focus();
  };
  const turnPage = (by: number) => (): void => part('.codex-page')?.scrollBy(0, by * 160);

  return (
    <Screen
      label="Codex"
      onBack={onBack}
      keys={{
        ArrowLeft: step(-1),
        KeyA: step(-1),
        ArrowRight: step(1),
        KeyD: step(1),
        '/': () => part('input')?.focus(),
        PageUp: turnPage(-1),
        PageDown: turnPage(1),
      }}
      hints={[
        ['↑↓←→', 'Browse'],
        ['/', 'Search'],
        ['Esc', 'Back'],
      ]}
    >
      <Panel title="Codex" aside={`${found.length} of ${all.length} entries`} class="codex">
        <div ref={root} class="codex-grid">
          <div class="codex-search">
            <input
              class="field large"
              aria-label="Search"
              placeholder="Search"
              maxLength={64}
              spellcheck={false}
              value={query}
              onInput={({ currentTarget }) => {
                setQuery(currentTarget.value);
                setShelf(undefined);
                setEntry(undefined);
              }}
              onKeyDown={(event) => {
                if (!['Enter', 'ArrowDown'].includes(event.key)) return;
                event.preventDefault();
                (part('.current') ?? part('.codex-entries button'))?.focus();
              }}
            />
            <Button class="focusable large" onChoose={onBack}>
              Back
            </Button>
          </div>
          <nav class="codex-shelves scrolls" aria-label="Shelves">
            {shelves.map((row, index) => (
              <>
                {row.game !== shelves[index - 1]?.game && <h3 class="note">{GAME_NAMES[row.game]}</h3>}
                <Button
                  class={`codex-row ${isOn(shelf, row) ? 'current' : ''}`}
                  autofocus={index === 0}
                  onSelect={() => setShelf(row)}
                >
                  {kindHeading(row.kind)} <span class="dim">{row.count}</span>
                </Button>
              </>
            ))}
          </nav>
          <nav class="codex-entries scrolls" aria-label="Entries">
            {listed.map((row) => (
              <Button
                key={`${row.game} ${row.kind} ${row.id}`}
                class={`codex-row ${row === entry ? 'current' : ''}`}
                onSelect={() => setEntry(row)}
              >
                {row.name} {!shelf && <span class="dim">{row.kind}</span>}
              </Button>
            ))}
          </nav>
          <article class="codex-page scrolls" aria-live="polite">
            {entry ? <EntryPage entry={entry} /> : <p class="large dim">Nothing matches. Try fewer words.</p>}
          </article>
        </div>
      </Panel>
    </Screen>
  );
}
