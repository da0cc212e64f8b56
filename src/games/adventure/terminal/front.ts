import { type Command, type GameEvent } from '../../../core/game.ts';
import { samePoint, type Direction, type Point } from '../../../core/grid.ts';
import type { Run } from '../../../core/run/run.ts';
import { TICKS_PER_SECOND, seconds } from '../../../core/time.ts';
import { LIGHT_GREEN, LIGHT_RED, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Front } from '../../../kit/terminal/full-screen.ts';
import { Menus } from '../../../kit/terminal/menus.ts';
import type { Page } from '../../../kit/terminal/page.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { keyBar, tinted, type Line } from '../../../kit/terminal/screen/text.ts';
import type { TerminalSession } from '../../../kit/terminal/session.ts';
import { Walker } from '../bot/walker.ts';
import type { AdventureCommand, Order } from '../engine/commands.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { DECAY_TICKS } from '../engine/hero/death.ts';
import { isWorthTelling } from '../engine/hero/orders.ts';
import { Doorstep } from '../engine/view/doorstep.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Gallery } from '../scene/gallery.ts';
import { Journal, type LogLine } from '../text/journal.ts';
import { cameraOn } from './camera.ts';
import { drawLand, type Flash } from './draw-land.ts';
import { drawMap } from './draw-map.ts';
import { MOODS, drawFoot, drawSide, drawStatus, type Keys } from './hud.ts';
import { legendOf } from './legend.ts';
import { letterPage } from './letter-pages.ts';
import { Looking } from './looking.ts';
import { HELP_PAGE, bagPage, craftPage, deathPage, endingPage, questPage, talkPage } from './pages.ts';

const AUTOSAVE_TICKS = seconds(3);
const FLASH_TICKS = seconds(0.25);
const SIDE_WIDTH = 25;
const LONGEST_LOG = 200;
const LOOKING_KEYS = keyBar([
  ['Arrows', 'Look'],
  ['Space', 'Next thing'],
  ['Enter', 'Walk there'],
  ['Esc', 'Back'],
]);

const DIRECTION_KEYS: Readonly<Record<string, Direction>> = {
  up: 'north',
  w: 'north',
  right: 'east',
  d: 'east',
  down: 'south',
  s: 'south',
  left: 'west',
  a: 'west',
};

const ORDER_KEYS: Readonly<Record<string, Order>> = {
  space: { type: 'attack' },
  x: { type: 'dodge' },
  e: { type: 'interact' },
  p: { type: 'buy' },
  enter: { type: 'interact' },
  f: { type: 'cast' },
  q: { type: 'activate' },
};

function flashesOf(event: AdventureEvent, until: number): Flash[] {
  if (event.type === 'swung')
    return event.tiles.map((at) => ({ ...at, until: until - 4, sign: { text: '**', colour: WHITE } }));
  if (event.type === 'word') {
    // A tile is two characters wide.
    const pairs = event.word.match(/..?/g)!;
    return pairs.map((text, at) => ({
      x: event.x - 1 + at,
      y: event.y - 2,
      until: until + 10,
      sign: { text, colour: LIGHT_GREEN },
    }));
  }
  if (event.type !== 'hit') return [];
  return [
    {
      x: event.x,
      y: event.y - 1,
      until: until + 4,
      sign: { text: String(Math.min(99, Math.ceil(event.damage))), colour: YELLOW },
    },
  ];
}

/** The adventure on the full screen. A terminal reports no key releases, so each repeat of a key is an order of its own. */
export class AdventureFront implements Front {
  private readonly run: Run<AdventureCommand, AdventureView, AdventureEvent>;
  private readonly doorstep = new Doorstep();
  private readonly journal = new Journal();
  protected view: AdventureView;
  protected menuKeys: Keys = [
    ['C', 'Craft'],
    ['J', 'Quests'],
    ['M', 'Map'],
  ];
  private flashes: Flash[] = [];
  private looking?: Looking;
  private readonly walker = new Walker((reason) => this.journal.say(reason, 'bad'));
  /** The log's lines, the newest first. */
  private history: readonly LogLine[] = [];
  private notice?: Line;
  private running?: { readonly direction: Direction; readonly from?: Point };
  /** Ticks owed to the game, with their fraction. */
  private owed = 0;

