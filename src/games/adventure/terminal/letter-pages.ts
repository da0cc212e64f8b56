import { LIGHT_CYAN, LIGHT_GREEN, YELLOW } from '../../../glyphs/palette.ts';
import type { Entry, Page } from '../../../kit/terminal/page.ts';
import { tinted, type Line } from '../../../kit/terminal/screen/text.ts';
import type { Content } from '../engine/content/content.ts';
import { prospectsOf, type Speller } from '../engine/hero/prospects.ts';
import { wordsIn, type Spelling } from '../engine/hero/spelling.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { adviceOn, dictionaryOf, standingOf } from '../text/spelling.ts';

/** A hero's slots, and the words that are awake. */
export function slotsLine(spelling: Spelling, { letters, found }: Speller): Line {
  const words = wordsIn(spelling, letters).map(({ id }) => id);
  return [
    ['K ', YELLOW],
    [letters.padEnd(spelling.slotsFor(found), '·'), LIGHT_CYAN],
    [` ${words.join(' ')}`, LIGHT_GREEN],
  ];
}

function wordPage(spelling: Spelling, hero: Speller): Page {
  const known = dictionaryOf(spelling, hero);
  return {
    title: `Words: ${known.length} of ${spelling.words.all.length}`,
    lines: known.length === 0 ? ['Bosses, signs and villagers teach words, and so does spelling one by chance.'] : [],
    entries: known.map((word) => ({
      label: word.id,
      note: standingOf(spelling, hero, word),
      detail: () => [word.text],
    })),
  };
}

export function letterPage({ spelling, items }: Content, view: () => AdventureView): Page {
  const { hero } = view();
  const letters = Array.from(hero.found)
    .sort()
    .map((letter): Entry => {
      const { name, text } = items.get(spelling!.letters.get(letter).item);
      const isBound = hero.letters.includes(letter);
      return {
        key: ' ',
        label: `${letter}: ${name}`,
        note: isBound ? 'bound' : undefined,
        detail: () => [text, tinted(prospectsOf(spelling!, hero, letter).join(' '), LIGHT_GREEN)],
        command: spelling!.isForOneRun ? undefined : { type: isBound ? 'unbind' : 'bind', letter },
      };
    });
  return {
    title: 'Letters',
    lines: [slotsLine(spelling!, hero), adviceOn(spelling!, view())],
    entries: [...letters, { label: 'Words...', opens: () => wordPage(spelling!, view().hero) }],
    hint: spelling!.isForOneRun ? undefined : 'binds or unbinds',
    stays: true,
  };
}
