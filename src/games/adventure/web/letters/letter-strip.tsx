import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useWatching } from '../../../../kit/web/shell/watching.ts';
import { updateRecord } from '../../../../kit/web/storage/records.ts';
import { Key } from '../../../../kit/web/ui/key.tsx';
import type { Speller } from '../../engine/hero/prospects.ts';
import { wordsIn, type Spelling } from '../../engine/hero/spelling.ts';
import type { Loop } from '../loop.ts';
import { WORD_BOOK } from './word-book.ts';
import './letters.css';

/** A hero's slots, with the letters that are in a word lit. */
export function Slots({ spelling, hero }: { readonly spelling: Spelling; readonly hero: Speller }): VNode {
  const spelt = wordsIn(spelling, hero.letters).map(({ id }) => id);
  return (
    <span class="letter-slots large">
      {Array.from(hero.letters.padEnd(spelling.slotsFor(hero.found), '·'), (letter, at) => (
        <span key={at} class={spelt.join('').includes(letter) ? 'spelt' : letter === '·' ? 'dim' : 'loose'}>
          {letter}
        </span>
      ))}
    </span>
  );
}

/** The bound letters and their words, over the world. It also writes new words into the book. */
export function LetterStrip({ loop }: { readonly loop: Loop }): VNode {
  const [spelling, { hero }] = [loop.gallery.content.spelling!, loop.view];
  const watching = useWatching();
  useEffect(() => {
    // Each hero keeps their own words, so the book loses nothing for good if it cannot be written now.
    if (hero.words.length > 0 && !watching)
      updateRecord(WORD_BOOK, (book) => [...new Set([...book, ...hero.words])]).catch(() => undefined);
  }, [hero.words.length]);
  return (
    <button
      type="button"
      class="letter-strip"
      tabIndex={-1}
      onClick={() => loop.open('letters')}
      onMouseDown={(event) => event.preventDefault()}
    >
      <span class={hero.letters ? 'spoken' : 'dim'}>Letters </span>
      <Key code="KeyK" />
      <Slots spelling={spelling} hero={hero} />
      {wordsIn(spelling, hero.letters).map(({ id }) => (
        <span key={id} class="good">
          {id}
        </span>
      ))}
    </button>
  );
}
