import { OK, type Result } from '../../../core/game.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { Session } from '../../../kit/web/shell/session.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import type { AdventureCommand, Order } from '../engine/commands.ts';
import type { AdventureEvent } from '../engine/events.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { GallerySource } from '../scene/gallery.ts';
import type { MenuName } from './controls.ts';
import { Loop, NO_MAP } from './loop.ts';
import { SaveTimer } from './save-timer.ts';

export type AdventureSession = Session<AdventureCommand, AdventureView, AdventureEvent>;

/** Runs the rules in this page, at the game's pace. They stand still behind a menu. */
export class SoloLoop extends Loop {
  /** Ticks owed to the game, with their fraction. */
  private owed = 0;
  private readonly saveTimer = new SaveTimer();

  constructor(
    source: GallerySource,
    private readonly session: AdventureSession,
    onChange: () => void,
  ) {
    super(source, session.run.glance(), onChange);
  }

  private get isStill(): boolean {
    const { dialog, ending } = this.view;
    return (
      this.menu !== undefined ||
      dialog !== null ||
      ending !== undefined ||
      this.session.isStale ||
      this.session.run.isVisiting
    );
  }

  override start(canvas: HTMLCanvasElement): void {
    super.start(canvas);
    // What happened on the way here, such as the prize for a game at the tavern.
    this.tick(0);
  }

  open(menu: MenuName | undefined): void {
    // The Map is in the view only while it is open, which the pause menu asks for too.
    const wantsMap = menu === 'map' || menu === 'pause';
    const result = wantsMap !== (this.view.map !== undefined) ? this.send({ type: wantsMap ? 'map' : 'close' }) : OK;
    if (menu === 'map' && !result.ok) this.say(NO_MAP, 'bad');
    else this.menu = menu;
    this.controls.release();
    this.session.save();
    this.onChange();
  }

  send(command: AdventureCommand, answered?: (result: Result) => void): Result {
    const result = this.session.send(command);
    if (this.session.run.isVisiting) return result;
    this.tick(0);
    if (result.ok) this.session.save();
    answered?.(result);
    this.onChange();
    return result;
  }

  protected order(order: Order): void {
    if (this.view.hero.fate || this.isStill) return;
    const result = this.session.send(order);
    if (!result.ok) this.refuse(result.reason);
    this.tick(0);
  }

  protected advance(real: number): void {
    const elapsed = (real * settings.speed) / 100;
    if (this.isStill) {
      this.controls.release();
      this.walker.stop();
    } else this.play(elapsed);
    if (!this.session.run.isVisiting) this.draw(this.menu ? 0 : elapsed, { fraction: this.owed });
  }

  private play(elapsed: number): void {
    for (this.owed += elapsed * TICKS_PER_SECOND; this.owed >= 1; this.owed--) {
      this.tick(1);
      const held = this.view.hero.isReady
        ? (this.heldOrder() ?? this.walker.next(this.gallery.content, this.view))
        : undefined;
      if (held) this.order(held);
      // In the time between two frames.
      if (this.saveTimer.isDue(this.view.hero.isReady && !held)) setTimeout(() => this.session.save());
    }
  }

  private tick(count: number): void {
    const events = this.session.run.tick(count);
    this.absorb(this.session.run.glance(), events);
  }
}
