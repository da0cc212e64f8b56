import { ahead, clamp, inBox, samePoint, stepsBetween, type Point, type Size } from '../../../core/grid.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { SHADES } from '../../../glyphs/font.ts';
import { BLACK, WHITE, ramp } from '../../../glyphs/palette.ts';
import { Surface, tone, type ToneField } from '../../../glyphs/tone.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { REACH } from '../engine/hero/senses.ts';
import { FALL_TICKS } from '../engine/items/ledger.ts';
import type { House } from '../engine/state/zone.ts';
import type { AdventureView, DropView } from '../engine/view/view.ts';
import { drawActor, drawCharm, drawMarks } from './draw-actors.ts';
import { BossBar, drawBlows } from './draw-bout.ts';
import { drawHeroOnTop, drawWarnings } from './draw-danger.ts';
import { drawHousesFrom, drawProp, openHouse } from './draw-scenery.ts';
import { Flourishes } from './flourishes.ts';
import { Framing } from './framing.ts';
import type { Gallery } from './gallery.ts';
import { drawFishingLine, drawPointers, drawPrompts } from './guidance.ts';
import { BOTTOM_BAR, TOP_BAR, hasBars, type ControlNames, type Plate } from './hud.ts';
import { KIT_HEIGHT, drawCorner, drawKit } from './insets.ts';
import { KeptHud } from './kept-hud.ts';
import { KeptTerrain, type Terrain } from './kept-terrain.ts';
import { Lighting } from './lighting.ts';
import { Puppets } from './motion.ts';
import { Shot, tilesOf } from './shot.ts';
import type { Figure, Showing } from './sprites/boss-look.ts';
import { DESTINATION } from './sprites/marks.ts';
import { TOMBSTONE } from './sprites/props.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';
import { drawTimers } from './timers.ts';
import { drawWeather } from './weather.ts';

export interface SceneOptions {
  readonly gallery: Gallery;
  readonly names: ControlNames;
  /** Buttons on the screen show the weapon, spell and active. */
  readonly hasButtons?: boolean;
  /** The bottom right corner that buttons take, if any do. Prompts keep clear of it. */
  readonly buttons?: Size;
  /** Where the hero has been sent by a click or tap. */
  readonly destination?: Point;
  /** No shake and no flashes. */
  readonly isCalm: boolean;
  /** A menu lies over the world, which then takes the colours of a backdrop. */
  readonly isBehindMenu: boolean;
  /** How far time has run into the next tick, from 0 to 1. */
  readonly fraction: number;
  /** Draws over the lit world, and under the HUD. */
  readonly overlay?: (shot: Shot, puppets: Puppets) => void;
}

/** What the HUD has taken of the last picture, in its pixels. */
export interface Taken {
  /** The bars, and a boss's caption. */
  readonly top: number;
  /** The side of the minimap's corner, under the top bar on the right. */
  readonly corner: number;
  readonly plates: readonly Plate[];
}

/** A prompt goes between the buttons and the stick if it has this much room there, and otherwise above them. */
const LEAST_PROMPT = 180;
/** In pixels: the room that a lesson leaves below the hero, and how far under the top of the picture it goes instead. */
const [LESSON_CLEARANCE, RAISED_LESSON] = [88, 22];
const FADE_SECONDS = 0.32;
const TILT = { pixels: 84, perSecond: 420 };
const SHAKE_SECONDS = 0.16;
/** A blow holds the figures still for this long. The rules run on. */
const HOLD_SECONDS = 0.05;
const BACKDROP = ramp('0 1 0 1 1 1 1 8 0 1 1 8 8 8 8 8');
const BACKDROP_TONE = tone({
  bright: BACKDROP,
  ground: BACKDROP,
  scenery: ramp('0 1 1 1 1 1 1 8 0 1 8 8 8 8 8 8'),
  window: BACKDROP,
});

