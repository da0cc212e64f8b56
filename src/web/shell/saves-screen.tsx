import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { quote } from '../../core/options.ts';
import { explainStorageFault } from '../storage/database.ts';
import { deleteSlot, listSlots, type Slot } from '../storage/slots.ts';
import { Choice } from '../ui/choice.tsx';
import { useDroppedFiles } from '../ui/dropped-files.ts';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import { copyIntoNewSlot, importSave } from './import-save.ts';
import { Message } from './message.tsx';
import { SaveRow } from './save-row.tsx';
import './saves-screen.css';

export interface SavesScreenProps {
  /** Files that were dropped on the title screen. */
  readonly dropped?: File[];
  readonly onResume: (slot: number) => void;
  readonly onBack: () => void;
}

interface Notice {
  readonly text: string;
  readonly isBad?: boolean;
}

export function SavesScreen({ dropped, onResume, onBack }: SavesScreenProps): VNode {
  const [slots, setSlots] = useState<Slot[]>();
  const [notices, setNotices] = useState<Notice[]>([]);
  const [doomed, setDoomed] = useState<{ readonly id: number; readonly title: string }>();
  const picker = useRef<HTMLInputElement>(null);
  const isCopying = useRef(false);

  const storageFailed = (error: unknown): void => setNotices([{ text: explainStorageFault(error), isBad: true }]);
  const refresh = (): Promise<void> =>
    listSlots().then(setSlots, (error: unknown) => {
      setSlots([]);
      storageFailed(error);
    });
  useEffect(() => void refresh(), []);

  const importAll = async (files: File[]): Promise<void> => {
    const results: Notice[] = [];
    for (const file of files) {
      try {
        await importSave(file);
        results.push({ text: `Imported ${quote(file.name)} into a new slot.` });
      } catch (error) {
        results.push({ text: `Cannot import ${quote(file.name)}. ${(error as Error).message}`, isBad: true });
      }
    }
    await refresh();
    setNotices(results);
  };
  useDroppedFiles((files) => void importAll(files));
  useEffect(() => dropped && void importAll(dropped), [dropped]);

  const openCopy = (file: Uint8Array): void => {
    if (isCopying.current) return;
    isCopying.current = true;
    copyIntoNewSlot(file)
      .then(onResume, (error: unknown) => {
        setNotices([{ text: `Cannot open the previous save. ${(error as Error).message}`, isBad: true }]);
      })
      .finally(() => (isCopying.current = false));
  };
  const remove = ({ id, title }: NonNullable<typeof doomed>): void => {
    setDoomed(undefined);
    deleteSlot(id).then(() => {
      setNotices([{ text: `Deleted ${title}.` }]);
      return refresh();
    }, storageFailed);
  };

  return (
    <>
      <Screen
        label="Saves"
        onBack={onBack}
        caption="Drop a save file here to import it."
        hints={[
          ['↑↓←→', 'Choose'],
          ['Enter', 'Play'],
          ['Esc', 'Back'],
        ]}
      >
        {slots && (
          <Panel title="Saves" aside={`${slots.length} in this browser`} class="saves">
            <ul class="scrolls">
              {slots.map((slot, index) => (
                <SaveRow
                  key={slot.id}
                  slot={slot}
                  autofocus={index === 0}
                  onPlay={() => onResume(slot.id)}
                  onOpenCopy={openCopy}
                  onDelete={(title) => setDoomed({ id: slot.id, title })}
                />
              ))}
            </ul>
            {slots.length === 0 && <p class="large dim">No saves yet. Games save as you play.</p>}
            <div role="status" class="saves-notices">
              {notices.map(({ text, isBad }, index) => (
                <p key={index} class={isBad ? 'bad' : 'good'}>
                  {isBad ? '‼' : '√'} {text}
                </p>
              ))}
            </div>
            <hr class="rule" />
            <div class="side-pages">
              <Choice onChoose={() => picker.current?.click()}>Import a file</Choice>
              <Choice onChoose={onBack}>Back</Choice>
            </div>
          </Panel>
        )}
        <input
          ref={picker}
          type="file"
          multiple
          hidden
          onChange={({ currentTarget: input }) => {
            void importAll([...(input.files ?? [])]);
            // Otherwise choosing the same file again would go unnoticed.
            input.value = '';
          }}
        />
      </Screen>
      {doomed && (
        <Message
          title="Delete"
          text={`Delete ${doomed.title}? This cannot be undone.`}
          onBack={() => setDoomed(undefined)}
        >
          <Choice onChoose={() => setDoomed(undefined)}>Keep it</Choice>
          <Choice onChoose={() => remove(doomed)}>Delete it</Choice>
        </Message>
      )}
    </>
  );
}
