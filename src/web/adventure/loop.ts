import type { AdventureCommand } from '../../adventure/commands.ts';
import type { AdventureEvent, Mood } from '../../adventure/events.ts';
import { DECAY_TICKS } from '../../adventure/hero/death.ts';
import { WAY_BLOCKED } from '../../adventure/hero/orders.ts';
import type { AdventureView } from '../../adventure/view/view.ts';
import { OK, type Result } from '../../core/game.ts';
import { samePoint, type Point } from '../../core/grid.ts';
import { TICKS_PER_SECOND, seconds } from '../../core/time.ts';
import { BOTTOM_BAR, NINE_TILES } from '../../scenes/adventure/hud.ts';
import { AdventureScene } from '../../scenes/adventure/scene.ts';
import { Journal, type LogLine } from '../../words/adventure/journal.ts';
import { describeSurroundings, describeTile, narrate } from '../../words/adventure/narration.ts';
import { MENU_SOUNDS } from '../audio/menu-sounds.ts';
import { playSound } from '../audio/sound.ts';
import { deviceInUse } from '../input/device.ts';
import type { Session } from '../shell/session.ts';
import { settings } from '../storage/settings.ts';
import { Display, animate } from '../ui/display.ts';
import { Controls, namesOn, type MenuName, type Request } from './controls.ts';
import { Jukebox } from './music/jukebox.ts';
import { playEvents } from './sounds.ts';
import { Walker } from './walker.ts';

export type AdventureSession = Session<AdventureCommand, AdventureView, AdventureEvent>;

const AUTOSAVE_TICKS = seconds(3);

/** Runs a solo adventure: ticks at the game's pace, draws at the screen's, and tells the menus when to redraw. */
export class Loop {
  view: AdventureView;
  menu?: MenuName;
  readonly controls: Controls;
  private readonly journal = new Journal();
  private readonly scene = new AdventureScene();
  private readonly jukebox = new Jukebox();
  private readonly walker = new Walker();
  private display?: Display;
  private stopFrames?: () => void;
  /** Ticks owed to the game, with their fraction. */
  private owed = 0;
  private shown = '';
  private barHeight = 0;

  constructor(
    private readonly session: AdventureSession,
    private readonly onChange: () => void,
  ) {
    this.view = session.run.glance();
    this.controls = new Controls(
      (order) => {
        this.walker.stop();
        this.order(order);
      },
      (request) => this.grant(request),
    );
  }

  get log(): readonly LogLine[] {
    return this.journal.lines;
  }

