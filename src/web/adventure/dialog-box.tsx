import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { held } from '../../adventure/items/ledger.ts';
import { GAP } from '../../adventure/story/gaps.ts';
import type { DialogView, OfferView, SelfView } from '../../adventure/view/view.ts';
import { BREED_LOOKS } from '../../scenes/adventure/draw-actors.ts';
import { AT_REST } from '../../scenes/adventure/sprites/creature-look.ts';
import { ART } from '../../scenes/adventure/sprites/gallery.ts';
import { loadFront } from '../shell/fronts.ts';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { Centred, ItemIcon, PriceTag } from './item-icon.tsx';
import type { Loop } from './loop.ts';

/** What an option costs or, for a sale, what it pays. */
function Tag({
  option: { price, gives, shows },
  hero,
}: {
  readonly option: OfferView;
  readonly hero: SelfView;
}): VNode | null {
  const owned = shows === undefined ? 0 : held(hero, shows);
  if (price) {
    return (
      <span class="price">
        {owned > 0 && <span class="dim">You have {owned}</span>}
        <PriceTag price={price} held={(item) => held(hero, item)} />
      </span>
    );
  }
  return gives && gives[0]?.item !== shows ? <PriceTag price={gives} held={() => Infinity} /> : null;
}

/** A lost letter is only hidden from the eye, so a screen reader says the whole word. */
function Speech({ whole, faded }: { readonly whole: string; readonly faded: string }): VNode {
  let at = 0;
  const parts = faded.split(GAP).flatMap((part) => {
    const lost = whole.charAt((at += part.length + 1) - 1);
    return [part, lost && <span class="lost-letter">{lost}</span>];
  });
  return <p>{parts}</p>;
}

/** A dialog with this many options covers the log, and so shows the latest news itself. */
export function isTall(dialog: DialogView | null): boolean {
  return dialog !== null && dialog.options.length > 4;
}

export function DialogBox({
  dialog,
  hero,
  loop,
  onOnline,
}: {
  readonly dialog: DialogView;
  readonly hero: SelfView;
  readonly loop: Loop;
  readonly onOnline?: () => void;
}): VNode {
  const { title, speaker, lines, faded, options } = dialog;
  const portrait = BREED_LOOKS[speaker]?.sprite(AT_REST) ?? ART.props[speaker]!.sprite({ isOpen: false }, 0);
  const leave = (): void => loop.send({ type: 'close' });
  const [earlier] = useState(loop.log.at(-1));
  const news = loop.log.at(-1);
  const choose = ({ command, opens, leadsOnline }: OfferView): void => {
    if (leadsOnline && onOnline) {
      leave();
      onOnline();
    } else if (opens)
      loadFront(opens).then(
        () => loop.send(command),
        (error: unknown) => {
          loop.say((error as Error).message, 'bad');
          leave();
        },
      );
    else loop.send(command);
  };
  return (
    <Screen label={title} class={isTall(dialog) ? 'low tall' : 'low'} onBack={leave}>
      <Panel
        title={title}
        class="dialog"
        aside={
          <>
            <span class="strong">{held(hero, 'coin')} coins</span>, <span class="good">{held(hero, 'xp')} xp</span>{' '}
            <span class="clickable" onClick={leave}>
              <Key cap="Esc" /> Leave
            </span>
          </>
        }
      >
        <div class="dialog-speech">
          <div class="dialog-portrait">
            <Centred sprite={portrait} side={28} scale={4} />
          </div>
          <div class="large">
            {lines.map((line, row) => (
              <Speech key={line} whole={line} faded={faded[row]!} />
            ))}
          </div>
        </div>
        <hr class="rule" />
        {options.length > 7 && <p class="panel-aside dialog-more">↑↓ {options.length} choices</p>}
        {isTall(dialog) && news && news !== earlier && (
          <p class="panel-aside dialog-more dialog-news" role="alert">
            <span class={news.mood}>{news.text}</span>
          </p>
        )}
        <div class="scrolls dialog-options" key={lines[0]}>
          {options.map((option, row) => (
            <Choice
              // By row, so that the focus stays in its place when a sale removes a line.
              key={row}
              icon={
                <span class="dialog-icon strong">
                  {option.shows ? <ItemIcon item={option.shows} /> : option.quest ? '!' : '·'}
                </span>
              }
              detail={option.disabled ? undefined : option.detail}
              disabled={option.disabled}
              onChoose={() => choose(option)}
              after={<Tag option={option} hero={hero} />}
            >
              {option.label}
            </Choice>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}
