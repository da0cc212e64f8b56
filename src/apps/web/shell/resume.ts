import { load } from '../../../core/run/open.ts';
import type { Run } from '../../../core/run/run.ts';
import { readLabel } from '../../../core/run/unseal.ts';
import { Session } from '../../../kit/web/shell/session.ts';
import { SlotWriter } from '../../../kit/web/storage/slot-writer.ts';
import { readSlot } from '../../../kit/web/storage/slots.ts';
import { hasFront, loadFront, loadedFront, registry } from './fronts.ts';

/** Fetches the games that a save needs, and loads it. Throws a `SaveError` if it cannot be played. */
export async function loadSave(file: Uint8Array): Promise<Run> {
  const needed = readLabel(file).games.filter(({ id }) => hasFront(id));
  await Promise.all(needed.map(({ id }) => loadFront(id, 'save')));
  return load(registry, file);
}

/** Loads before it claims, so that a save which cannot be played here is never taken from a tab that can play it. */
export async function resumeSession(slot: number): Promise<Session> {
  const seen = (await readSlot(slot)).latest;
  const run = await loadSave(seen.file);
  const { writer, latest } = await SlotWriter.claim(slot);
  const newest = latest.revision === seen.revision ? run : await loadSave(latest.file);
  return new Session(newest, writer, loadedFront(newest.rules.id).record?.(newest));
}