/** Turns the views and events of one hero's adventure into pictures. It keeps only what is cosmetic. */
export class AdventureScene {
  taken: Taken = { top: TOP_BAR, corner: 0, plates: [] };
  private readonly puppets = new Puppets();
  private readonly flourishes = new Flourishes(this.puppets);
  private readonly terrain = new KeptTerrain();
  private readonly hud = new KeptHud();
  private readonly lighting = new Lighting();
  private readonly bossBar = new BossBar();
  private readonly framing = new Framing();
  private readonly falling = new Map<number, { from: Point; at: number }>();
  private time = 0;
  private zone?: string;
  private cutAt = 0;
  private heldUntil = 0;
  /** How far the camera has tilted down, so that a dialog does not hide who is talking. */
  private tilt = 0;
  private origin: Point = { x: 0, y: 0 };

  /** The tile under a pixel of the last picture. */
  tileAt({ x, y }: Point): Point {
    return { x: Math.floor((x - this.origin.x) / TILE_WIDTH), y: Math.floor((y - this.origin.y) / TILE_HEIGHT) };
  }

  absorb(events: readonly AdventureEvent[]): void {
    for (const event of events) {
      if (event.zone !== this.zone) continue;
      this.flourishes.absorb(event, this.time);
      if (event.type === 'dropped') this.falling.set(event.drop, { from: event.from, at: this.time });
      const puppet = 'actor' in event && event.actor !== undefined ? this.puppets.get(event.actor) : undefined;
      if (!puppet) continue;
      if (event.type === 'swung') puppet.lunge = { direction: event.direction, at: this.time };
      if (event.type === 'hit') puppet.hitAt = this.time;
      if (event.type === 'hit' && this.time > this.heldUntil + 3 * HOLD_SECONDS)
        this.heldUntil = this.time + HOLD_SECONDS;
      if (event.type === 'cue' && event.cue === 'notice') puppet.noticedAt = this.time;
    }
  }

