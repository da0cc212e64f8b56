import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../ui/choice.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import './letter-board.css';

const LETTERS = '1234567890qwertyuiopasdfghjkl-zxcvbnm.!?';

function LetterBoard({ field, onDone }: { readonly field: HTMLInputElement; readonly onDone: () => void }): VNode {
  const [text, setText] = useState(field.value);
  const [isUpper, setUpper] = useState(false);
  const write = (value: string): void => {
    field.value = field.maxLength > 0 ? value.slice(0, field.maxLength) : value;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    setText(field.value);
  };
  const erase = (): void => write(Array.from(field.value).slice(0, -1).join(''));
  const keys: [string, () => void][] = [
    ...Array.from(isUpper ? LETTERS.toUpperCase() : LETTERS, (letter): [string, () => void] => [
      letter,
      () => write(field.value + letter),
    ]),
    ['Case', () => setUpper(!isUpper)],
    ['Space', () => write(`${field.value} `)],
    ['Erase', erase],
    ['Done', onDone],
  ];
  return (
    <Screen
      label="Letters"
      onBack={onDone}
      keys={{ Pad2: erase }}
      repeats={['Pad2']}
      hints={[
        ['Enter', 'Type'],
        ['Esc', 'Done'],
      ]}
    >
      <Panel>
        <p class="field large" role="status">
          {field.type === 'password' ? '*'.repeat(text.length) : text}_
        </p>
        <div class="letter-board large">
          {keys.map(([name, act], at) => (
            <Button key={at} repeats={act !== onDone} onChoose={act}>
              {name}
            </Button>
          ))}
        </div>
      </Panel>
    </Screen>
  );
}

/** Lets a gamepad fill in a text field. */
export function typeInto(field: HTMLInputElement): void {
  const holder = document.body.appendChild(document.createElement('div'));
  const close = (): void => {
    render(null, holder);
    holder.remove();
  };
  render(<LetterBoard field={field} onDone={close} />, holder);
}
