import { readFileSync, statSync } from 'node:fs';
import { LIMITS } from '../../core/limits.ts';
import type { Run } from '../../core/run/run.ts';
import { Viewing } from '../../core/run/viewing.ts';
import { loadTerminalFronts, type RealTimeFronts } from '../../games/adventure/terminal.ts';
import { onDisk } from '../../kit/terminal/disk.ts';
import { playFullScreen, type Front } from '../../kit/terminal/full-screen.ts';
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

export function replayAt(path: string): Viewing {
  return new Viewing(GAMES, onDisk('read', path, readReplay));
}

/** Plays a replay through, and throws unless it is the game that was recorded. */
export function checked(viewing: Viewing, onProgress?: (text: string) => void): Viewing {
  for (const share of viewing.check()) onProgress?.(`Checking the replay: ${Math.floor(100 * share)}%`);
  return viewing;
}

export function replayFront(realTime: RealTimeFronts, viewing: Viewing, quit: () => void): Front {
  const frontOf = (run: Run): Front => {
    const session = new TerminalSession(run, '');
    session.isWatched = true;
    return frontFor(realTime, session, quit);
  };
  return watchFront(viewing, frontOf, quit);
}

export async function watch(viewing: Viewing): Promise<void> {
  const realTime = await loadTerminalFronts();
  await playFullScreen((quit) => replayFront(realTime, viewing, quit));
}
