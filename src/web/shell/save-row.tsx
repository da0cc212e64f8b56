import type { VNode } from 'preact';
import type { SaveFault } from '../../run/save-error.ts';
import { downloadSave } from '../storage/download.ts';
import type { Slot } from '../storage/slots.ts';
import { Button, Choice } from '../ui/choice.tsx';
import { Whereabouts, useSaveDetails } from './save-details.tsx';
import { TITLE_ENTRIES } from './title-entries.ts';

export interface SaveRowProps {
  readonly slot: Slot;
  readonly autofocus: boolean;
  readonly onPlay: () => void;
  readonly onOpenCopy: (file: Uint8Array) => void;
  readonly onDelete: (title: string) => void;
}

const TAGS: Readonly<Record<SaveFault, string>> = {
  foreign: 'Damaged',
  damaged: 'Damaged',
  newer: 'Newer',
  'too-big': 'Too big',
};

/** Year first, so that no reader takes the day for the month. */
function dateOf(time: number): string {
  const local = new Date(time - new Date(time).getTimezoneOffset() * 60_000);
  return local.toISOString().slice(0, 16).replace('T', ' ');
}

export function SaveRow({ slot: { latest, previous }, autofocus, onPlay, onOpenCopy, onDelete }: SaveRowProps): VNode {
  const { label, fault, portrait } = useSaveDetails(latest.file);
  const title = label?.summary.title ?? 'Unreadable save';
  const entry = TITLE_ENTRIES.find(({ game }) => game === label?.games[0]?.id);
  const detail = (
    <>
      {label && <Whereabouts summary={label.summary} />}
      <span class="one-line">
        {entry ? `${entry.name}, saved` : 'Saved'} {dateOf(latest.savedAt)}
      </span>
    </>
  );
  const picture = fault ? (
    <small class="save-tag">{TAGS[fault.fault]}</small>
  ) : (
    (portrait ?? (entry && <span style={{ color: `var(--${entry.colour})` }}>{entry.glyph}</span>))
  );
  return (
    <li class="save-row">
      <Choice
        icon={<span class="save-picture">{picture}</span>}
        detail={detail}
        disabled={fault?.message}
        autofocus={autofocus}
        onChoose={onPlay}
      >
        {title}
      </Choice>
      <span class="save-actions">
        {fault && previous && <Button onChoose={() => onOpenCopy(previous.file)}>Open previous</Button>}
        <Button onChoose={() => downloadSave(latest.file, title)}>Export</Button>
        <Button onChoose={() => onDelete(title)}>Delete</Button>
      </span>
    </li>
  );
}