  private readonly menus = new Menus({
    dialog: () => this.dialog(),
    leaveDialog: () => (this.view.dialog ? this.send({ type: 'close' }) : this.menus.open(this.pages.escape!)),
    escapeWord: () => (this.view.dialog ? 'back' : 'menu'),
    send: (command) => this.send(command),
    refuse: (reason) => (this.notice = tinted(reason, LIGHT_RED)),
  });

  protected readonly pages: Record<string, () => Page> = {
    i: () => bagPage(this.gallery.content, this.view),
    c: () => craftPage(this.gallery.content, () => this.view),
    j: () => questPage(this.gallery.content, this.view),
    k: () => letterPage(this.gallery.content, () => this.view),
    h: () => ({
      title: 'Log',
      lines:
        this.history.length > 0
          ? this.history.map(({ text, mood }) => tinted(text, MOODS[mood]))
          : ['Nothing has happened yet.'],
    }),
    '?': () => HELP_PAGE,
    escape: () => ({
      title: 'Paused',
      lines: [this.session.file ? `Saved in ${this.session.file.path}` : 'A practice run is not saved.'],
      entries: [
        { label: 'Resume', act: () => this.menus.close() },
        { label: 'How to play', opens: () => HELP_PAGE },
        { label: 'Save and quit', act: this.quit },
        ...this.session.extras,
      ],
    }),
  };

  constructor(
    protected readonly gallery: Gallery,
    protected readonly session: TerminalSession,
    protected readonly quit: () => void,
  ) {
    this.run = session.run as typeof this.run;
    this.view = this.run.glance();
    this.absorb(0);
  }

  press(key: string): void {
    // Space was meant as a blow. It must not answer the page that the end of the fight has opened.
    if (key === 'space' && (this.view.hero.fate ?? this.view.ending) && !this.view.dialog && !this.menus.hasPages)
      return;
    [this.notice, this.running] = [undefined, undefined];
    this.walker.stop();
    const plainKey = key.replace('shift-', '').toLowerCase();
    const [direction, order, page] = [DIRECTION_KEYS[plainKey], ORDER_KEYS[plainKey], this.pages[plainKey]];
    if (this.looking) this.look(this.looking, plainKey);
    else if (this.view.map) this.send({ type: 'close' });
    else if (this.menus.isOpen && !(page && key !== 'escape' && !this.view.dialog)) this.menus.press(plainKey);
    else if (page) this.menus.toggle(page);
    else if (plainKey === 'm' && !this.send({ type: 'map' })) this.journal.say('You have no map.', 'bad');
    else if (plainKey === 'l') this.looking = new Looking(this.view);
    else if (plainKey === 'g' && !this.walker.followPointer(this.view))
      this.journal.say('The pointer leads nowhere now.', 'bad');
    else if (order) this.order(order);
    else if (direction && key === plainKey) this.order({ type: 'move', direction });
    else if (direction) this.running = { direction };
  }

  advance(elapsed: number): boolean {
    if (this.isStill) return false;
    for (this.owed += elapsed * TICKS_PER_SECOND; this.owed >= 1; this.owed--) {
      this.absorb(1);
      if (this.running && this.view.hero.isReady) this.runOn(this.running);
      const step = this.view.hero.isReady ? this.walker.next(this.gallery.content, this.view) : undefined;
      if (step) this.order(step);
      if (this.view.tick % AUTOSAVE_TICKS === 0) this.session.save();
    }
    return true;
  }

  draw(grid: Grid): void {
    const { view, session, gallery, looking } = this;
    const body = { x: 0, y: 1, width: grid.width, height: grid.height - 3 };
    const width = grid.width - SIDE_WIDTH - 1;
    drawStatus(grid, view);
    const camera = cameraOn(gallery.content, view, { width: width >> 1, height: body.height }, looking?.at);
    const side = { ...body, x: width + 1, width: SIDE_WIDTH };
    drawLand(gallery, grid, { ...body, width }, camera, view, this.flashes);
    if (looking) {
      grid.highlight(2 * (looking.at.x - camera.x), body.y + looking.at.y - camera.y, 2);
      grid.flow(side, looking.lines(gallery.content));
      grid.write(0, grid.height - 1, LOOKING_KEYS);
    } else {
      drawSide(gallery, grid, side, view, legendOf(gallery, view, camera), this.journal.lines, this.sideLines());
      drawFoot(grid, view, this.menuKeys);
    }
    if (view.map) drawMap(gallery, grid, body, view, view.map);
    this.menus.draw(grid, { ...body, height: grid.height - 1 }, this.notice, session.isWatched);
    if (session.alarm) grid.flow({ ...body, height: 2 }, [tinted(`‼ ${session.alarm}`, LIGHT_RED)]);
  }

