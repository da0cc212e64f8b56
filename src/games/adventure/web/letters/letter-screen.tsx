import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../../kit/web/ui/panel.tsx';
import { isCompact } from '../../../../kit/web/ui/scale.ts';
import { Screen, type Hint } from '../../../../kit/web/ui/screen.tsx';
import { useSelection } from '../../../../kit/web/ui/selection.ts';
import { prospectsOf, type Speller } from '../../engine/hero/prospects.ts';
import { spells, type Letter, type Spelling, type Word } from '../../engine/hero/spelling.ts';
import { adviceOn, dictionaryOf, standingOf } from '../../text/spelling.ts';
import { Centred, ItemIcon } from '../item-icon.tsx';
import type { Loop } from '../loop.ts';
import { useGallery } from '../use-gallery.ts';
import { Slots } from './letter-strip.tsx';
import './letters.css';

interface Subject {
  readonly spelling: Spelling;
  readonly hero: Speller;
}

function LetterCard({ spelling, hero, letter }: Subject & { readonly letter: Letter }): VNode {
  const { content, art } = useGallery();
  const { name, text } = content.items.get(letter.item);
  const isMissing = !hero.found.includes(letter.id) && !spelling.isForOneRun;
  return (
    <>
      {letter.item in art.items && <ItemIcon item={letter.item} scale={isCompact() ? 2 : 4} />}
      <div>
        <h3 class="strong">
          {letter.id}: {name}
        </h3>
        <p>{text}</p>
        {isMissing && <p class="dim">Not found yet. {letter.source}.</p>}
        <p class="good">{prospectsOf(spelling, hero, letter.id).join(' ')}</p>
      </div>
    </>
  );
}

function WordCard({ word }: { readonly word: Word }): VNode {
  return (
    <>
      <Centred sprite={useGallery().spelling!.emblemOf(word.id)} side={20} scale={isCompact() ? 2 : 4} />
      <div>
        <h3 class="strong">{word.id}</h3>
        <p>{word.text}</p>
      </div>
    </>
  );
}

export interface AlphabetProps extends Subject {
  readonly caption: string;
  readonly onBack: () => void;
  /** Without it the letters can only be read. */
  readonly onToggle?: (letter: string) => void;
}

/** All 26 letters, the words that are known, and what the one in focus does. */
export function AlphabetScreen({ spelling, hero, caption, onBack, onToggle }: AlphabetProps): VNode {
  const gallery = useGallery();
  const [first] = useState(hero.letters.charAt(0) || hero.found.charAt(0) || 'A');
  // The words keep their rows while letters change.
  const [words] = useState(() => dictionaryOf(spelling, hero));
  const listed = [...words, ...dictionaryOf(spelling, hero).filter((word) => !words.includes(word))];
  const list = useSelection(first);
  const toggle = (id: string): void => {
    if (id.length === 1) onToggle?.(id);
  };
  const stateOf = (id: string): string =>
    hero.letters.includes(id) ? 'bound' : hero.found.includes(id) ? 'found' : 'missing';
  const verb = hero.letters.includes(list.selected) ? 'Unbind' : 'Bind';
  return (
    <Screen
      label="Letters"
      onBack={onBack}
      keys={{ KeyK: onBack }}
      caption={<span role="status">{caption}</span>}
      hints={[
        ['Arrows', 'Choose'],
        ...(onToggle ? [['Enter', verb, 'A', () => toggle(list.selected)] satisfies Hint] : []),
        ['Esc', 'Close'],
      ]}
    >
      <Panel title="Letters" aside={<Slots spelling={spelling} hero={hero} />} class="letter-panel">
        <div class="letter-lists">
          <div class="letter-grid scrolls" role="group" aria-label="Alphabet">
            {spelling.letters.all.map(({ id, item }) => (
              <Button
                key={id}
                class={`focusable large letter-${stateOf(id)}`}
                label={`${id}: ${gallery.content.items.get(item).name}, ${stateOf(id)}`}
                autofocus={id === first}
                {...list.of(id)}
                onChoose={onToggle && (() => toggle(id))}
              >
                {id}
              </Button>
            ))}
          </div>
          <div class="word-list scrolls" role="group" aria-label="Words">
            {listed.map((word) => (
              <Button key={word.id} class="focusable word-row" {...list.of(word.id)}>
                <Centred sprite={gallery.spelling!.emblemOf(word.id)} side={20} scale={1} />
                <span class="strong">{word.id}</span>
                <span class={spells(hero.letters, word.id) ? 'good' : 'dim'}>{standingOf(spelling, hero, word)}</span>
              </Button>
            ))}
            {listed.length < spelling.words.all.length && (
              <p class="dim">
                {listed.length} of {spelling.words.all.length} words. Bosses, signs and villagers teach more, and so
                does spelling one by chance.
              </p>
            )}
          </div>
        </div>
        <div class="letter-card scrolls" aria-live="polite">
          {list.shown.length === 1 ? (
            <LetterCard spelling={spelling} hero={hero} letter={spelling.letters.get(list.shown)} />
          ) : (
            <WordCard word={spelling.words.get(list.shown)} />
          )}
        </div>
      </Panel>
    </Screen>
  );
}

export function LetterScreen({ loop }: { readonly loop: Loop }): VNode {
  const { spelling } = useGallery().content;
  const { hero } = loop.view;
  const [refusal, setRefusal] = useState<string>();
  const close = (): void => loop.open(undefined);
  const toggle = (letter: string): void =>
    loop.send({ type: hero.letters.includes(letter) ? 'unbind' : 'bind', letter }, (result) =>
      setRefusal(result.ok ? undefined : result.reason),
    );
  // Its chapter may still be on its way.
  useLayoutEffect(() => {
    if (!spelling) close();
  }, []);
  if (!spelling) return <></>;
  return (
    <AlphabetScreen
      spelling={spelling}
      hero={hero}
      caption={refusal ?? adviceOn(spelling, loop.view)}
      onBack={close}
      onToggle={spelling.isForOneRun ? undefined : toggle}
    />
  );
}
