import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DialogOption } from '../../../core/game.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import type { CardsCommand } from '../rules/commands.ts';
import type { CardsView } from '../rules/view.ts';
import { spoilsText } from '../text/narration.ts';
import { BackButton, CardsScreen, GigQuestion } from './frame.tsx';
import { bossAhead } from './top-bar.tsx';

export interface ChoiceScreenProps {
  readonly view: CardsView;
  readonly act: (command: CardsCommand) => void;
  readonly onMenu: () => void;
  /** What the fight gave, if that was just now. */
  readonly spoils?: { readonly healed: number; readonly coins: number };
  /** The song of the fight just won. */
  readonly children?: ComponentChildren;
}

type Of<T> = DialogOption<Extract<CardsCommand, { type: T }>>;

export function optionsOf<T extends CardsCommand['type']>({ dialog }: CardsView, type: T): Of<T>[] {
  return (dialog?.options ?? []).filter((option): option is Of<T> => option.command.type === type);
}

export function Spoils({ spoils }: Pick<ChoiceScreenProps, 'spoils'>): VNode | null {
  return spoils ? <span class="good">Bravo! {spoilsText(spoils)} </span> : null;
}

interface Props extends ChoiceScreenProps {
  readonly class?: string;
  /** What a skip gives up. Without it, there is no skipping. */
  readonly forgone?: string;
  /** The word for skipping. */
  readonly leave?: string;
  /** Further buttons, and the one that commits. */
  readonly buttons?: ComponentChildren;
  readonly commit?: ComponentChildren;
}

/** The frame of every choice between fights. */
export function Intermission({
  view,
  act,
  onMenu,
  forgone,
  leave = 'Skip',
  buttons,
  commit,
  children,
  ...props
}: Props): VNode {
  const [isAsking, ask] = useState(false);
  const boss = bossAhead(view);
  const title = view.dialog?.title ?? '';
  return (
    <>
      <CardsScreen label={title} onBack={onMenu}>
        <Panel
          title={title}
          aside={`♥ ${view.health}/${view.perks.maxHealth} $${view.coins}`}
          class={`playbill ${props.class ?? ''}`}
        >
          {children}
          {boss && (
            <p class="dim boss-ahead">
              <span class="bad">☻ {boss.name}:</span> {boss.text}
            </p>
          )}
          <div class="playbill-foot">
            <BackButton onBack={onMenu}>Menu</BackButton>
            {buttons}
            {forgone && (
              <Button class="menu-button" onChoose={() => ask(true)}>
                {leave}
              </Button>
            )}
            {commit}
          </div>
        </Panel>
      </CardsScreen>
      {isAsking && (
        <GigQuestion
          deed={leave}
          cost={`You go on without ${forgone}.`}
          onDo={() => act({ type: 'skip' })}
          onBack={() => ask(false)}
        />
      )}
    </>
  );
}
