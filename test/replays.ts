import { botOf } from '../src/apps/library/players.ts';
import { startAny } from '../src/apps/library/runs.ts';
import { Tape } from '../src/core/run/tape.ts';
import { playOut } from '../src/kit/bots/play-out.ts';

/** The start of a bot's game, as a run and its replay. */
export function recorded(game, maxTicks = ['adventure', 'delve'].includes(game) ? 2500 : 150) {
  const run = startAny(game, { seed: 'replay' });
  const tape = new Tape(run);
  playOut(run, botOf(game, 'best', 'replay'), { maxTicks });
  return { run, file: tape.export() };
}
