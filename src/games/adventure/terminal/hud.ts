import { samePoint, type Box } from '../../../core/grid.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import {
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  PINK,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import {
  gauge,
  keyBar,
  lettersOf,
  starred,
  tinted,
  wrap,
  type Line,
  type Span,
} from '../../../kit/terminal/screen/text.ts';
import { bearing } from '../../../kit/text/bearing.ts';
import { suffers } from '../engine/combat/conditions.ts';
import type { Content } from '../engine/content/content.ts';
import type { Mood } from '../engine/events.ts';
import { COIN, nameOf } from '../engine/items/item.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { ROOM_SIGNS } from '../scene/draw-floor.ts';
import type { Gallery } from '../scene/gallery.ts';
import type { ControlNames } from '../scene/hud.ts';
import type { LogLine } from '../text/journal.ts';
import { slotsLine } from './letter-pages.ts';

const KEY_NAMES: ControlNames = {
  walk: 'Arrows',
  attack: 'Space',
  dodge: 'X',
  interact: 'E',
  cast: 'F',
  activate: 'Q',
  bag: 'I',
  craft: 'C',
};
export const MOODS: Readonly<Record<Mood, number>> = { plain: GREY, good: LIGHT_GREEN, bad: LIGHT_RED };

export function drawStatus(grid: Grid, view: AdventureView): void {
  const { health, mana, stats, purse } = view.hero;
  const end = grid.write(0, 0, [
    ['♥', LIGHT_RED],
    ...gauge(health / stats.maxHealth, 10, LIGHT_RED),
    [` ${Math.ceil(health)}/${stats.maxHealth}  `, WHITE],
    ['♦', LIGHT_BLUE],
    ...gauge(Math.floor(mana) / stats.maxMana, 5, LIGHT_BLUE),
    [` ${Math.floor(mana)}  `, WHITE],
    [`Lv${stats.level}  `, LIGHT_GREEN],
    [`$${purse[COIN] ?? 0}`, YELLOW],
  ]);
  const place: Line = [[view.region ?? view.zone.name, WHITE], `  ${view.weather?.kind ?? view.hour}`];
  grid.write(Math.max(end + 2, grid.width - lettersOf(place).length), 0, place);
}

export type Keys = readonly (readonly [key: string, action: string])[];

/** The goal and the way to it, and below them the one prompt that applies. */
export function drawFoot(grid: Grid, { goal, hero, chance }: AdventureView, menuKeys: Keys): void {
  const tally = goal.need > 1 && goal.lesson?.control !== 'walk' ? ` ${goal.count}/${goal.need}` : '';
  const way = goal.target ? ` (${bearing(hero, goal.target)})` : '';
  grid.write(0, grid.height - 2, [['► ', YELLOW], ...starred(goal.text, PINK, WHITE), tally, way]);
  const prompt = chance
    ? ([KEY_NAMES.interact, `${chance.verb}: ${chance.name}`] as const)
    : goal.lesson && ([KEY_NAMES[goal.lesson.control], goal.lesson.text] as const);
  const usual = keyBar([['I', 'Bag'], ...menuKeys, ['?', 'Help'], ['Esc', 'Menu']]);
  const end = prompt
    ? grid.write(0, grid.height - 1, [
        [` ${prompt[0]} `, YELLOW],
        [` ${prompt[1]}`, WHITE],
      ])
    : 0;
  if (prompt) grid.highlight(0, grid.height - 1, prompt[0].length + 2);
  const rest = end + lettersOf(usual).length + 2 > grid.width ? keyBar([['?', 'Help']]) : usual;
  grid.write(grid.width - lettersOf(rest).length, grid.height - 1, rest);
}

function boutLines({ bout }: AdventureView, width: number): Line[] {
  if (bout?.state !== 'fighting') return [];
  return [tinted(bout.name, LIGHT_RED), gauge(bout.left, width, LIGHT_RED), starred(bout.caption, YELLOW)];
}

/** The rooms around the hero's in a dungeon, each by its sign. Those not yet visited are dim. */
function roomLines({ floor, bout }: AdventureView): Line[] {
  if (!floor || bout?.state === 'fighting') return [];
  const { cell: centre } = floor.rooms.find(({ id }) => id === floor.here)!;
  const spanAt = (east: number, south: number): Span => {
    const room = floor.rooms.find(({ cell }) => cell.x === centre.x + east && cell.y === centre.y + south);
    if (!room) return '   ';
    const [glyph, colour] = room.id === floor.here ? ['@', WHITE] : (ROOM_SIGNS[room.kind] ?? [' ', GREY]);
    return room.isFresh ? [` ${glyph.trim() || '·'} `, colour] : [`[${glyph}]`, colour];
  };
  return [-1, 0, 1].map((south) => [-2, -1, 0, 1, 2].map((east) => spanAt(east, south)));
}

/** What the reward or ware before the hero does. */
function goodsLines(content: Content, { chance, props }: AdventureView): Line[] | undefined {
  const goods = chance && props.find((prop) => samePoint(prop, chance))?.goods;
  if (!goods) return undefined;
  const { name, text } = content.items.get(goods.item);
  return [
    tinted(name, YELLOW),
    ...(chance.warning ? [tinted(chance.warning, LIGHT_RED)] : []),
    tinted(text, WHITE),
    ...(chance.note ? [tinted(chance.note, LIGHT_GREEN)] : []),
  ];
}

function kitLines(content: Content, { hero, tick }: AdventureView): Line[] {
  const slots = [
    ['attack', hero.worn.weapon],
    ['cast', hero.worn.spell],
    ['activate', hero.worn.active],
  ] as const;
  return [
    [[`${KEY_NAMES.dodge} `, suffers(hero, 'winded') ? DARK_GREY : YELLOW], content.classes.get(hero.class).dodge.name],
    ...hero.conditions
      .filter(({ id }) => !content.conditions.get(id).unseen)
      .map(({ id, until }): Line => {
        const { name, gauge: meter } = content.conditions.get(id);
        return tinted(
          meter === undefined ? name : `${meter} ${Math.ceil((until - tick) / TICKS_PER_SECOND)} s`,
          LIGHT_CYAN,
        );
      }),
    ...slots.flatMap(([control, stack]): Line[] =>
      stack ? [[[`${KEY_NAMES[control]} `, YELLOW], nameOf(content, stack)]] : [],
    ),
  ];
}

export function drawSide(
  gallery: Gallery,
  grid: Grid,
  area: Box,
  view: AdventureView,
  legend: readonly Line[],
  log: readonly LogLine[],
  more: readonly Line[],
): void {
  const { x, width, height } = area;
  for (let row = 0; row < height; row++) grid.write(x - 1, area.y + row, tinted('│', DARK_GREY));
  const news = log.flatMap(({ text, mood }) => wrap(tinted(text, MOODS[mood]), width)).slice(-Math.floor(height / 3));
  const bottom = area.y + height - news.length;
  grid.flow({ x, y: bottom, width, height: news.length }, news);
  const y =
    grid.flow({ ...area, height: bottom - area.y }, [
      ...(goodsLines(gallery.content, view) ?? roomLines(view)),
      ...boutLines(view, width),
      ...more,
      ...(view.hero.found ? [slotsLine(gallery.content.spelling!, view.hero)] : []),
      ...kitLines(gallery.content, view),
    ]) + 1;
  legend.slice(0, Math.max(0, bottom - y - 1)).forEach((line, row) => grid.write(x, y + row, line, width));
}
