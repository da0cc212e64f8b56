import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../cards/card.ts';
import { CARDS } from '../../cards/content/cards.ts';
import { keywordsIn } from '../../cards/content/keywords.ts';
import { UPGRADES } from '../../cards/content/upgrades.ts';
import { inBookOrder, upgraded, voiceOf } from '../../cards/voice.ts';
import { UPGRADE_BADGES } from '../../scenes/cards/marks.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { CardFace } from './card-face.tsx';
import { CardGrid } from './card-grid.tsx';
import { CardsScreen, Tips } from './frame.tsx';
import { Intermission, optionsOf, type ChoiceScreenProps } from './intermission.tsx';
import { useMenuLayout } from './layout.ts';

/** The card beside what each upgrade would make of it. */
function Workbench({ view, act, card, onBack }: ChoiceScreenProps & { card: Card; onBack: () => void }): VNode {
  const layout = useMenuLayout();
  const options = optionsOf(view, 'upgrade').filter(({ command }) => command.card === card.id);
  const [shown, setShown] = useState(options[0]!.command);
  const title = `Upgrade ${CARDS.get(card.kind).name}`;
  const row = (id: string): VNode => {
    const { name, text, louder, retunes } = UPGRADES.get(id);
    const own = options.filter(({ command }) => command.upgrade === id);
    const { command, disabled } = own[0]!;
    const icon = <span class="strong">{UPGRADE_BADGES[id]}</span>;
    const detail = louder ? `Power ${voiceOf(card).power} → ${voiceOf(upgraded(card, id)).power}` : text;
    return retunes ? (
      <div key={id} class="choice retune">
        {icon}
        <span class="choice-text">{name}</span>
        {own.map((option) => (
          <Button
            key={option.label}
            label={option.label}
            onChoose={() => act(option.command)}
            onPoint={() => setShown(option.command)}
          >
            ♪{option.command.note}
          </Button>
        ))}
      </div>
    ) : (
      <Choice
        key={id}
        icon={icon}
        detail={detail}
        disabled={disabled}
        onChoose={() => act(command)}
        onPoint={() => setShown(command)}
      >
        {name}
      </Choice>
    );
  };
  const { text } = UPGRADES.get(shown.upgrade);
  return (
    <CardsScreen label={title} class="veiled" onBack={onBack}>
      <Panel title={title} class="playbill workbench">
        <div class="side-by-side scrolls">
          <div class="before-after large">
            <CardFace card={card} layout={layout} />→
            <CardFace card={upgraded(card, shown.upgrade, shown.note)} layout={layout} />
          </div>
          <div>
            {[...new Set(options.map(({ command }) => command.upgrade))].map(row)}
            <Choice onChoose={onBack} after={<Key cap="Esc" />}>
              Another card
            </Choice>
          </div>
        </div>
        <Tips tips={keywordsIn(text)}>{text}</Tips>
      </Panel>
    </CardsScreen>
  );
}

export function UpgradeScreen(props: ChoiceScreenProps): VNode {
  const { view, act, onMenu, children } = props;
  const [card, setCard] = useState<Card>();
  const options = optionsOf(view, 'upgrade');
  const names = [...new Set(options.map(({ command }) => UPGRADES.get(command.upgrade).name))];
  const faultOf = ({ id }: Card): string | undefined => {
    const own = options.filter(({ command }) => command.card === id);
    return own.every((option) => option.disabled) ? own[0]?.disabled : undefined;
  };
  return (
    <>
      <Intermission view={view} onMenu={onMenu} class="full" onSkip={() => act({ type: 'skip' })}>
        <div class="playbill-head">
          <p class="dim">
            {view.floor > 0 && <span class="good">Bravo! +{view.perks.restHeal} health. </span>}
            Pick any card. On offer: <span class="strong">{names.join(', ')}</span>.
          </p>
          {children}
        </div>
        <CardGrid cards={inBookOrder(view.deck)} onChoose={setCard} faultOf={faultOf} />
      </Intermission>
      {card && <Workbench {...props} card={card} onBack={() => setCard(undefined)} />}
    </>
  );
}
