import { GAME_IDS } from '../../../core/game.ts';
import { LIMITS } from '../../../core/limits.ts';
import { readLabel } from '../../../core/run/unseal.ts';
import { ReplayError, Viewing } from '../../../core/run/viewing.ts';
import { hasFront, loadFront, registry } from '../shell/fronts.ts';

/** The page is let breathe this often while a replay is checked. */
const SLICE_MS = 40;

/** A file that is no replay at all is explained by `Viewing`. */
function gameOf(bytes: Uint8Array): string | undefined {
  try {
    return readLabel(bytes).games[0]!.id;
  } catch {
    return undefined;
  }
}

/** Fetches its game, and plays it through. `onProgress` says whether to go on. */
export async function openReplay(file: Blob, onProgress: (share: number) => boolean): Promise<Viewing | undefined> {
  if (file.size > LIMITS.saveBytes) throw new ReplayError('This file is larger than any replay.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const game = gameOf(bytes);
  // A bot in the adventure may have sat down at any tavern's game.
  for (const id of game === 'adventure' ? GAME_IDS : [game]) if (id && hasFront(id)) await loadFront(id, 'save');
  const viewing = new Viewing(registry, bytes);
  let restedAt = performance.now();
  for (const share of viewing.check()) {
    if (performance.now() - restedAt < SLICE_MS) continue;
    if (!onProgress(share)) return undefined;
    await new Promise((resolve) => setTimeout(resolve));
    restedAt = performance.now();
  }
  return viewing;
}
