import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../../core/limits.ts';
import { Viewing } from '../../core/run/viewing.ts';
import { loadTerminalFronts } from '../../games/adventure/terminal.ts';
import { onDisk } from '../../kit/terminal/disk.ts';
import { playFullScreen } from '../../kit/terminal/full-screen.ts';
import { TerminalSession } from '../../kit/terminal/session.ts';
import { watchFront } from '../../kit/terminal/watch.ts';
import { GAMES } from '../library/games.ts';
import { frontFor } from './fronts.ts';

function readReplay(path: string): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a file');
  if (stats.size > LIMITS.saveBytes) throw new Error('it is larger than any replay');
  return new Uint8Array(readFileSync(path));
}

/** Plays a replay through, and throws unless it is the game that was recorded. */
export function checked(path: string, onProgress?: (text: string) => void): Viewing {
  const viewing = new Viewing(GAMES, onDisk('read', path, readReplay));
  for (const share of viewing.check()) onProgress?.(`Checking the replay: ${Math.floor(100 * share)}%`);
  return viewing;
}

export async function watch(viewing: Viewing): Promise<void> {
  const realTime = await loadTerminalFronts();
  await playFullScreen((quit) =>
    watchFront(viewing, (run) => frontFor(realTime, new TerminalSession(run, ''), quit), quit),
  );
}
