import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SaveFault } from '../../../core/run/save-error.ts';
import type { SlotSummary } from '../../../kit/web/storage/database.ts';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import { dateOf } from './dates.ts';
import { Whereabouts, useSaveDetails } from './save-details.tsx';
import { TITLE_ENTRIES } from './title-entries.ts';

export interface SaveRowProps {
  readonly slot: SlotSummary;
  readonly autofocus: boolean;
  readonly onPlay: () => void;
  readonly onOpenCopy: (file: Uint8Array) => void;
  readonly onExport: (title: string) => void;
  readonly onDelete: (title: string) => void;
}

const TAGS: Readonly<Record<SaveFault, string>> = {
  foreign: 'Damaged',
  damaged: 'Damaged',
  newer: 'Newer',
  'too-big': 'Too big',
};

export function SaveRow({ slot, autofocus, onPlay, onOpenCopy, onExport, onDelete }: SaveRowProps): VNode {
  const { label, savedAt } = slot;
  const [hasFocus, setHasFocus] = useState(false);
  const { fault, previous, portrait } = useSaveDetails(slot, hasFocus);
  const title = label?.summary.title ?? 'Unreadable save';
  const entry = TITLE_ENTRIES.find(({ game }) => game === label?.games[0]?.id);
  const detail = (
    <>
      {label && <Whereabouts summary={label.summary} />}
      <span class="save-line">
        {entry ? `${entry.name}, saved` : 'Saved'} <time>{dateOf(savedAt)}</time>
      </span>
    </>
  );
  const picture = fault ? (
    <small class="save-tag">{TAGS[fault.fault]}</small>
  ) : (
    (portrait ?? (entry && <span style={{ color: `var(--${entry.colour})` }}>{entry.glyph}</span>))
  );
  return (
    <li class="save-row" onFocusIn={() => setHasFocus(true)} onFocusOut={() => setHasFocus(false)}>
      <Choice
        icon={<span class="save-picture">{picture}</span>}
        detail={detail}
        disabled={fault?.message}
        autofocus={autofocus}
        onChoose={onPlay}
      >
        <Name>{title}</Name>
      </Choice>
      <span class="save-actions">
        {previous && <Button onChoose={() => onOpenCopy(previous)}>Open previous</Button>}
        <Button onChoose={() => onExport(title)}>Export</Button>
        <Button onChoose={() => onDelete(title)}>Delete</Button>
      </span>
    </li>
  );
}