  /** Whether a ghost has risen, and may be called back. */
  get canRespawn(): boolean {
    const { hero, tick } = this.view;
    return hero.fate !== undefined && tick - hero.fate.at >= DECAY_TICKS;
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

  start(canvas: HTMLCanvasElement): void {
    const display = (this.display = new Display(canvas));
    this.draw(display, 0);
    // What happened on the way here, such as the prize for a game at the tavern.
    this.absorb(this.session.run.tick(0));
    this.stopFrames = animate((real) => {
      const elapsed = (real * settings.speed) / 100;
      this.advance(elapsed);
      this.draw(display, elapsed);
    });
  }

  stop(): void {
    this.stopFrames?.();
    this.controls.stop();
    this.jukebox.stop();
  }

  open(menu: MenuName | undefined): void {
    // The Map is in the view only while it is open, which the pause menu asks for too.
    const wantsMap = menu === 'map' || menu === 'pause';
    const result = wantsMap !== (this.view.map !== undefined) ? this.send({ type: wantsMap ? 'map' : 'close' }) : OK;
    if (menu === 'map' && !result.ok) this.say('You have no map. The Scouts of the Hills do.', 'bad');
    else this.menu = menu;
    this.controls.release();
    this.session.save();
    this.onChange();
  }

  /** Walks to what is at a point of the window, or tells of the surroundings if that is the hero. */
  point(at: Point): void {
    const tile = this.tileAt(at);
    if (samePoint(tile, this.view.hero) && !this.walker.destination) this.grant('look');
    else this.walker.goTo(this.view, tile);
  }

  inspect(at: Point): void {
    this.say(describeTile(this.view, this.tileAt(at)), 'plain');
    this.onChange();
  }

  private tileAt({ x, y }: Point): Point {
    const pixel = this.display!.scale / devicePixelRatio;
    return this.scene.tileAt({ x: x / pixel, y: y / pixel });
  }

  private grant(request: Request): void {
    if (request === 'look') for (const line of describeSurroundings(this.view)) this.say(line, 'plain');
    else if (request !== 'follow') this.open(request);
    else if (!this.walker.followPointer(this.view)) this.say('The pointer leads nowhere now.', 'bad');
  }

  /** For menus, which show a refusal themselves. */
  send(command: AdventureCommand): Result {
    const result = this.session.send(command);
    if (this.session.run.isVisiting) return result;
    this.absorb(this.session.run.tick(0));
    if (result.ok) this.session.save();
    this.onChange();
    return result;
  }

  private order(command: AdventureCommand): void {
    if (this.view.hero.fate || this.isStill) return;
    const result = this.session.send(command);
    if (!result.ok && result.reason !== WAY_BLOCKED && this.say(result.reason, 'bad')) playSound(MENU_SOUNDS.refuse);
    if (!result.ok) this.walker.stop();
    this.absorb(this.session.run.tick(0));
  }

  private advance(elapsed: number): void {
    if (this.isStill) {
      this.controls.release();
      this.walker.stop();
      return;
    }
    for (this.owed += elapsed * TICKS_PER_SECOND; this.owed >= 1; this.owed--) {
      this.absorb(this.session.run.tick());
      const held = this.view.hero.isReady ? (this.controls.heldOrder() ?? this.walker.next(this.view)) : undefined;
      if (held) this.order(held);
      if (this.view.tick % AUTOSAVE_TICKS === 0) this.session.save();
    }
  }

  private absorb(events: readonly AdventureEvent[]): void {
    const view = (this.view = this.session.run.glance());
    this.scene.absorb(events);
    playEvents(events, view.hero);
    this.jukebox.follow(view);
    this.journal.absorb(events, view);
    if (settings.narration) for (const line of narrate(events, view)) this.say(line, 'plain');

    // Menus redraw only when something that they show has changed.
    const shown = [
      view.dialog?.title,
      view.ending !== undefined,
      this.canRespawn,
      view.chance !== null,
      view.hero.revision,
      view.goal.text,
      view.goal.count,
      this.log[0]?.id,
      this.log.at(-1)?.id,
    ].join();
    if (shown === this.shown) return;
    this.shown = shown;
    this.onChange();
  }

  say(text: string, mood: Mood): boolean {
    return this.journal.say(text, mood);
  }

  /** Tells the styles how high the plotted bottom bar is, so that buttons keep clear of it. */
  private showBarHeight(pixels: number): void {
    if (pixels === this.barHeight) return;
    this.barHeight = pixels;
    document.body.style.setProperty('--bottom-bar', `${pixels}px`);
  }

  private draw(display: Display, elapsed: number): void {
    if (this.session.run.isVisiting) return;
    const closest = Math.floor(
      Math.min(innerWidth / NINE_TILES.width, innerHeight / NINE_TILES.height) * devicePixelRatio,
    );
    display.fillWindow(Math.max(1, closest - settings.zoomOut));
    this.showBarHeight((BOTTOM_BAR * display.scale) / devicePixelRatio);
    this.scene.draw(display.list, display.frame, this.view, this.menu ? 0 : elapsed, {
      names: namesOn(deviceInUse()),
      hasButtons: deviceInUse() === 'touch',
      destination: this.walker.destination,
      isCalm: settings.reducedMotion,
      isBehindMenu: this.menu !== undefined,
      fraction: this.owed,
    });
    display.show();
  }
}
