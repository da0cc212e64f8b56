import type { Result } from '../../../core/game.ts';
import { inBox, samePoint, type Point, type Size } from '../../../core/grid.ts';
import { Kept } from '../../../core/kept.ts';
import { MENU_SOUNDS } from '../../../kit/web/audio/menu-sounds.ts';
import { playSound } from '../../../kit/web/audio/sound.ts';
import { deviceInUse } from '../../../kit/web/input/device.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Display, animate } from '../../../kit/web/ui/display.ts';
import { windowSize } from '../../../kit/web/ui/scale.ts';
import { Walker } from '../bot/walker.ts';
import type { AdventureCommand, Order } from '../engine/commands.ts';
import type { AdventureEvent, Mood } from '../engine/events.ts';
import { DECAY_TICKS } from '../engine/hero/death.ts';
import { isWorthTelling } from '../engine/hero/orders.ts';
import { Doorstep } from '../engine/view/doorstep.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { foesAround } from '../scene/draw-danger.ts';
import { fittedRoomOf } from '../scene/framing.ts';
import type { Gallery, GallerySource } from '../scene/gallery.ts';
import { BOTTOM_BAR, TOP_BAR, type Plate } from '../scene/hud.ts';
import { AdventureScene, type SceneOptions } from '../scene/scene.ts';
import { roomScale, worldScale } from '../scene/zoom.ts';
import { Journal, type LogLine } from '../text/journal.ts';
import { Controls, namesOn, type MenuName, type Request } from './controls.ts';
import { screens, type Screens } from './lazy-screens.ts';
import { Jukebox } from './music/jukebox.ts';

const PLATE_KEYS = {
  follow: 'KeyG',
  map: 'KeyM',
  bag: 'KeyI',
  activate: 'KeyQ',
  cast: 'KeyF',
  dodge: 'ShiftLeft',
  attack: 'Space',
};

export const NO_MAP = 'You have no map. The Scout of Thistlewick has one to give.';

/** Takes a hero's input, draws at the screen's pace, and tells the menus when to redraw, wherever the rules run. */
export abstract class Loop<V extends AdventureView = AdventureView> {
  menu?: MenuName;
  /** What the buttons for a finger or mouse take above the bottom bar, in CSS pixels. */
  buttons?: Size;
  readonly controls: Controls;
  protected readonly walker = new Walker((reason) => this.say(reason, 'bad'));
  private readonly doorstep = new Doorstep();
  private readonly journal = new Journal();
  private readonly scene = new AdventureScene();
  private readonly jukebox = new Jukebox();
  private display?: Display;
  private readonly stopping = new AbortController();
  private stopFrames?: () => void;
  private readonly shown = new Kept<void>();
  private readonly lengths = new Map<string, number>();

  constructor(
    private readonly source: GallerySource,
    public view: V,
    protected readonly onChange: () => void,
  ) {
    this.controls = new Controls(
      (order) => {
        this.walker.stop();
        this.order(order);
      },
      (request) => this.grant(request),
    );
  }

  get gallery(): Gallery {
    return this.source.gallery;
  }

  get log(): readonly LogLine[] {
    return this.journal.lines;
  }

  /** Whether a ghost has risen, and may be called back. */
  get canRespawn(): boolean {
    const { hero, tick } = this.view;
    return hero.fate !== undefined && tick - hero.fate.at >= DECAY_TICKS;
  }

  /** Whether the world is only a backdrop now. */
  get isCovered(): boolean {
    return this.menu !== undefined;
  }

  /** CSS pixels to one pixel of the picture. */
  protected get pixel(): number {
    return this.display!.scale / devicePixelRatio;
  }

  abstract open(menu: MenuName | undefined): void;

  /** For menus. One that listens for the answer shows a refusal itself. */
  abstract send(command: AdventureCommand, answered?: (result: Result) => void): void;

  protected abstract order(order: Order): void;

  /** Lets some seconds pass, and draws. */
  protected abstract advance(elapsed: number): void;

  start(canvas: HTMLCanvasElement): void {
    const display = (this.display = new Display(canvas));
    this.draw(0, { fraction: 0 });
    this.stopFrames = animate((elapsed) => this.advance(elapsed));
    // After the first frame. If it cannot be fetched, the page goes on plotting by itself.
    setTimeout(() => {
      import('../../../kit/web/ui/off-thread.ts').then(
        ({ plotOffThread }) => plotOffThread(display, this.stopping.signal),
        () => undefined,
      );
    });
  }

  stop(): void {
    this.stopFrames?.();
    this.stopping.abort();
    this.controls.stop();
    this.jukebox.stop();
  }

