import type { VNode } from 'preact';
import { KEYWORDS } from '../../cards/content/keywords.ts';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { CardsScreen } from './frame.tsx';

const BASICS = [
  {
    name: 'A turn',
    text: 'Put up to three cards on the staff, then Perform. They play left to right, and then the foe moves.',
  },
  { name: 'Mouse', text: 'Drag a card to a slot. Or click it, then click a slot; click it again to put it down.' },
  { name: 'Keys', text: "A card's letter, or arrows and Space, places it. Backspace takes back. Enter performs." },
];

export function HelpScreen({ onBack }: { readonly onBack: () => void }): VNode {
  return (
    <CardsScreen label="How to play" class="veiled" onBack={onBack}>
      <Panel title="How to play" class="playbill full">
        <div class="glossary scrolls">
          {[...BASICS, ...KEYWORDS].map(({ name, text }) => (
            <p key={name} tabIndex={0}>
              <span class="strong">{name}:</span> {text}
            </p>
          ))}
        </div>
        <Choice autofocus onChoose={onBack} after={<Key cap="Esc" />}>
          Back
        </Choice>
      </Panel>
    </CardsScreen>
  );
}
