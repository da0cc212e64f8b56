import type { AnyGame, Chunks } from '../game.ts';
import { LIMITS } from '../limits.ts';
import { quote } from '../options.ts';
import { Surveyor } from '../survey.ts';
import { GUEST_PREFIX, Run, TAPE_PREFIX, type LoadedGame, type Registry } from './run.ts';
import { SaveError, damaged } from './save-error.ts';
import { type Label, type Snapshot } from './seal.ts';
import { unseal } from './unseal.ts';

/** Throws a `SaveError`, and nothing else, for a file that cannot be played. */
export function load(registry: Registry, file: Uint8Array): Run {
  return open(registry, unseal(file));
}

/** The recording that a run's save held, for a `Tape` that goes on with it. */
export const savedTapes = new WeakMap<Run, Chunks>();

export function open(registry: Registry, { games, chunks }: Snapshot): Run {
  const tape = Object.entries(chunks).filter(([name]) => name.startsWith(TAPE_PREFIX));
  const entries = Object.entries(chunks).filter(([name]) => !name.startsWith(TAPE_PREFIX));
  if (tape.length > 0 && entries.length === 0) throw new SaveError('foreign', 'This file is a replay, and not a save.');
  const hostChunks = Object.fromEntries(entries.filter(([name]) => !name.startsWith(GUEST_PREFIX)));
  const guestChunks = Object.fromEntries(
    entries
      .filter(([name]) => name.startsWith(GUEST_PREFIX))
      .map(([name, bytes]) => [name.slice(GUEST_PREFIX.length), bytes]),
  );
  const host = restore(registry, games[0]!, hostChunks);
  const guest = games[1] && restore(registry, games[1], guestChunks);
  if (host.game.visit?.(host.world)?.game !== guest?.game.id) throw damaged('its two games do not belong together');
  const run = new Run(registry, host, guest);
  savedTapes.set(run, Object.fromEntries(tape));
  return run;
}

/** Refuses what would take too long or too much memory to unpack, before any of it is. */
function survey({ longChunks }: AnyGame, chunks: Chunks): void {
  let left: number = LIMITS.saveValues;
  for (const [name, bytes] of Object.entries(chunks)) {
    if (!longChunks?.includes(name)) left -= new Surveyor(bytes).pass(left);
    if (left < 0) throw SaveError.tooMany(LIMITS.saveValues, 'values');
  }
}

function restore(registry: Registry, { id, version }: Label['games'][number], chunks: Chunks): LoadedGame {
  const game = registry.get(id);
  if (!game) throw SaveError.newer(`it has the game ${quote(id)}`);
  const current = game.migrations.length + 1;
  if (version > current) throw SaveError.newer(`${id} version ${version}; this one reads up to ${current}`);
  try {
    survey(game, chunks);
    return { game, world: game.restore(game.migrations.slice(version - 1).reduce((old, step) => step(old), chunks)) };
  } catch (error) {
    if (error instanceof SaveError) throw error;
    throw damaged(error instanceof Error ? error.message.slice(0, 200).replace(/\.$/, '') : 'it cannot be read');
  }
}