  /** A click or tap walks there. On the HUD it does what is shown, and on the hero it looks around, or strikes in a fight. */
  point(at: Point): void {
    const plate = this.plateAt(at);
    if (plate) this.press(plate);
    else if (this.isGround(at)) this.steer(at);
    else if (foesAround(this.view).length > 0) this.order({ type: 'attack' });
    else this.grant('look');
  }

  /** Whether a press there is a place to walk to. */
  isGround(at: Point): boolean {
    const isOnHero = samePoint(this.tileAt(at), this.view.hero) && !this.walker.destination;
    return !isOnHero && !this.plateAt(at);
  }

  /** Walks to what is at a point of the window. */
  steer(at: Point): void {
    this.walker.goTo(this.view, this.tileAt(at));
  }

  tileAt({ x, y }: Point): Point {
    return this.scene.tileAt({ x: x / this.pixel, y: y / this.pixel });
  }

  inspect(at: Point): void {
    const [view, tile] = [this.view, this.tileAt(at)];
    this.describe(({ describeTile }) => [describeTile(this.gallery.content, view, tile)]);
  }

  say(text: string, mood: Mood): boolean {
    return this.journal.say(text, mood);
  }

  protected heldOrder(): Order | undefined {
    const order = this.controls.heldOrder();
    return this.doorstep.bars(order) ? undefined : order;
  }

  protected refuse(reason: string): void {
    if (isWorthTelling(reason) && this.say(reason, 'bad')) playSound(MENU_SOUNDS.refuse);
    this.walker.stop();
  }

  protected absorb(view: V, events: readonly AdventureEvent[]): void {
    this.view = view;
    this.doorstep.follow(view);
    this.scene.absorb(events);
    this.jukebox.follow(this.gallery, view, events);
    this.journal.absorb(events, view);
    if (settings.narration) this.describe(({ narrate }) => narrate(this.gallery.content, events, view));

    this.shown.of(this.watched(), this.onChange);
  }

  /** Menus redraw only when one of these has changed. */
  protected watched(): unknown[] {
    const { dialog, ending, chance, hero, goal } = this.view;
    const { canRespawn, log } = this;
    return [dialog?.title, !ending, canRespawn, chance?.name, hero.revision, goal.text, goal.count, log];
  }

  protected draw(elapsed: number, options: Pick<SceneOptions, 'fraction' | 'overlay'>): void {
    const display = this.display!;
    const window = windowSize();
    const usual = worldScale(window, settings.zoomOut);
    display.fill(window, roomScale(window, fittedRoomOf(this.view), usual));
    const { buttons, pixel } = this;
    // Buttons stay where they are when a room zooms the picture out.
    const bar = (BOTTOM_BAR * Math.max(usual, display.scale)) / devicePixelRatio;
    this.scene.draw(display.list, display.size, this.view, elapsed, {
      gallery: this.gallery,
      names: namesOn(deviceInUse()),
      hasButtons: deviceInUse() === 'touch',
      buttons: buttons && { width: buttons.width / pixel, height: (buttons.height + bar) / pixel },
      destination: this.walker.destination,
      isCalm: settings.reducedMotion,
      isBehindMenu: this.isCovered,
      ...options,
    });
    display.show();
    const { top, corner } = this.scene.taken;
    this.tellStyles('--bottom-bar', bar);
    this.tellStyles('--hud-top', top * pixel);
    this.tellStyles('--hud-corner', corner * pixel);
    this.tellStyles('--hud-right', Math.max(top, TOP_BAR + corner) * pixel);
  }

  private plateAt({ x, y }: Point): Plate | undefined {
    return this.scene.taken.plates.find((plate) => inBox(plate, x / this.pixel, y / this.pixel));
  }

  private press({ control }: Plate): void {
    if (!control) return;
    this.controls.press(PLATE_KEYS[control]);
    this.controls.lift(PLATE_KEYS[control]);
  }

  private grant(request: Request): void {
    if (request === 'look')
      this.describe(({ describeSurroundings }) => describeSurroundings(this.gallery.content, this.view));
    else if (request !== 'follow') this.open(request);
    else if (!this.walker.followPointer(this.view)) this.say('The pointer leads nowhere now.', 'bad');
  }

  /** The words for what is seen come with the screens. If those cannot be fetched, the page says so already. */
  private describe(linesOf: (words: Screens) => readonly string[]): void {
    screens().then(
      (words) => {
        if (linesOf(words).filter((line) => this.say(line, 'plain')).length > 0) this.onChange();
      },
      () => undefined,
    );
  }

  /** Tells the styles how much the plotted HUD takes, so that what lies over the world keeps clear of it. */
  private tellStyles(variable: string, pixels: number): void {
    if (this.lengths.get(variable) === pixels) return;
    this.lengths.set(variable, pixels);
    document.body.style.setProperty(variable, `${Math.ceil(pixels)}px`);
  }
}
