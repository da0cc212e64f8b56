import type { AdventureView } from '../../engine/view/view.ts';
import { audioContext, loudness } from '../../../../kit/web/audio/sound.ts';
import type { Soundtrack } from './soundtrack.ts';

/** Fetches the soundtrack once there is something to hear it with, which is after the first key. */
export class Jukebox {
  private soundtrack?: Soundtrack;
  private isAsked = false;

  follow(view: AdventureView): void {
    this.soundtrack?.follow(view);
    if (this.isAsked || !audioContext() || loudness('music') === 0) return;
    this.isAsked = true;
    // The game is whole without music, so a failed download is let be.
    import('./soundtrack.ts').then(({ Soundtrack }) => (this.soundtrack = new Soundtrack())).catch(() => undefined);
  }

  stop(): void {
    this.soundtrack?.stop();
  }
}
