import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { spansOf } from '../../../core/markup.ts';
import { useDevice } from '../../../kit/web/input/device.ts';
import { useShell } from '../../../kit/web/shell/shell.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { isCompact } from '../../../kit/web/ui/scale.ts';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { useSteadyHeight } from '../../../kit/web/ui/steady-height.ts';
import { Text, useKeyed } from '../../../kit/web/ui/text.tsx';
import { held } from '../engine/items/ledger.ts';
import { GAP } from '../engine/story/gaps.ts';
import type { DialogView, OfferView, SelfView } from '../engine/view/view.ts';
import { AT_REST } from '../scene/sprites/creature-look.ts';
import { Centred, ItemIcon, PriceTag } from './item-icon.tsx';
import type { Loop } from './loop.ts';
import { isTall } from './tall-dialog.ts';
import { useGallery } from './use-gallery.ts';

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
  const keyed = useKeyed();
  const fadedSpans = spansOf(keyed(faded));
  const spans = spansOf(keyed(whole)).map(({ text, standsOut }, index) => {
    if (standsOut) return <em>{text}</em>;
    let at = 0;
    return fadedSpans[index]!.text.split(GAP).flatMap((part) => {
      const lost = text.charAt((at += part.length + 1) - 1);
      return [part, lost && <span class="lost-letter">{lost}</span>];
    });
  });
  return <p>{spans}</p>;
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
  const { loadGame } = useShell();
  const gallery = useGallery();
  const device = useDevice();
  const { title, speaker, lines, faded, options } = dialog;
  const portrait = gallery.breeds[speaker]?.sprite(AT_REST) ?? gallery.art.props[speaker]!.sprite({ isOpen: false }, 0);
  const leave = (): void => loop.send({ type: 'close' });
  const page = `${title} ${lines[0] ?? ''}`;
  const list = useSteadyHeight(page);
  const [earlier] = useState(loop.log.at(-1));
  const keyed = useKeyed();
  const news = loop.log.at(-1);
  const coins = held(hero, 'coin');
  // A price in red says as much, and leaves the line free for what the money would buy.
  const isTooDear = ({ price = [] }: OfferView): boolean => price.some(({ item, count }) => held(hero, item) < count);
  const choose = ({ command, opens, leadsOnline }: OfferView): void => {
    if (leadsOnline && onOnline) {
      leave();
      onOnline();
    } else if (opens)
      loadGame(opens).then(
        () => loop.send(command),
        (error: unknown) => {
          loop.say((error as Error).message, 'bad');
          leave();
        },
      );
    else loop.send(command);
  };
  return (
    <Screen label={title} page={page} class={isTall(dialog) ? 'low tall' : 'low'} onBack={leave}>
      <Panel
        title={title}
        class="dialog"
        aside={
          <>
            <span class="strong">{coins === 1 ? '1 coin' : `${coins} coins`}</span>,{' '}
            <span class="good">{held(hero, 'xp')} xp</span>{' '}
            <span class="clickable" role="button" aria-label="Close" onClick={leave}>
              <Key cap="Esc" /> Leave
            </span>
          </>
        }
      >
        <div class="dialog-speech scrolls">
          <div class="dialog-portrait">
            <Centred sprite={portrait} side={28} scale={isCompact() ? 2 : 4} />
          </div>
          <div class="large">
            {lines.map((line, row) => (
              <Speech key={line} whole={line} faded={faded[row]!} />
            ))}
          </div>
        </div>
        <hr class="rule" />
        <div ref={list} class="scrolls dialog-options" key={page}>
          {options.map((option, row) => (
            <Choice
              // By row, so that the focus stays in its place when a sale changes the lines.
              key={row}
              icon={
                <span class="dialog-icon strong">
                  {option.shows ? <ItemIcon item={option.shows} /> : option.quest ? '!' : '·'}
                </span>
              }
              detail={
                (!option.disabled || isTooDear(option)) &&
                option.detail && (
                  <span class={option.isWarned ? 'bad' : ''}>
                    <Text>{option.detail}</Text>
                  </span>
                )
              }
              disabled={option.disabled}
              hidesReason={isTooDear(option) && option.detail !== undefined}
              onChoose={() => choose(option)}
              after={<Tag option={option} hero={hero} />}
            >
              <Text>{option.label}</Text>
            </Choice>
          ))}
        </div>
        {isTall(dialog) && (
          <div class="dialog-foot">
            <p class={`dialog-news ${news?.mood ?? ''}`} role="alert">
              {news && news !== earlier ? keyed(news.text) : <span class="dim">{options.length} choices</span>}
            </p>
            {device === 'touch' && (
              <Button class="focusable chip" onChoose={leave}>
                Close
              </Button>
            )}
          </div>
        )}
      </Panel>
    </Screen>
  );
}
