import { audioContext, loudness, speakers } from './sound.ts';
import { HEADROOM, scoreOf } from './synth.ts';
import type { Tune } from './tune.ts';

export { readNotes, type Tune, type Voice } from './tune.ts';

const LOOK_AHEAD_SECONDS = 0.45;
const POLL_MS = 200;
/** The time constant of the fade at a tune's end. */
const FADE_SECONDS = 0.12;

/**
 * Plays verse after verse until the returned function is called. It waits for the first gesture, follows the music
 * volume, and rests while muted or while the tab is hidden.
 */
export function playVerses(nextVerse: () => Tune): () => void {
  let tune = nextVerse();
  let score = scoreOf(tune);
  let output: GainNode | undefined;
  let step = 0;
  let due = 0;

  const turnPage = (): void => {
    const next = nextVerse();
    if (next !== tune) [tune, score, step] = [next, scoreOf(next), 0];
  };

  const schedule = (): void => {
    const context = audioContext();
    if (context?.state !== 'running') return;
    if (!output) (output = new GainNode(context, { gain: 0 })).connect(speakers(context));
    const volume = document.hidden ? 0 : loudness('music') * HEADROOM;
    output.gain.setTargetAtTime(volume, context.currentTime, 0.03);
    if (volume === 0) return;
    // After a rest or a stall the tune picks up where it was, and never hurries to catch up.
    for (due = Math.max(due, context.currentTime); due < context.currentTime + LOOK_AHEAD_SECONDS;) {
      score.play(output, step, due);
      due += score.stepSeconds;
      if (++step % score.steps === 0) turnPage();
    }
  };

  const timer = setInterval(schedule, POLL_MS);
  document.addEventListener('visibilitychange', schedule);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', schedule);
    output?.gain.setTargetAtTime(0, output.context.currentTime, FADE_SECONDS);
    setTimeout(() => output?.disconnect(), 1000);
  };
}
