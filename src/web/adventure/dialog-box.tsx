import type { VNode } from 'preact';
import { held } from '../../adventure/items/ledger.ts';
import type { DialogView, OfferView, SelfView } from '../../adventure/view/view.ts';
import { BREED_LOOKS } from '../../scenes/adventure/draw-actors.ts';
import { AT_REST } from '../../scenes/adventure/sprites/creature-look.ts';
import { PROP_LOOKS } from '../../scenes/adventure/sprites/props.ts';
import { loadFront } from '../shell/fronts.ts';
import { Choice } from '../ui/choice.tsx';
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
  if (price) return <PriceTag price={price} held={(item) => held(hero, item)} />;
  return gives && gives[0]?.item !== shows ? <PriceTag price={gives} held={() => Infinity} /> : null;
}

export function DialogBox({
  dialog,
  hero,
  loop,
}: {
  readonly dialog: DialogView;
  readonly hero: SelfView;
  readonly loop: Loop;
}): VNode {
  const { title, speaker, lines, options } = dialog;
  const portrait = BREED_LOOKS[speaker]?.sprite(AT_REST) ?? PROP_LOOKS[speaker]!.sprite({ isOpen: false }, 0);
  const choose = ({ command, opens }: OfferView): void => {
    if (opens)
      loadFront(opens).then(
        () => loop.send(command),
        () => loop.send({ type: 'close' }),
      );
    else loop.send(command);
  };
  return (
    <Screen label={title} class={options.length > 4 ? 'low tall' : 'low'} onBack={() => loop.send({ type: 'close' })}>
      <Panel
        title={title}
        class="dialog"
        aside={
          <>
            <span class="strong">{held(hero, 'coin')} coins</span>, <span class="good">{held(hero, 'xp')} xp</span>{' '}
            <kbd>Esc</kbd> Leave
          </>
        }
      >
        <div class="dialog-speech">
          <div class="dialog-portrait">
            <Centred sprite={portrait} side={28} scale={4} />
          </div>
          <div class="large">
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
        </div>
        <hr class="rule" />
        {options.length > 7 && <p class="panel-aside dialog-more">↑↓ {options.length} choices</p>}
        <div class="scrolls dialog-options" key={lines[0]}>
          {options.map((option) => (
            <Choice
              key={JSON.stringify(option.command)}
              icon={option.shows ? <ItemIcon item={option.shows} /> : option.quest && <span class="strong">!</span>}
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