  follow(events: readonly GameEvent[]): void {
    const view = (this.view = this.run.glance());
    const own = events as readonly AdventureEvent[];
    this.doorstep.follow(view);
    this.journal.absorb(own, view);
    for (const event of own) {
      const isWound = event.type === 'hit' && event.actor === view.hero.id;
      if (isWound && !view.hero.fate) this.journal.say(`Hit by ${event.cause!} for ${Math.ceil(event.damage)}.`, 'bad');
      // A journey stops for danger, so that nobody is walked into a fight.
      const isNoticed = event.type === 'cue' && event.cue === 'notice';
      if (isNoticed && this.walker.destination) this.journal.say('You stop: a foe has seen you.', 'bad');
      if (isWound || isNoticed) this.walker.stop();
    }
    const news = this.journal.lines.filter(({ id }) => id > (this.history[0]?.id ?? -1));
    if (news.length > 0) this.history = [...news.reverse(), ...this.history].slice(0, LONGEST_LOG);
    const fresh = own.flatMap((event) => flashesOf(event, view.tick + FLASH_TICKS));
    this.flashes = [...this.flashes.filter(({ until }) => until > view.tick), ...fresh];
  }

  /** What a game of its own adds to the side. */
  protected sideLines(): Line[] {
    return [];
  }

  private get isStill(): boolean {
    return this.menus.isOpen || (this.view.map ?? this.looking) !== undefined;
  }

  protected dialog(): Page | undefined {
    const { dialog, hero, tick } = this.view;
    if (dialog) return talkPage(this.gallery.content, dialog, hero);
    if (this.view.ending) return endingPage(this.view.ending);
    return hero.fate && tick - hero.fate.at >= DECAY_TICKS ? deathPage(this.view) : undefined;
  }

  private look(looking: Looking, key: string): void {
    const direction = DIRECTION_KEYS[key];
    if (direction) looking.move(direction);
    else if (key === 'tab' || key === 'space') looking.next();
    else if (key === 'enter') this.walker.goTo(this.view, { x: looking.at.x, y: looking.at.y });
    if (['enter', 'escape', 'l'].includes(key)) this.looking = undefined;
  }

  private runOn({ direction, from }: NonNullable<typeof this.running>): void {
    const { hero, actors, chance } = this.view;
    const shouldStop =
      from && (samePoint(from, hero) || chance !== null || actors.some(({ mood }) => mood === 'angry'));
    this.running = shouldStop ? undefined : { direction, from: { x: hero.x, y: hero.y } };
    if (this.running) this.order({ type: 'move', direction });
  }

  private order(order: Order): void {
    if (this.view.hero.fate || this.isStill || this.doorstep.bars(order)) return;
    const result = this.run.send(order);
    if (!result.ok && isWorthTelling(result.reason)) this.journal.say(result.reason, 'bad');
    this.absorb(0);
  }

  /** For menus, which show the answer themselves. */
  private send(command: Command): boolean {
    const earlier = this.journal.lines.at(-1);
    const result = this.run.send(command);
    if (result.ok) this.session.save();
    if (!this.run.isVisiting) this.absorb(0);
    const news = this.journal.lines.at(-1);
    if (!result.ok) this.notice = tinted(result.reason, LIGHT_RED);
    else if (news && news !== earlier) this.notice = tinted(news.text, MOODS[news.mood]);
    return result.ok;
  }

  private absorb(ticks: number): void {
    const events = this.run.tick(ticks);
    // A death is saved at once, so that closing the terminal does not undo it.
    if (events.some((event) => event.type === 'cue' && event.cue === 'death')) this.session.save();
    this.follow(events);
  }
}
