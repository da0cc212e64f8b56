import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { useSelection } from '../../../kit/web/ui/selection.ts';
import { CARDS } from '../content/cards.ts';
import { keywordsOf } from '../content/keywords.ts';
import { UPGRADES } from '../content/upgrades.ts';
import type { Card } from '../rules/card.ts';
import { inBookOrder, upgraded, voiceOf } from '../rules/voice.ts';
import { UPGRADE_BADGES } from '../scene/marks.ts';
import { CardFace } from './card-face.tsx';
import { CardGrid } from './card-grid.tsx';
import { Commit, Playbill, Tips } from './frame.tsx';
import { Intermission, Spoils, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useLayout } from './layout.ts';

/** The card beside what each upgrade would make of it. */
function Workbench({ view, act, card, onBack }: ChoiceScreenProps & { card: Card; onBack: () => void }): VNode {
  const layout = useLayout();
  const options = optionsOf(view, 'upgrade').filter(({ command }) => command.card === card.id);
  const { selected, shown, of } = useSelection(options.find(({ disabled }) => !disabled)!);
  const title = `Upgrade ${CARDS.get(card.kind).name}`;
  const row = (id: string): VNode => {
    const { name, text, louder, retunes } = UPGRADES.get(id);
    const own = options.filter(({ command }) => command.upgrade === id);
    const first = own[0]!;
    const icon = <span class="strong">{UPGRADE_BADGES[id]}</span>;
    const detail = louder
      ? `Power ${voiceOf(card).power} → ${voiceOf(upgraded(card, id)).power}`
      : layout.form === 'wide' && text;
    return retunes ? (
      <div key={id} class="choice retune">
        {icon}
        <span class="choice-text">{name}</span>
        {own.map((option) => (
          <Button key={option.label} label={option.label} {...of(option)} onChoose={() => act(option.command)}>
            ♪{option.command.note}
          </Button>
        ))}
      </div>
    ) : (
      <Choice
        key={id}
        icon={icon}
        detail={detail}
        {...of(first)}
        disabled={first.disabled}
        onChoose={() => act(first.command)}
      >
        {name}
      </Choice>
    );
  };
  const { upgrade, note } = shown.command;
  const { keywords } = UPGRADES.get(upgrade);
  const what = `${UPGRADES.get(selected.command.upgrade).name} ${selected.command.note ? `♪${selected.command.note}` : ''}`;
  return (
    <Playbill
      title={title}
      class="workbench"
      onBack={onBack}
      back="Another card"
      buttons={
        <Commit verb="Upgrade" what={what} disabled={selected.disabled} onChoose={() => act(selected.command)} />
      }
    >
      <div class="side-by-side scrolls">
        <div class="before-after large">
          <CardFace card={card} layout={layout} />→
          <CardFace card={shown.disabled ? card : upgraded(card, upgrade, note)} layout={layout} />
        </div>
        <div role="group" aria-label="Upgrades">
          {[...new Set(options.map(({ command }) => command.upgrade))].map(row)}
        </div>
      </div>
      <Tips tips={[UPGRADES.get(upgrade), ...keywordsOf(keywords)]} />
    </Playbill>
  );
}

export function UpgradeScreen(props: ChoiceScreenProps): VNode {
  const { view, children } = props;
  const selection = useSelection(0);
  const [card, setCard] = useState<Card>();
  const options = optionsOf(view, 'upgrade');
  const names = [...new Set(options.map(({ command }) => UPGRADES.get(command.upgrade).name))];
  const faultOf = ({ id }: Card): string | undefined => {
    const own = options.filter(({ command }) => command.card === id);
    return own.every((option) => option.disabled) ? own[0]?.disabled : undefined;
  };
  return (
    <>
      <Intermission {...props} class="full" forgone="this upgrade">
        <div class="playbill-head">
          <p class="dim">
            <Spoils {...props} />
            Pick any card. On offer: <span class="strong">{names.join(', ')}</span>.
          </p>
          {children}
        </div>
        <CardGrid
          cards={inBookOrder(view.deck)}
          selection={selection}
          isHarmless
          isDense
          onChoose={setCard}
          faultOf={faultOf}
        />
      </Intermission>
      {card && <Workbench {...props} card={card} onBack={() => setCard(undefined)} />}
    </>
  );
}