  /** `elapsed` is the seconds since the last picture. */
  draw(list: DrawList, size: Size, view: AdventureView, elapsed: number, options: SceneOptions): void {
    const { gallery } = options;
    this.time += elapsed;
    const last = this.puppets.get(view.hero.id)?.actor;
    const hasLeapt =
      last !== undefined && last.deadFor === undefined && !view.hero.fate && stepsBetween(last, view.hero) > REACH;
    if (view.zone.id !== this.zone || hasLeapt) this.cutTo(view.zone.id);
    this.puppets.follow(view.actors, this.time < this.heldUntil && !options.isCalm ? 0 : elapsed);
    this.tilt = clamp(
      this.tilt + (view.dialog ? 1 : -1) * TILT.perSecond * (options.isCalm ? 1 : elapsed),
      0,
      TILT.pixels,
    );
    const hero = this.puppets.get(view.hero.id)!;
    const shake =
      !options.isCalm && this.time - hero.hitAt < SHAKE_SECONDS ? (Math.floor(this.time * 40) % 2) * 4 - 2 : 0;
    const eye = this.framing.follow(hero, view, size, elapsed, gallery.floor?.showroomOf(view));
    const origin = {
      x: ((size.width - TILE_WIDTH) >> 1) - Math.round(eye.x * TILE_WIDTH) + shake,
      y:
        ((size.height + (hasBars(size) ? TOP_BAR - BOTTOM_BAR : 0) - TILE_HEIGHT) >> 1) -
        Math.round(eye.y * TILE_HEIGHT + this.tilt),
    };
    this.origin = origin;
    const covered =
      hasBars(size) && !options.isBehindMenu ? { top: TOP_BAR, bottom: BOTTOM_BAR } : { top: 0, bottom: 0 };
    const shot = new Shot(gallery, list, size, origin, tilesOf(view), this.time, covered);
    list.clip(0, covered.top, size.width, size.height - covered.top - covered.bottom);
    const roofed = view.houses.filter((house) => !inBox(house, view.hero.x, view.hero.y));

    const { bout } = view;
    const showing: Showing | undefined = bout && {
      shot,
      view,
      bout,
      puppets: this.puppets,
      tick: view.tick + options.fraction,
      isCalm: options.isCalm,
    };
    const bossLook = bout && shot.gallery.art.bosses[bout.boss];

    const terrain = this.terrain.of(shot, view, roofed, openHouse(view, roofed));
    terrain.drawGround(shot);
    list.surface = Surface.ground;
    if (showing) bossLook?.under?.(showing);
    drawWarnings(shot, view);
    if (options.destination) list.sprite(DESTINATION, shot.x(options.destination.x), shot.y(options.destination.y));
    this.drawStanding(shot, view, terrain, roofed, (showing && bossLook?.figures?.(showing)) ?? [], options);
    this.lighting.apply(shot, view, hero, roofed, elapsed, options.isCalm);
    drawWeather(shot, view, options.isCalm);
    list.surface = Surface.bright;
    for (const effect of view.effects) {
      shot.gallery.art.effects[effect.kind]!(
        list,
        effect,
        shot.x(effect.x),
        shot.y(effect.y),
        effect.age + options.fraction,
      );
    }
    shot.gallery.floor?.drawRoom(shot, view);
    if (showing) drawBlows(showing);
    if (showing) bossLook?.over?.(showing);
    for (const puppet of this.puppets.all()) {
      drawCharm(shot, puppet, view.tick + options.fraction);
      if (puppet.actor.letters) shot.gallery.spelling?.drawLetters(shot, puppet);
    }
    drawFishingLine(shot, view.hero, hero);
    if (options.isBehindMenu) {
      list.light({
        x: 0,
        y: 0,
        columns: 1,
        rows: 1,
        cellWidth: size.width,
        cellHeight: size.height,
        tones: [BACKDROP_TONE],
        cells: new Uint8Array(1),
      } satisfies ToneField);
      return;
    }
    for (const puppet of this.puppets.all()) {
      const hidesHero = puppet.actor.mark && samePoint(ahead(view.hero, 'south'), puppet.actor);
      if (!hidesHero && !isUnder(roofed, puppet.actor))
        drawMarks(shot, puppet, shot.x(puppet.x), shot.y(puppet.y), view.hero);
    }
    // A number matters more than the arrow over the same foe.
    if (!view.dialog && !view.hero.fate) drawPointers(shot, view, this.puppets);
    this.flourishes.draw(shot);
    drawWarnings(shot, view, true);
    drawHeroOnTop(shot, view, hero, options.isCalm);
    options.overlay?.(shot, this.puppets);
    const shade = SHADES[4 - Math.floor((4 * (this.time - this.cutAt)) / FADE_SECONDS)];
    if (shade && shade !== ' ' && !options.isCalm) list.fill(0, 0, size.width, size.height, BLACK, shade);
    list.unclip();
    const { foot, plates } = this.hud.draw(
      shot.gallery,
      list,
      size,
      view,
      options.hasButtons ? undefined : options.names,
    );
    if (!view.dialog) this.drawFoot(shot, view, foot, options);
    const [corner, map] = view.dialog ? [this.taken.corner] : drawCorner(shot.gallery, list, size, view);
    const top = this.bossBar.draw(list, size, bout, elapsed, options.isCalm);
    this.taken = { top, corner, plates: map ? [map, ...plates] : plates };
  }

  /** Stacks the flasks, the prompt and the timers upward from `foot`, so that none covers another. */
  private drawFoot(shot: Shot, view: AdventureView, foot: number, { names, buttons }: SceneOptions): void {
    const { list, size } = shot;
    const kit = drawKit(shot.gallery, list, foot, view);
    const between = size.width - 2 * Math.max(kit, buttons?.width ?? 0);
    const raised = Math.min(foot - (kit > 5 ? KIT_HEIGHT : 0), size.height - (buttons?.height ?? 0));
    const [width, bottom] = between >= LEAST_PROMPT ? [between, foot] : [size.width, raised];
    const berth = { middle: size.width / 2, width, bottom: bottom - 8 };
    // In an upright window the prompt would lie across the goods, so there it heads their card.
    const isOnCard = size.height >= size.width && shot.gallery.floor?.goodsBefore(view);
    // A room does not scroll, so a hero at its foot would be under the lesson.
    const isRaised = !view.chance && shot.y(view.hero.y) > berth.bottom - LESSON_CLEARANCE;
    const place = isRaised ? { ...berth, width: size.width, bottom: this.taken.top + RAISED_LESSON } : berth;
    const promptTop = view.hero.fate || isOnCard ? berth.bottom : drawPrompts(shot, view, names, place);
    const top = isRaised ? berth.bottom : promptTop;
    drawTimers(shot.gallery.content, list, view, { ...berth, bottom: Math.min(top, berth.bottom - 18) });
  }

