import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useDevice } from '../../../kit/web/input/device.ts';
import { Question } from '../../../kit/web/shell/message.tsx';
import type { SlotSummary } from '../../../kit/web/storage/database.ts';
import { downloadSave } from '../../../kit/web/storage/download.ts';
import { SlotTakenError, explainStorageFault } from '../../../kit/web/storage/faults.ts';
import { deleteSlot, listSlots, readSlot } from '../../../kit/web/storage/slots.ts';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { useDroppedFiles } from '../../../kit/web/ui/dropped-files.ts';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { backUp, type Notice } from './backups.ts';
import { copyIntoNewSlot, importFiles, loneReplayIn, type ImportReport } from './import-save.ts';
import { SaveList } from './save-list.tsx';
import { Notices, Restored } from './save-notices.tsx';
import { SaveRow } from './save-row.tsx';
import './saves-screen.css';

export interface SavesScreenProps {
  /** Files that were dropped on the title screen. */
  readonly dropped?: File[];
  readonly onResume: (slot: number) => void;
  readonly onWatch: (replay: File) => void;
  readonly onBack: () => void;
}

const NO_CHOOSER = 'This browser opens its list of files only for a key, a click or a tap.';

export function SavesScreen({ dropped, onResume, onWatch, onBack }: SavesScreenProps): VNode {
  const [slots, setSlots] = useState<SlotSummary[]>();
  const [notices, setNotices] = useState<readonly Notice[]>([]);
  const [restored, setRestored] = useState<ImportReport>();
  const [doomed, setDoomed] = useState<{ readonly slot: number; readonly title: string }>();
  const picker = useRef<HTMLInputElement>(null);
  const canDrop = ['keys', 'mouse'].includes(useDevice());
  const isCopying = useRef(false);

  const complain = (text: string): void => setNotices([{ text, isBad: true }]);
  const storageFailed = (error: unknown): void =>
    complain(error instanceof SlotTakenError ? error.message : explainStorageFault(error));
  const refresh = (): Promise<void> =>
    listSlots().then(setSlots, (error: unknown) => {
      setSlots([]);
      storageFailed(error);
    });
  useEffect(() => void refresh(), []);

  const importAll = async (files: File[]): Promise<void> => {
    const replay = loneReplayIn(files);
    if (replay) {
      onWatch(replay);
      return;
    }
    setNotices([{ text: 'Reading...' }]);
    const report = await importFiles(files);
    await refresh();
    setNotices(report.hadBackup ? [] : report.notices);
    if (report.hadBackup) setRestored(report);
  };
  useDroppedFiles((files) => void importAll(files));
  useEffect(() => dropped && void importAll(dropped), [dropped]);
  const pickFiles = (): void => {
    // Some browsers do not count a gamepad's button as a gesture.
    if ((navigator as Partial<Navigator>).userActivation?.isActive === false) complain(NO_CHOOSER);
    else picker.current?.click();
  };

  const openCopy = (file: Uint8Array): void => {
    if (isCopying.current) return;
    isCopying.current = true;
    copyIntoNewSlot(file)
      .then(onResume, (error: unknown) => complain(`Cannot open the previous save. ${(error as Error).message}`))
      .finally(() => (isCopying.current = false));
  };
  const remove = ({ slot, title }: NonNullable<typeof doomed>): void => {
    setDoomed(undefined);
    deleteSlot(slot).then(() => {
      setNotices([{ text: `Deleted ${title}.` }]);
      return refresh();
    }, storageFailed);
  };
  const row = (summary: SlotSummary, index: number): VNode => {
    const { slot } = summary;
    return (
      <SaveRow
        key={slot}
        slot={summary}
        autofocus={index === 0}
        onPlay={() => onResume(slot)}
        onOpenCopy={openCopy}
        onExport={(title) => void readSlot(slot).then(({ latest }) => downloadSave(latest.file, title), storageFailed)}
        onDelete={(title) => setDoomed({ slot, title })}
      />
    );
  };

  return (
    <>
      <Screen
        label="Saves"
        onBack={onBack}
        caption={canDrop && 'Drop a save or a backup here.'}
        hints={[
          ['↑↓←→', 'Choose'],
          ['Enter', 'Select'],
          ['Esc', 'Back'],
        ]}
      >
        {slots && (
          <Panel title="Saves" aside={`${slots.length} in this browser`} class="saves">
            <div class="saves-tools">
              <Button onChoose={() => void backUp().then((notice) => setNotices([notice]))}>Make a backup</Button>
              <Button onChoose={pickFiles} autofocus={slots.length === 0}>
                Restore a backup
              </Button>
              <Button onChoose={pickFiles}>Import a file</Button>
              <Button onChoose={onBack}>Back</Button>
            </div>
            <Notices notices={notices} hasSaves={slots.length > 0} />
            <SaveList slots={slots} row={row} />
            {slots.length === 0 && <p class="large dim">No saves yet. Games save as you play.</p>}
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
      {restored && <Restored report={restored} onClose={() => setRestored(undefined)} />}
      {doomed && (
        <Question
          title="Delete"
          deed="Delete it"
          cost={`Delete ${doomed.title}? This cannot be undone.`}
          instead="Keep it"
          onDo={() => remove(doomed)}
          onBack={() => setDoomed(undefined)}
        />
      )}
    </>
  );
}
