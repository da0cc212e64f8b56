import type { InputHTMLAttributes, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen, type Hint } from '../../../kit/web/ui/screen.tsx';

export interface Field {
  readonly label: string;
  readonly maxLength: number;
  readonly autocomplete: 'username' | 'current-password' | 'new-password' | 'off';
}

export interface FormProps {
  readonly title: string;
  readonly fields: readonly Field[];
  /** A refusal takes the place of the advice, but never of the warning. */
  readonly advice?: string;
  readonly warning?: string;
  /** The button's name, if not the title. */
  readonly deed?: string;
  /** Gets the fields' values in order, and resolves with what went wrong. */
  readonly onSubmit: (...values: string[]) => Promise<Error | undefined>;
  readonly onDone?: () => void;
  readonly onBack: () => void;
}

const HINTS: readonly Hint[] = [
  ['Arrows', 'Choose'],
  ['Enter', 'Select'],
  ['Esc', 'Back'],
];

const kindOf = ({ autocomplete }: Field): InputHTMLAttributes =>
  autocomplete.endsWith('password') ? { type: 'password' } : { autocapitalize: 'off', spellcheck: false };

/** A screen of a few lines to type. Enter goes to the next empty one, and from the last it submits. */
export function Form({ title, fields, advice, warning, deed = title, onSubmit, onDone, onBack }: FormProps): VNode {
  const [values, setValues] = useState(fields.map(() => ''));
  const [refusal, setRefusal] = useState<string>();
  const submit = (): void => void onSubmit(...values).then((error) => (error ? setRefusal(error.message) : onDone?.()));
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    const empty = event.target.form!.querySelectorAll('input')[values.indexOf('')];
    if (empty) empty.focus();
    else submit();
  };
  return (
    <Screen label={title} class="credentials" onBack={onBack} hints={HINTS}>
      <Panel title={title}>
        <form onKeyDown={onKey}>
          {fields.map((field, at) => (
            <label key={field.label} class="dim">
              {field.label}
              <input
                {...kindOf(field)}
                class="field large"
                autocomplete={field.autocomplete}
                maxLength={field.maxLength}
                value={values[at]}
                onInput={({ currentTarget: { value } }) => setValues((old) => old.with(at, value))}
              />
            </label>
          ))}
          {warning && <p class="strong">{warning}</p>}
          <p class={refusal ? 'bad' : 'dim'} role="status">
            {refusal ?? advice}
          </p>
          <Button class="commit" onChoose={submit}>
            {deed}
          </Button>
        </form>
      </Panel>
    </Screen>
  );
}
