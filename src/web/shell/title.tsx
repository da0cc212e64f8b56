import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameId } from '../../core/game.ts';
import { listSlots, type Slot } from '../storage/slots.ts';
import { Choice } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { TITLE_ENTRIES } from './title-entries.ts';

export interface TitleProps {
  readonly onSetUp: (game: GameId) => void;
  readonly onResume: (slot: number) => void;
}

export function Title({ onSetUp, onResume }: TitleProps): VNode | null {
  const [slots, setSlots] = useState<Slot[]>();
  useEffect(() => void listSlots().then(setSlots, () => setSlots([])), []);
  if (!slots) return null;
  const [last] = slots;
  return (
    <Screen label="Title">
      <Panel>
        {last && <Choice onChoose={() => onResume(last.id)}>Continue</Choice>}
        {TITLE_ENTRIES.map(({ game, name }) => (
          <Choice key={game} onChoose={() => onSetUp(game)}>
            {name}
          </Choice>
        ))}
      </Panel>
    </Screen>
  );
}
