import type { VNode } from 'preact';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { KEYWORDS } from '../content/keywords.ts';
import { BackButton, CardsScreen } from './frame.tsx';
import { controlsText } from './prompts.ts';

const A_TURN = 'Put up to three cards on the staff, then Perform. They play left to right, and then the foe moves.';

export function HelpScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const basics = [
    { name: 'A turn', text: A_TURN },
    { name: 'Controls', text: controlsText(useDevice()) },
  ];
  return (
    <CardsScreen label="How to play" class="veiled" onBack={onBack}>
      <Panel title="How to play" class="playbill full">
        <div class="glossary scrolls">
          {[...basics, ...KEYWORDS].map(({ name, text }) => (
            <p key={name}>
              <span class="strong">{name}:</span> {text}
            </p>
          ))}
        </div>
        <div class="playbill-foot">
          <BackButton onBack={onBack} />
        </div>
      </Panel>
    </CardsScreen>
  );
}
