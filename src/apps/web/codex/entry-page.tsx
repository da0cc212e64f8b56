import type { VNode } from 'preact';
import type { Size } from '../../../core/grid.ts';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import { GAME_NAMES, practiceLink } from '../../../kit/codex/search.ts';
import { LargePicture } from './entry-picture.tsx';

/** A text longer than this is set small, so that its sources stay in sight. */
const LONGEST_LARGE_TEXT = 140;

export function EntryPage({ entry, picture }: { readonly entry: CodexEntry; readonly picture: Size }): VNode {
  const link = practiceLink(entry);
  return (
    <>
      <div class="codex-text scrolls">
        <header>
          <LargePicture entry={entry} box={picture} />
          <div>
            <h3 class="large strong">{entry.name}</h3>
            <p class="dim">
              {GAME_NAMES[entry.game]} · {entry.kind}
            </p>
          </div>
        </header>
        <p class={entry.text.length > LONGEST_LARGE_TEXT ? 'codex-prose' : 'large'}>{entry.text}</p>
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
      </div>
      {link && (
        <a class="codex-button focusable large" href={link}>
          ► Practise it
        </a>
      )}
    </>
  );
}
