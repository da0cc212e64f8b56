import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Summary } from '../../../core/game.ts';
import { SaveError } from '../../../core/run/save-error.ts';
import type { SlotSummary } from '../../../kit/web/storage/database.ts';
import { readSlot } from '../../../kit/web/storage/slots.ts';
import { loadFront } from './fronts.ts';
import { loadSave } from './resume.ts';

/** What a slot's summary cannot tell. */
export interface SaveDetails {
  readonly portrait?: VNode;
  /** Why it cannot be played. */
  readonly fault?: SaveError;
  /** For a save that cannot be played: the one before it. */
  readonly previous?: Uint8Array;
}

/** Loading a late game takes several frames, so one that is only passed on the way through a list is left alone. */
const DWELL_MS = 200;

async function examine({ slot }: SlotSummary): Promise<SaveDetails> {
  const { latest, previous } = await readSlot(slot);
  try {
    await loadSave(latest.file);
    return {};
  } catch (error) {
    if (error instanceof SaveError) return { fault: error, previous: previous?.file };
    throw error;
  }
}

async function portray({ label }: SlotSummary): Promise<VNode | undefined> {
  if (!label) return undefined;
  const { Portrait } = await loadFront(label.games[0]!.id);
  return Portrait && <Portrait summary={label.summary} />;
}

/** The portrait comes with the game's code. The save itself is read only once `isInQuestion`, or if it has no label. */
export function useSaveDetails(slot: SlotSummary, isInQuestion: boolean): SaveDetails {
  const [portrait, setPortrait] = useState<VNode>();
  const [found, setFound] = useState<SaveDetails & { readonly checksum: string }>();
  const { checksum } = slot;
  const isDue = (isInQuestion || !slot.label) && found?.checksum !== checksum;
  // A game that fails to download says nothing about its save.
  const ignore = (): void => undefined;
  useEffect(() => void portray(slot).then(setPortrait, ignore), [checksum]);
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(
      () => void examine(slot).then((details) => setFound({ ...details, checksum }), ignore),
      DWELL_MS,
    );
    return () => clearTimeout(timer);
  }, [isDue, checksum]);
  return found?.checksum === checksum && found.fault ? found : { portrait };
}

function timePlayed(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.floor(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Where a run stands, and how long it has been played. */
export function Whereabouts({ summary: { place, seconds } }: { readonly summary: Summary }): VNode {
  return (
    <span class="save-line">
      <span class="note">{place}</span>
      {seconds !== undefined && `  ${timePlayed(seconds)}`}
    </span>
  );
}
