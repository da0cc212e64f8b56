import { audioContext } from '../../../../kit/web/audio/sound.ts';
import type { AdventureEvent } from '../../engine/events.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import type { Gallery } from '../../scene/gallery.ts';
import type { playEvents } from '../sounds.ts';
import type { Soundtrack } from './soundtrack.ts';

/** Fetches the sounds and the music once there is something to hear them with, which is after the first key. */
export class Jukebox {
  private soundtrack?: Soundtrack;
  private playEvents?: typeof playEvents;
  private isAsked = false;

  follow(gallery: Gallery, view: AdventureView, events: readonly AdventureEvent[]): void {
    this.playEvents?.(events, view.hero, gallery);
    this.soundtrack?.follow(gallery, view);
    if (this.isAsked || !audioContext()) return;
    this.isAsked = true;
    // The game is whole without sound, so a failed download is let be.
    import('../sounds.ts').then(({ playEvents }) => (this.playEvents = playEvents)).catch(() => undefined);
    import('./soundtrack.ts').then(({ Soundtrack }) => (this.soundtrack = new Soundtrack())).catch(() => undefined);
  }

  stop(): void {
    this.soundtrack?.stop();
  }
}
