import type { Box, Point, Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import { ROWS, isStanding, type Row } from '../rules/hero.ts';
import { harmTo, threatTo } from '../rules/intents.ts';
import { lairOf } from '../rules/party/map.ts';
import type { Foe, PartyView } from '../rules/party/state.ts';
import { disc, stand, stripes } from './brushes.ts';
import { ERUPTION_SECONDS, erupt } from './effects.ts';
import { CROWN, TOMBSTONE } from './figures.ts';
import { LAND_LOOKS, type LandLook } from './lands.ts';
import type { Playback } from './playback.ts';
import { BONE } from './props.ts';
import { actorOf, drawTroupe } from './troupe.ts';

const HORIZON = 0.3;

/** How far each row is from its side of the picture, as a share of the width. */
const INSETS: Readonly<Record<Row, number>> = { front: 0.3, back: 0.11 };

/** Heroes stand on the left and monsters on the right, each at a depth of their own. */
export function battleFoot(
  { width, height }: Size,
  side: 'heroes' | 'monsters',
  row: Row,
  place: number,
  count: number,
): Point {
  const [rank, inset] = [place - (count - 1) / 2, width * INSETS[row]];
  return { x: Math.round(side === 'heroes' ? inset : width - inset), y: Math.round(height * (0.68 + rank * 0.225)) };
}

/** The ground of one of the heroes' rows. */
export function rowBox({ width, height }: Size, row: Row): Box {
  const top = Math.round(height * (HORIZON + 0.06));
  return {
    x: Math.round(width * (INSETS[row] - 0.09)),
    y: top,
    width: Math.round(width * 0.18),
    height: height - top - 2,
  };
}

/** Half the width of a monster's picture. */
export function foeRadius({ isBoss }: Foe): number {
  return isBoss ? 50 : 30;
}

function drawLand(list: DrawList, { width, height }: Size, land: LandLook, salt: number): void {
  const horizon = Math.round(height * HORIZON);
  const spot = (index: number, axis: number, room: number): number => hashPoint(index, axis, salt) % room;
  list.fill(0, 0, width, height, ink.BLACK);
  (['░', '▒', '▓', '█'] as const).forEach((shade, band) => {
    list.fill(0, (band * horizon) / 5, width, horizon - (band * horizon) / 5, land.sky, shade);
  });
  for (let star = 0; star < 26; star++) list.fill(spot(star, 0, width), spot(star, 1, horizon >> 1), 1, 1, ink.WHITE);
  disc(list, { x: 40 + spot(0, 2, width - 80), y: horizon >> 2 }, 11, 1, land.moon);
  for (let x = 0; x < width; x += 2) {
    const peak = Math.round(
      horizon * 0.2 * (1 + Math.abs(((x + salt * 31) % 110) / 55 - 1) * 1.6 + Math.sin(x / 13) / 5),
    );
    list.fill(x, horizon - peak, 2, peak, ink.BLACK);
    list.fill(x, horizon - peak, 2, peak, land.hills, '▒');
    list.fill(x, horizon - peak, 2, 1, land.hills);
  }
  list.fill(0, horizon, width, height - horizon, ink.BLACK);
  list.fill(0, horizon, width, height - horizon, land.ground, '▒');
  for (let x = 0; x < width + 12; x += 11) {
    if (spot(x, 3, 5) > 0) stand(list, land.barrier, { x, y: horizon + 3 + spot(x, 4, 6) });
  }
  for (let tuft = 0; tuft < 36; tuft++) {
    list.sprite(land.litter, spot(tuft, 5, width), horizon + 10 + spot(tuft, 6, height - horizon));
  }
}

/** The `target` is ringed. `after` is the battle as the action in question would leave it, and gives the marks and damage. */
export function paintBattle(
  list: DrawList,
  stage: Size,
  view: PartyView,
  playback: Playback,
  { target, after = view }: { readonly target?: number; readonly after?: PartyView },
): void {
  const { heroes, monsters } = view;
  const cast = [
    ...heroes.map((hero) =>
      actorOf(hero, battleFoot(stage, 'heroes', hero.row, hero.id, heroes.length), 2, threatTo(after, hero)),
    ),
    ...monsters.map((foe, place) => {
      const loss = foe.hp - after.monsters[place]!.hp + harmTo(after, foe);
      return actorOf(foe, battleFoot(stage, 'monsters', foe.row, place, monsters.length), 2, loss);
    }),
  ];
  drawLand(list, stage, LAND_LOOKS[lairOf(view).id]!, view.at.x + view.at.y * view.size);
  for (const row of ROWS) {
    const box = rowBox(stage, row);
    list.fill(box.x, box.y, box.width, box.height, ink.BLACK, '▓');
    if (!playback.isBusy && after.intents.some(({ rows }) => rows?.includes(row))) stripes(list, box);
    for (const { event, age } of playback.isStill ? [] : playback.of('unleashed')) {
      if (event.rows?.includes(row) && age >= 0 && age < ERUPTION_SECONDS)
        erupt(list, box, event.family, age / ERUPTION_SECONDS);
    }
  }
  for (const { id, foot, scale, look, hp } of cast) {
    const ring = view.phase !== 'battle' ? undefined : id === view.active ? ink.YELLOW : id === target && ink.LIGHT_RED;
    const shadow = { x: foot.x, y: foot.y - 3 };
    if (ring) disc(list, shadow, 13 * scale + 2, 0.25, ring);
    disc(list, shadow, 13 * scale, 0.21, ink.BLACK);
    const isUp = isStanding({ hp }) || playback.isFalling(id);
    if (!isUp) stand(list, id < heroes.length ? TOMBSTONE : BONE, foot, ink.UNCHANGED, 2);
    if (isUp && monsters.some((foe) => foe.id === id && foe.isElite)) {
      stand(list, CROWN, { x: foot.x, y: foot.y - look.sprite.raster.bounds.height * scale });
    }
  }
  drawTroupe(list, cast, playback, stage.width);
}
