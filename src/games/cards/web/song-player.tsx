import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { settings } from '../../../kit/web/storage/settings.ts';
import { animate } from '../../../kit/web/ui/display.ts';
import { Picture, type Painter } from '../../../kit/web/ui/picture.tsx';
import type { Bar } from '../rules/gig.ts';
import { SLOTS } from '../rules/tune.ts';
import { BAR_STEPS, drawSong } from '../scene/score.ts';
import { playBass, playNote, playPart } from './music.ts';

const STEP_TIME = 0.19;
/** Notes are handed to the audio clock this early, so that a late frame cannot spoil the rhythm. */
const LOOKAHEAD = 0.12;

interface Props {
  readonly bars: readonly Bar[];
  readonly instrument: string;
  /** The ids of the musicians who play along, taking the notes of each bar in turn. */
  readonly band: readonly string[];
  /** In interface pixels. */
  readonly width: number;
}

/** Plays bars once, over a bass, and shows them going by. Give it a new key to play again. */
export function SongPlayer({ bars, instrument, band, width }: Props): VNode {
  const clock = useRef(-0.3);
  useLayoutEffect(() => {
    let next = 0;
    return animate((elapsed) => {
      clock.current += elapsed;
      for (; next * STEP_TIME < clock.current + LOOKAHEAD && next < bars.length * BAR_STEPS; next++) {
        const sound = bars[Math.floor(next / BAR_STEPS)]![next % BAR_STEPS];
        const playing = { channel: 'music', delay: next * STEP_TIME - clock.current } as const;
        if (sound) playNote(sound.note, sound.voice, instrument, playing);
        for (const musician of band.filter((_, seat) => seat % SLOTS.length === next % BAR_STEPS)) {
          if (sound) playPart(musician, sound.note, playing);
        }
        if (sound && next % BAR_STEPS === 0) playBass(sound.note, playing);
      }
    });
  }, []);
  const draw: Painter = (list, size) => {
    const position = clock.current / STEP_TIME;
    drawSong(list, size, bars, settings.reducedMotion ? Math.floor(position) : position);
  };
  return (
    <div class="song" role="img" aria-label={`A song of ${bars.length} bars`}>
      <Picture width={Math.floor(width / 2)} height={28} draw={draw} animated />
    </div>
  );
}
