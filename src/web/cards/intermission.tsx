import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../cards/card.ts';
import type { CardsCommand } from '../../cards/commands.ts';
import { AUGMENTS } from '../../cards/content/augments.ts';
import { CARDS } from '../../cards/content/cards.ts';
import { keywordsIn, type Keyword } from '../../cards/content/keywords.ts';
import type { CardsView } from '../../cards/view.ts';
import { inBookOrder, plainCopy } from '../../cards/voice.ts';
import type { DialogOption } from '../../core/game.ts';
import { AUGMENT_ICONS } from '../../scenes/cards/marks.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Icon } from '../ui/picture.tsx';
import { CardGrid, DeckScreen, PileScreen } from './card-grid.tsx';
import { CardsScreen, Tips } from './frame.tsx';
import { bossAhead } from './top-bar.tsx';

export interface ChoiceScreenProps {
  readonly view: CardsView;
  readonly act: (command: CardsCommand) => void;
  readonly onMenu: () => void;
  /** The song of the fight just won. */
  readonly children?: ComponentChildren;
}

type Of<T> = DialogOption<Extract<CardsCommand, { type: T }>>;

export function optionsOf<T extends CardsCommand['type']>({ dialog }: CardsView, type: T): Of<T>[] {
  return (dialog?.options ?? []).filter((option): option is Of<T> => option.command.type === type);
}

/** The frame of every choice between fights. */
export function Intermission(
  props: Omit<ChoiceScreenProps, 'act'> & { readonly class?: string; readonly onSkip?: () => void },
): VNode {
  const { view, onMenu, onSkip, children } = props;
  const boss = bossAhead(view);
  const title = view.dialog?.title ?? '';
  return (
    <CardsScreen label={title} onBack={onMenu}>
      <Panel title={title} aside={`♥ ${view.health}/${view.perks.maxHealth}`} class={`playbill ${props.class ?? ''}`}>
        {children}
        <div class="playbill-foot">
          <p class="dim">
            {boss && <span class="bad">☻ {boss.name}: </span>}
            {boss?.text}
          </p>
          {onSkip && (
            <Button class="menu-button" onChoose={onSkip}>
              Skip ►
            </Button>
          )}
          <Button class="menu-button" onChoose={onMenu}>
            <Key cap="Esc" /> Menu
          </Button>
        </div>
      </Panel>
    </CardsScreen>
  );
}

export function AugmentScreen({ view, act, onMenu }: ChoiceScreenProps): VNode {
  const [tips, setTips] = useState<Keyword[]>([]);
  return (
    <Intermission view={view} onMenu={onMenu}>
      <p class="dim">{view.dialog?.lines}</p>
      {optionsOf(view, 'augment').map(({ command }) => {
        const { id, name, text } = AUGMENTS.get(command.augment);
        return (
          <Choice
            key={id}
            icon={
              <span class="augment-icon">
                <Icon sprite={AUGMENT_ICONS[id]!} scale={4} />
              </span>
            }
            detail={text}
            onChoose={() => act(command)}
            onPoint={() => setTips(keywordsIn(text))}
          >
            {name}
          </Choice>
        );
      })}
      <Tips tips={tips} />
    </Intermission>
  );
}

export function RewardScreen({ view, act, onMenu, children }: ChoiceScreenProps): VNode {
  const [page, setPage] = useState<'deck' | 'remove'>();
  const back = (): void => setPage(undefined);
  const offer = optionsOf(view, 'add').map(({ command }, index) => plainCopy(CARDS.get(command.kind), index));
  const [removal] = optionsOf(view, 'remove');
  const remove = (card: Card): void => act({ type: 'remove', card: card.id });
  return (
    <>
      <Intermission view={view} onMenu={onMenu}>
        {children}
        <p class="dim">{view.dialog?.lines}</p>
        <CardGrid cards={offer} onChoose={({ kind }) => act({ type: 'add', kind })} />
        <div class="side-by-side">
          {removal && (
            <Choice disabled={removal.disabled} onChoose={() => setPage('remove')}>
              Remove a card
            </Choice>
          )}
          <Choice onChoose={() => setPage('deck')}>Your deck</Choice>
          <Choice onChoose={() => act({ type: 'skip' })}>Skip</Choice>
        </div>
      </Intermission>
      {page === 'deck' && <DeckScreen deck={view.deck} onBack={back} />}
      {page === 'remove' && (
        <PileScreen
          title="Remove a card"
          about="It leaves your deck for good. In a small deck, your best cards come round more often."
          cards={inBookOrder(view.deck)}
          onChoose={remove}
          onBack={back}
        />
      )}
    </>
  );
}