  private cutTo(zone: string): void {
    // The first picture of a game shows at once. Only a journey fades in.
    this.cutAt = this.zone === undefined ? -FADE_SECONDS : this.time;
    this.zone = zone;
    this.puppets.clear();
    this.flourishes.clear();
    this.falling.clear();
    this.lighting.cut();
    this.framing.cut();
  }

  /** Row by row from the top, so that what is nearer covers what is farther. */
  private drawStanding(
    shot: Shot,
    view: AdventureView,
    terrain: Terrain,
    roofed: readonly House[],
    figures: readonly Figure[],
    { isCalm }: SceneOptions,
  ): void {
    const room = openHouse(view, roofed);
    const things = [...figures];
    const isAmongTall =
      view.bout?.state === 'fighting' && shot.gallery.art.bosses[view.bout.boss]?.hasTallCast === true;
    const add = (at: Point, row: number, draw: () => void): void => {
      if (!isUnder(roofed, at)) things.push({ row, draw });
    };
    for (const prop of view.props) {
      const isOpenDoor = prop.isOpen && room && inBox(room, prop.x, prop.y) && prop.y === room.y + room.height - 1;
      if (!isOpenDoor) add(prop, prop.y - 0.3, () => drawProp(shot, prop, view.houses));
    }
    for (const tomb of view.tombs) add(tomb, tomb.y - 0.2, () => this.drawTomb(shot, tomb));
    for (const drop of view.drops) add(drop, drop.y - 0.1, () => this.drawDrop(shot, drop));
    for (const puppet of this.puppets.all()) {
      const isInFront = puppet.actor.deadFor !== undefined || (isAmongTall && puppet.actor.role === 'hero');
      add(puppet.actor, isInFront ? shot.bottom : puppet.y, () => drawActor(shot, puppet, isCalm));
    }
    things.sort((a, b) => a.row - b.row);

    let next = 0;
    // A house that begins above the picture still reaches into it.
    const top = Math.min(shot.top, ...roofed.map((house) => house.y));
    for (let y = top; y <= shot.bottom; y++) {
      if (y >= shot.top) terrain.drawRow(shot, y);
      drawHousesFrom(shot, y, roofed);
      for (; next < things.length && things[next]!.row <= y; next++) things[next]!.draw();
    }
  }

  private drawTomb(shot: Shot, { x, y }: Point): void {
    shot.list.surface = Surface.bright;
    shot.list.sprite(TOMBSTONE, shot.x(x), shot.y(y));
  }

  private drawDrop(shot: Shot, drop: DropView): void {
    const fall = this.falling.get(drop.id);
    const share = fall ? ((this.time - fall.at) * TICKS_PER_SECOND) / FALL_TICKS : 1;
    if (fall && share >= 1) this.falling.delete(drop.id);
    const left = fall && share < 1 ? 1 - share : 0;
    const x = shot.x(drop.x + left * ((fall?.from.x ?? 0) - drop.x));
    const y = shot.y(drop.y + left * ((fall?.from.y ?? 0) - drop.y)) - 14 * Math.sin(Math.PI * left);
    shot.list.surface = Surface.bright;
    shot.list.sprite(shot.gallery.item(drop.item, drop.type), x, y - ((this.time + drop.id * 0.3) % 1.4 < 0.7 ? 1 : 0));
    // A stack is counted in dots.
    const dots = drop.count > 1 ? Math.min(drop.count, 5) : 0;
    for (let dot = 0; dot < dots; dot++)
      shot.list.text('∙', x + 6 + 3 * dot - 1.5 * dots, y + 8, WHITE, { outlined: true });
  }
}

/** A roof hides all but the bottom row of its house, where the door is. */
function isUnder(roofed: readonly House[], { x, y }: Point): boolean {
  return roofed.some((house) => inBox(house, x, y) && y < house.y + house.height - 1);
}
