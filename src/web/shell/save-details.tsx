import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { GameId, Summary } from '../../core/game.ts';
import type { Label } from '../../run/seal.ts';
import { readLabel } from '../../run/unseal.ts';
import { SaveError } from '../../run/save-error.ts';
import { loadedFront } from './fronts.ts';
import { loadSave } from './session.ts';

/** What is known of a stored save so far. */
export interface SaveDetails {
  /** Missing if even the header is unreadable. */
  readonly label?: Label;
  /** Why it cannot be played. */
  readonly fault?: SaveError;
  readonly portrait?: VNode;
}

function glanceAt(file: Uint8Array): SaveDetails {
  try {
    return { label: readLabel(file) };
  } catch (error) {
    if (error instanceof SaveError) return { fault: error };
    throw error;
  }
}

async function examine(file: Uint8Array, { games, summary }: Label): Promise<SaveDetails> {
  try {
    await loadSave(file);
    const { Portrait } = loadedFront(games[0]!.id as GameId);
    return { portrait: Portrait && <Portrait summary={summary} /> };
  } catch (error) {
    // A game that fails to download says nothing about its save.
    return error instanceof SaveError ? { fault: error } : {};
  }
}

/** Saves are examined one at a time, with a pause between them, so that a long list never freezes its menu. */
let queue = Promise.resolve();

/** The summary comes at once. The portrait or the fault follows when the game's code has tried to load the save. */
export function useSaveDetails(file: Uint8Array): SaveDetails {
  const glance = useMemo(() => glanceAt(file), [file]);
  const [found, setFound] = useState<SaveDetails & { file: Uint8Array }>();
  useEffect(() => {
    let isWanted = true;
    queue = queue.then(async () => {
      await new Promise((resolve) => setTimeout(resolve));
      if (isWanted && glance.label) setFound({ ...(await examine(file, glance.label)), file });
    });
    return () => {
      isWanted = false;
    };
  }, [file]);
  return found?.file === file ? { ...glance, ...found } : glance;
}

function timePlayed(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  if (minutes === 0) return `${Math.floor(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Where a run stands, and how long it has been played. */
export function Whereabouts({ summary: { place, seconds } }: { readonly summary: Summary }): VNode {
  return (
    <span class="one-line">
      <span class="note">{place}</span>
      {seconds !== undefined && `  ${timePlayed(seconds)}`}
    </span>
  );
}
