import type { Box, Size } from '../../../core/grid.ts';
import { textWidth, type DrawList } from '../../../glyphs/draw-list.ts';
import {
  BLACK,
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import { figure, type Sprite } from '../../../glyphs/sprite.ts';
import { suffers } from '../engine/combat/conditions.ts';
import { TOP_LEVEL, experienceFor } from '../engine/hero/levels.ts';
import { inUse } from '../engine/hero/stats.ts';
import { held } from '../engine/items/ledger.ts';
import type { Stack } from '../engine/state/stack.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { WeatherKind } from '../engine/weather/climate.ts';
import type { Hour } from '../engine/world/daylight.ts';
import type { Gallery } from './gallery.ts';
import { drawLine, widthOf, wrapped } from './plates.ts';
import { BAG, pointerToward } from './sprites/marks.ts';
import { TILE_HEIGHT } from './tile.ts';

export const TOP_BAR = 19;
export const BOTTOM_BAR = 27;
/** In a short window the bars would hide some of the nine tiles above and below the hero, so each part of the HUD keeps only its own plate. */
export function hasBars({ height }: Size): boolean {
  return height >= 19 * TILE_HEIGHT + TOP_BAR + BOTTOM_BAR;
}

/** What the device in use calls each control. */
export type ControlNames = Readonly<
  Record<'walk' | 'attack' | 'dodge' | 'interact' | 'cast' | 'activate' | 'bag' | 'craft', string> & { buy?: string }
>;

/** A part of the HUD, and the control that a press on it stands for. A press on a plain bar does nothing. */
export interface Plate extends Box {
  readonly control?: 'follow' | 'map' | 'bag' | 'activate' | 'cast' | 'dodge' | 'attack';
}

const HOURS: Readonly<Record<Hour, readonly [glyph: string, name: string, colour: number]>> = {
  day: ['☼', 'Day', YELLOW],
  dusk: ['☼', 'Dusk', LIGHT_RED],
  night: ['*', 'Night', LIGHT_BLUE],
  dark: ['▼', 'Deep', GREY],
  dawn: ['☼', 'Dawn', PINK],
};

/** While there is weather, it is named in place of the hour. */
const SKIES: Readonly<Record<WeatherKind, readonly [glyph: string, name: string]>> = {
  mist: ['≈', 'Mist'],
  rain: ['/', 'Rain'],
  snow: ['*', 'Snow'],
  bubbles: ['°', 'Deep'],
};

/** Ready, and while the hero is winded. */
const DODGE_ICONS = [11, 8].map((colour) =>
  figure(`» ${colour} 0 0 | » ${colour} 1 0 | » ${colour} 7 0 | » ${colour} 8 0`),
);

/** An icon, a row of pips and a number. Returns the x after it. */
function gauge(
  gallery: Gallery,
  list: DrawList,
  x: number,
  item: string,
  share: number,
  pips: number,
  text: string,
  colour: number,
): number {
  list.fill(x - 2, 0, 32 + 6 * pips + textWidth(text), TOP_BAR - 1, BLACK);
  list.sprite(gallery.item(item), x, 1);
  x += 20;
  for (let pip = 0; pip < pips; pip++, x += 6)
    list.fill(x, 5, 5, 7, pip < Math.ceil(share * pips) ? colour : DARK_GREY);
  return list.text(text, x + 3, 1, colour) + 7;
}

function drawBar(list: DrawList, width: number, y: number, height: number, line: number): Plate {
  list.fill(0, y, width, height, BLACK);
  list.fill(0, line, width, 1, DARK_GREY);
  return { x: 0, y, width, height };
}

function drawStatus(gallery: Gallery, list: DrawList, { width }: Size, view: AdventureView): void {
  const { health, mana, stats, earned, purse } = view.hero;
  const pips = width < 560 ? 0.5 : 1;
  // On an upright phone only health has pips, and the hour is left out.
  const isTight = width < 320;
  const lesserPips = isTight ? 0 : 6 * pips;

  const [from, to] = [experienceFor(stats.level), experienceFor(stats.level + 1)];
  const growth = stats.level === TOP_LEVEL ? 1 : Math.floor((6 * (earned - from)) / (to - from)) / 6;
  let x = gauge(
    gallery,
    list,
    2,
    'heart',
    health / stats.maxHealth,
    10 * pips,
    String(Math.ceil(health)).padEnd(2),
    LIGHT_RED,
  );
  x = gauge(
    gallery,
    list,
    x,
    'mana',
    Math.floor(mana) / stats.maxMana,
    lesserPips,
    String(Math.floor(mana)).padEnd(2),
    LIGHT_BLUE,
  );
  x = gauge(gallery, list, x, 'xp', growth, lesserPips, `Lv${stats.level}`, LIGHT_GREEN);

  const [glyph, name, colour] = HOURS[view.hour];
  const [short, long] = view.weather ? SKIES[view.weather.kind] : ['', name];
  const hour = width < 560 ? short : long;
  const coins = String(purse.coin ?? 0);
  const hourAt = isTight ? width + 6 : width - 8 - textWidth(hour) - 13;
  const coinsAt = hourAt - 10 - textWidth(coins) - 19;
  list.fill(coinsAt - 2, 0, width, TOP_BAR - 1, BLACK);
  if (!isTight) list.text(hour, list.text(glyph, hourAt, 1, colour) + 4, 1, GREY);
  list.sprite(gallery.item('coin'), coinsAt, 1);
  list.text(coins, coinsAt + 19, 1, YELLOW);

  const place = view.region ?? view.zone.name;
  const full = view.region ? `${place} ${view.zone.name}` : place;
  const shown = [full, place].find((text) => textWidth(text) <= coinsAt - x - 4);
  if (!shown) return;
  const left = (x + coinsAt - textWidth(shown)) >> 1;
  list.fill(left - 3, 0, textWidth(shown) + 6, TOP_BAR - 1, BLACK);
  list.text(shown.slice(place.length), list.text(place, left, 1, WHITE), 1, GREY);
}

/** Draws those that fit to the right of `least`. Returns their plates, from right to left. */
function drawSlots(
  gallery: Gallery,
  list: DrawList,
  { width, height }: Size,
  { hero }: AdventureView,
  names: ControlNames,
  least: number,
): Plate[] {
  const icon = (stack?: Stack): Sprite | undefined => stack && gallery.item(stack.item, stack.gear?.type);
  const active = inUse(gallery.content, hero.worn, 'active');
  const ammunition =
    active &&
    gallery.content.items.get(active.item).active!.ammunition.reduce((sum, item) => sum + held(hero, item), 0);
  const slots = [
    ['bag', BAG, undefined],
    ['activate', icon(active), ammunition],
    ['cast', icon(hero.worn.spell), undefined],
    ['dodge', DODGE_ICONS[Number(suffers(hero, 'winded'))], undefined],
    ['attack', icon(hero.worn.weapon), undefined],
  ] as const;
  let x = width - 4;
  const plates: Plate[] = [];
  for (const [control, sprite, count] of slots) {
    if (!sprite) continue;
    const key = names[control];
    const [left, top] = [x - 23, height - BOTTOM_BAR + 3];
    if (left - 10 - textWidth(key) < least) break;
    const { bounds } = sprite.raster;
    list.fill(left - 7 - textWidth(key), top - 2, 34 + textWidth(key), BOTTOM_BAR, BLACK);
    list.fill(left, top, 23, 22, DARK_GREY);
    list.fill(left + 1, top + 1, 21, 20, BLACK);
    list.sprite(
      sprite,
      left + Math.floor((23 - bounds.width) / 2) - bounds.x,
      top + Math.floor((22 - bounds.height) / 2) - bounds.y,
    );
    if (count !== undefined) {
      const text = String(Math.min(count, 99));
      list.fill(left + 22 - textWidth(text), top + 10, textWidth(text) + 1, 12, BLACK);
      list.text(text, left + 23 - textWidth(text), top + 9, count > 0 ? WHITE : LIGHT_RED);
    }
    x = left - 3 - textWidth(key);
    list.text(key, x, top + 3, YELLOW);
    x -= 7;
    plates.push({ control, x, y: top - 2, width: left + 23 - x, height: BOTTOM_BAR });
  }
  return plates;
}

export function pointerOf({ goal: { target }, hero }: AdventureView): Sprite | undefined {
  return target && pointerToward(target.x - hero.x, target.y - hero.y);
}

interface GoalText {
  readonly lines: readonly string[];
  readonly tally: string;
  /** In pixels, with its pointer. */
  readonly length: number;
}

function goalText({ goal }: AdventureView, width: number): GoalText {
  const tally = goal.need > 1 && goal.lesson?.control !== 'walk' ? ` ${goal.count}/${goal.need}` : '';
  const lines = wrapped(goal.text, width - 28 - textWidth(tally));
  return { lines, tally, length: widthOf(...lines) + textWidth(tally) + 24 };
}

/** Returns its plate. If it would pass `right`, it stands above the bar. */
function drawGoal(list: DrawList, height: number, right: number, text: GoalText, pointer?: Sprite): Plate {
  const { lines, tally, length } = text;
  let y = height - BOTTOM_BAR + 6 - 16 * (lines.length - 1);
  if (length > right) y -= BOTTOM_BAR - 3;
  const plate: Plate = { control: 'follow', x: 0, y: y - 2, width: length + 4, height: 4 + 16 * lines.length };
  list.fill(plate.x, plate.y, plate.width, plate.height, BLACK);
  if (pointer) list.sprite(pointer, 12, y + 7);
  else list.text('•', 8, y, YELLOW);
  const ends = lines.map((line, row) => drawLine(list, line, 24, y + 16 * row));
  list.text(tally, ends.at(-1)!, y + 16 * (lines.length - 1), WHITE);
  return plate;
}

export interface HudLayout {
  /** The y at which its lower part begins. */
  readonly foot: number;
  /** The topmost first. */
  readonly plates: readonly Plate[];
}

/** Without names it draws no slots. `KeptHud` lists all that it reads. */
export function drawHud(
  gallery: Gallery,
  list: DrawList,
  size: Size,
  view: AdventureView,
  names?: ControlNames,
): HudLayout {
  const { width } = size;
  const bar = size.height - BOTTOM_BAR;
  const bars = hasBars(size)
    ? [drawBar(list, width, 0, TOP_BAR, TOP_BAR - 1), drawBar(list, width, bar, BOTTOM_BAR, bar)]
    : [];
  drawStatus(gallery, list, size, view);
  // A dialog would cut the bottom line in half.
  if (view.dialog) return { foot: bar, plates: bars };
  const text = goalText(view, width);
  // In a dungeon a goal above the bar would hide the room's last row and its south door, so there the slots give way.
  const slots = names ? drawSlots(gallery, list, size, view, names, view.floor ? text.length : 0) : [];
  const goal = drawGoal(list, size.height, slots.at(-1)?.x ?? width, text, pointerOf(view));
  return { foot: Math.min(bar, goal.y), plates: [goal, ...slots, ...bars] };
}
