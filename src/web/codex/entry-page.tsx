import type { VNode } from 'preact';
import type { CodexEntry } from '../../codex/entry.ts';
import { GAME_NAMES, practiceLink } from '../../codex/search.ts';

/** A text longer than this is set small, so that its sources stay in sight. */
const LONGEST_LARGE_TEXT = 220;

export function EntryPage({ entry }: { readonly entry: CodexEntry }): VNode {
  const link = practiceLink(entry);
  return (
    <>
      <header>
        <h3 class="large strong">{entry.name}</h3>
        <p class="dim">
          {GAME_NAMES[entry.game]} · {entry.kind}
        </p>
      </header>
      <p class={entry.text.length > LONGEST_LARGE_TEXT ? 'codex-prose' : 'large'}>{entry.text}</p>
      {link && (
        <a class="focusable large" href={link}>
          ► Practise it
        </a>
      )}
      {entry.sources.length > 0 && (
        <section class="codex-prose">
          <h3 class="note">Where</h3>
          <ul>
            {entry.sources.map((source) => (
              <li key={source}>{source}</li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
