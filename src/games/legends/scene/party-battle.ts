import type { Point, Size } from '../../../core/grid.ts';
import { hashPoint } from '../../../core/hash.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import * as ink from '../../../glyphs/palette.ts';
import { isStanding, maxHp } from '../rules/hero.ts';
import { lairOf } from '../rules/party/map.ts';
import type { Foe, PartyView } from '../rules/party/state.ts';
import { threatTo, type Preview } from '../rules/state.ts';
import { stand } from './brushes.ts';
import { CROWN, TOMBSTONE, heroLook, monsterLook } from './figures.ts';
import { LAND_LOOKS, type LandLook } from './lands.ts';
import type { Playback } from './playback.ts';
import { BONE, TUFT } from './props.ts';
import { drawTroupe, type Actor } from './troupe.ts';

const HORIZON = 0.3;

/** Heroes stand in a slanting rank on the left, and monsters on the right. */
export function battleFoot({ width, height }: Size, side: 'heroes' | 'monsters', place: number, count: number): Point {
  const rank = place - (count - 1) / 2;
  const inset = width * (place === 1 || count === 1 ? (side === 'heroes' ? 0.26 : 0.31) : 0.13);
  return { x: Math.round(side === 'heroes' ? inset : width - inset), y: Math.round(height * (0.68 + rank * 0.225)) };
}

export function foeScale({ isBoss }: Foe): number {
  return isBoss ? 3 : 2;
}

function disc(list: DrawList, { x, y }: Point, radius: number, squash: number, colour: number): void {
  for (let row = -Math.floor(radius * squash); row <= radius * squash; row++) {
    const half = Math.round(Math.sqrt(Math.max(0, radius * radius - (row / squash) * (row / squash))));
    list.fill(x - half, y + row, 2 * half, 1, colour);
  }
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
    if (spot(x, 3, 5) > 0) stand(list, land.barrier, { x, y: horizon + 3 + spot(x, 4, 6) }, land.ramp);
  }
  for (let tuft = 0; tuft < 36; tuft++) {
    list.sprite(TUFT, spot(tuft, 5, width), horizon + 10 + spot(tuft, 6, height - horizon), land.ramp);
  }
}

/** The `target` is ringed. The `preview` may be of a blow at another monster, which the mouse points at. */
export function paintBattle(
  list: DrawList,
  stage: Size,
  view: PartyView,
  playback: Playback,
  { target, preview }: { readonly target?: number; readonly preview?: Preview },
): void {
  const { heroes, monsters } = view;
  const cast: Actor[] = [
    ...heroes.map((hero) => ({
      id: hero.id,
      look: heroLook(hero),
      foot: battleFoot(stage, 'heroes', hero.id, heroes.length),
      scale: 2,
      hp: hero.hp,
      maxHp: maxHp(hero),
      threat: threatTo(view, hero),
    })),
    ...monsters.map((foe, place) => ({
      id: foe.id,
      look: monsterLook(foe),
      foot: battleFoot(stage, 'monsters', place, monsters.length),
      scale: foeScale(foe),
      hp: foe.hp,
      maxHp: foe.maxHp,
      threat: preview?.target === foe.id ? preview.damage : 0,
    })),
  ];
  drawLand(list, stage, LAND_LOOKS[lairOf(view).id]!, view.at.x + view.at.y * view.size);
  for (const { id, foot, scale, look, hp } of cast) {
    const ring = view.phase !== 'battle' ? undefined : id === view.active ? ink.YELLOW : id === target && ink.LIGHT_RED;
    const shadow = { x: foot.x, y: foot.y - 3 };
    if (ring) disc(list, shadow, 15 * scale + 2, 0.25, ring);
    disc(list, shadow, 15 * scale, 0.21, ink.BLACK);
    const isUp = isStanding({ hp }) || playback.isFalling(id);
    if (!isUp) stand(list, id < heroes.length ? TOMBSTONE : BONE, foot, ink.UNCHANGED, 2);
    if (isUp && monsters.some((foe) => foe.id === id && foe.isBoss)) {
      stand(list, CROWN, { x: foot.x, y: foot.y - 3 - look.sprite.raster.bounds.height * scale }, ink.UNCHANGED, 2);
    }
  }
  drawTroupe(list, cast, playback, stage.width);
}
