import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { DialogOption } from '../../../core/game.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import type { CardsCommand } from '../rules/commands.ts';
import type { CardsView } from '../rules/view.ts';
import { BackButton, CardsScreen, Question } from './frame.tsx';
import { bossAhead } from './top-bar.tsx';

export interface ChoiceScreenProps {
  readonly view: CardsView;
  readonly act: (command: CardsCommand) => void;
  readonly onMenu: () => void;
  /** What the rest after the fight gave, if that was just now. */
  readonly healed?: number;
  /** The song of the fight just won. */
  readonly children?: ComponentChildren;
}

type Of<T> = DialogOption<Extract<CardsCommand, { type: T }>>;

export function optionsOf<T extends CardsCommand['type']>({ dialog }: CardsView, type: T): Of<T>[] {
  return (dialog?.options ?? []).filter((option): option is Of<T> => option.command.type === type);
}

interface Props extends ChoiceScreenProps {
  readonly class?: string;
  /** What a skip gives up. Without it, there is no skipping. */
  readonly forgone?: string;
  /** Further buttons, and the one that commits. */
  readonly buttons?: ComponentChildren;
  readonly commit?: ComponentChildren;
}

/** The frame of every choice between fights. */
export function Intermission({ view, act, onMenu, forgone, buttons, commit, children, ...props }: Props): VNode {
  const [isAsking, ask] = useState(false);
  const boss = bossAhead(view);
  const title = view.dialog?.title ?? '';
  return (
    <>
      <CardsScreen label={title} onBack={onMenu}>
        <Panel title={title} aside={`♥ ${view.health}/${view.perks.maxHealth}`} class={`playbill ${props.class ?? ''}`}>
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
                Skip
              </Button>
            )}
            {commit}
          </div>
        </Panel>
      </CardsScreen>
      {isAsking && (
        <Question
          title="Skip?"
          text={`You go on without ${forgone}.`}
          yes="Skip"
          onYes={() => act({ type: 'skip' })}
          onBack={() => ask(false)}
        />
      )}
    </>
  );
}
