import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { DIFFICULTIES, type Difficulty } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import type { SetupProps } from '../../../kit/web/shell/front.ts';
import { useShell } from '../../../kit/web/shell/shell.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { ClassNumbers, ClassPicker, type ClassPickerProps } from './class-picker.tsx';
import { useGallery } from './use-gallery.ts';
import './setup.css';

const DIFFICULTY_NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy: gentle foes, and death takes nothing',
  normal: 'Normal: death drops your bag',
  hard: 'Hard: fiercer foes, and gear wears out',
};

/** What sets another game with the same heroes apart. */
interface Variant extends Pick<ClassPickerProps, 'kitOf'> {
  readonly title?: string;
  readonly notes?: typeof DIFFICULTY_NOTES;
  /** Further choices, given the name that has been typed. */
  readonly extras?: (name: string) => ComponentChildren;
  /** A screen to show for now in its place. What has been chosen is kept meanwhile. */
  readonly instead?: ComponentChildren;
}

export function Setup(props: SetupProps & Variant): VNode {
  const { Scenery } = useShell();
  const { content } = useGallery();
  const { onStart, onBack, title = 'Choose your hero', notes = DIFFICULTY_NOTES, kitOf, extras, instead } = props;
  const [chosen, setChosen] = useState(content.classes.ids[0]!);
  const [name, setName] = useState('');
  const [seed, setSeed] = useState('');
  const [difficulty, setDifficulty] = useState<Difficulty>('normal');
  const [showsNumbers, setShowsNumbers] = useState(false);
  const start = (heroClass = chosen): void =>
    onStart({ class: heroClass, name, difficulty, seed: seed === '' ? undefined : seed });
  const field = (label: string, value: string, set: (text: string) => void, hint: string, limit: number): VNode => (
    <label class="dim">
      {label}
      <input
        class="field"
        value={value}
        placeholder={hint}
        maxLength={limit}
        spellcheck={false}
        onInput={(event) => set(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && start()}
      />
    </label>
  );
  const showNumbers = (): void => setShowsNumbers(true);
  const other = showsNumbers ? <ClassNumbers kitOf={kitOf} onBack={() => setShowsNumbers(false)} /> : instead;

  return (
    <>
      <Scenery />
      {other ?? (
        <Screen
          label="New hero"
          onBack={onBack}
          keys={{ KeyN: showNumbers, Pad3: showNumbers }}
          caption={notes[difficulty]}
          hints={[
            ['Enter', 'Set out'],
            ['N', 'Numbers', 'Y'],
            ['Esc', 'Back'],
          ]}
        >
          <Panel title={title} class="setup">
            <div class="scrolls">
              <ClassPicker chosen={chosen} onSelect={setChosen} onConfirm={start} kitOf={kitOf} />
              {extras?.(name)}
            </div>
            <div class="setup-options">
              {field('Name', name, setName, content.classes.get(chosen).name, LIMITS.nameLength)}
              {field('Seed', seed, setSeed, 'Random', LIMITS.seedLength)}
              <div class="dim">
                Difficulty
                <Button
                  class="field"
                  label={`Difficulty: ${difficulty}`}
                  onChoose={() => setDifficulty(DIFFICULTIES.at(DIFFICULTIES.indexOf(difficulty) - 2)!)}
                >
                  {notes[difficulty].split(':')[0]}
                </Button>
              </div>
              <Button class="commit" onChoose={() => start()}>
                Set out as {content.classes.get(chosen).name}
              </Button>
            </div>
          </Panel>
        </Screen>
      )}
    </>
  );
}
