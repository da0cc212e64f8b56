import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { CARDS } from '../content/cards.ts';
import type { Card } from '../rules/card.ts';
import { inBookOrder, labelOf, plainCopy } from '../rules/voice.ts';
import { CardGrid, DeckScreen } from './card-grid.tsx';
import { Commit, GigQuestion, Playbill } from './frame.tsx';
import { Intermission, Spoils, optionsOf, type ChoiceScreenProps } from './intermission.tsx';

const nameOf = ({ kind, note }: Card): string => `${CARDS.get(kind).name} ♪${note}`;

function RemovalQuestion({
  card,
  act,
  onBack,
}: Pick<ChoiceScreenProps, 'act'> & { card: Card; onBack: () => void }): VNode {
  const text = `${labelOf(card)} leaves your deck for good.`;
  return (
    <GigQuestion deed="Remove it" cost={text} onDo={() => act({ type: 'remove', card: card.id })} onBack={onBack} />
  );
}

/** A removal or a copy that an event or a shop has granted. */
export function DeckChoiceScreen(props: ChoiceScreenProps): VNode {
  const { view, act } = props;
  const cards = inBookOrder(view.deck);
  const selection = useSelection(0);
  const [doomed, setDoomed] = useState<Card>();
  const selected = cards[selection.selected]!;
  const isCopy = view.phase === 'copy';
  const choose = (card: Card): void => (isCopy ? act({ type: 'copy', card: card.id }) : setDoomed(card));
  const commit = <Commit verb={isCopy ? 'Copy' : 'Remove'} what={nameOf(selected)} onChoose={() => choose(selected)} />;
  return (
    <>
      <Intermission {...props} class="full" forgone={isCopy ? 'a copy' : 'removing a card'} commit={commit}>
        <p class="dim">{view.dialog?.lines}</p>
        <CardGrid cards={cards} selection={selection} isDense onChoose={choose} />
      </Intermission>
      {doomed && <RemovalQuestion card={doomed} act={act} onBack={() => setDoomed(undefined)} />}
    </>
  );
}

function RemovalScreen({ view, act, onBack }: ChoiceScreenProps & { readonly onBack: () => void }): VNode {
  const cards = inBookOrder(view.deck);
  const selection = useSelection(0);
  const [doomed, setDoomed] = useState<Card>();
  const selected = cards[selection.selected]!;
  const fault = optionsOf(view, 'remove')[0]?.disabled;
  return (
    <>
      <Playbill
        title="Remove a card"
        aside={`${cards.length} cards`}
        class="full"
        onBack={onBack}
        buttons={<Commit verb="Remove" what={nameOf(selected)} disabled={fault} onChoose={() => setDoomed(selected)} />}
      >
        <p class={fault ? 'bad' : 'dim'}>{fault ?? 'In a small deck, your best cards come round more often.'}</p>
        <CardGrid cards={cards} selection={selection} isDense faultOf={() => fault} onChoose={setDoomed} />
      </Playbill>
      {doomed && <RemovalQuestion card={doomed} act={act} onBack={() => setDoomed(undefined)} />}
    </>
  );
}

export function RewardScreen(props: ChoiceScreenProps): VNode {
  const { view, act, children } = props;
  const [page, setPage] = useState<'deck' | 'remove'>();
  const back = (): void => setPage(undefined);
  const offer = optionsOf(view, 'add').map(({ command }, index) => plainCopy(CARDS.get(command.kind), index));
  const selection = useSelection(0);
  const selected = offer[selection.selected];
  const learn = ({ kind }: Card): void => act({ type: 'add', kind });
  const buttons = (
    <>
      <Button class="menu-button" onChoose={() => setPage('deck')}>
        Your deck
      </Button>
      {optionsOf(view, 'remove').length > 0 && (
        <Button class="menu-button" onChoose={() => setPage('remove')}>
          Remove a card
        </Button>
      )}
    </>
  );
  return (
    <>
      <Intermission
        {...props}
        forgone="a new card"
        buttons={buttons}
        commit={selected && <Commit verb="Learn" what={nameOf(selected)} onChoose={() => learn(selected)} />}
      >
        {children}
        <p class="dim">
          <Spoils {...props} />
          {view.dialog?.lines}
        </p>
        <CardGrid cards={offer} selection={selection} onChoose={learn} />
      </Intermission>
      {page === 'deck' && <DeckScreen deck={view.deck} onBack={back} />}
      {page === 'remove' && <RemovalScreen {...props} onBack={back} />}
    </>
  );
}
