import type { VNode } from 'preact';
import { useDevice } from '../../../kit/web/input/device.ts';
import { KEYWORDS } from '../content/keywords.ts';
import { Playbill } from './frame.tsx';
import { controlsText } from './prompts.ts';

const A_TURN = 'Put up to three cards on the staff, then Perform. They play left to right, and then the foe moves.';

export function HelpScreen({ onBack }: { readonly onBack: () => void }): VNode {
  const basics = [
    { name: 'A turn', text: A_TURN },
    { name: 'Controls', text: controlsText(useDevice()) },
  ];
  return (
    <Playbill title="How to play" class="full" onBack={onBack}>
      <div class="glossary scrolls">
        {[...basics, ...KEYWORDS].map(({ name, text }) => (
          <p key={name}>
            <span class="strong">{name}:</span> {text}
          </p>
        ))}
      </div>
    </Playbill>
  );
}
