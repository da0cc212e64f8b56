import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { OK, type Result } from '../../../core/game.ts';
import type { Frame } from '../../../core/run/viewing.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { PlayProps } from '../../../kit/web/shell/front.ts';
import { useWatching } from '../../../kit/web/shell/watching.ts';
import { useRedraw } from '../../../kit/web/ui/redraw.ts';
import type { AdventureEvent } from '../engine/events.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { Loop } from './loop.ts';
import { Playfield } from './playfield.tsx';
import { useGallerySource } from './use-gallery.ts';

/** Draws the views that it is handed, and takes no orders. */
class ReplayLoop extends Loop {
  speed = (): number => 1;
  /** The seconds of play since the last frame. */
  private shownFor = 0;

  open(): void {
    // A replay has no menus.
  }

  send(): Result {
    return OK;
  }

  follow(view: AdventureView, { events }: Frame): void {
    this.shownFor = 0;
    this.absorb(view, events as AdventureEvent[]);
  }

  protected order(): void {
    // Nobody plays.
  }

  protected advance(elapsed: number): void {
    this.shownFor += elapsed * this.speed();
    this.draw(elapsed * this.speed(), { fraction: Math.min(1, this.shownFor * TICKS_PER_SECOND) });
  }
}

/** A recording of the adventure or of Delve. */
export function Replay({ session: { run } }: PlayProps): VNode {
  const redraw = useRedraw();
  const source = useGallerySource();
  const look = (): AdventureView => run.glance() as AdventureView;
  const [loop] = useState(() => new ReplayLoop(source, look(), redraw));
  const watching = useWatching((frame) => (run.isVisiting ? undefined : loop.follow(look(), frame)))!;
  loop.speed = () => watching.speed;
  return <Playfield loop={loop} hasControls={false} />;
}
