import type { VNode } from 'preact';
import type { Run } from '../../../core/run/run.ts';
import { REPLAY_EXTENSION, Tape } from '../../../core/run/tape.ts';
import { download } from '../storage/download.ts';
import { Choice } from '../ui/choice.tsx';
import type { Session } from './session.ts';

export const recordWhole = (run: Run): Tape => new Tape(run);

/** For the last screen of a run. A game at a tavern has no replay. */
export function KeepReplay({ session: { recorder, run } }: { readonly session: Session }): VNode | null {
  if (!(recorder instanceof Tape)) return null;
  const keep = (): void =>
    download(new Uint8Array(recorder.export()), `${run.game}-${run.hash().slice(0, 6)}${REPLAY_EXTENSION}`);
  return <Choice onChoose={keep}>Keep the replay</Choice>;
}
