import { seconds } from '../../../../core/time.ts';
import { compose } from '../../../../kit/web/audio/composer.ts';
import { playVerses } from '../../../../kit/web/audio/music.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import type { Gallery } from '../../scene/gallery.ts';
import { cueOf, isInBout, moodOf } from './cues.ts';

/** Within one zone a change must last this long, so that a step through a gate and back does not restart the music. */
const PATIENCE = seconds(2.5);

/** Keeps the right music playing for a hero's view. */
export class Soundtrack {
  private playing?: { readonly cue: string; readonly zone: string; readonly stop: () => void };
  /** The last tick at which what is playing was right. */
  private suitedAt = 0;
  /** How many verses of each cue have begun, so that coming back does not repeat what was heard. */
  private readonly verses = new Map<string, number>();

  follow(gallery: Gallery, view: AdventureView): void {
    const cue = cueOf(gallery, view);
    if (cue === this.playing?.cue) {
      this.suitedAt = view.tick;
      return;
    }
    const isSudden = view.zone.id !== this.playing?.zone || isInBout(gallery.content, view);
    if (!isSudden && view.tick - this.suitedAt < PATIENCE) return;
    this.stop();
    const mood = moodOf(gallery, cue);
    const stop = playVerses(() => {
      const verse = this.verses.get(cue) ?? 0;
      this.verses.set(cue, verse + 1);
      return compose(mood, verse);
    });
    this.playing = { cue, zone: view.zone.id, stop };
    this.suitedAt = view.tick;
  }

  stop(): void {
    this.playing?.stop();
    this.playing = undefined;
  }
}
