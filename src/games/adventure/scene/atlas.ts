import { CONTENT } from '../chapters/index.ts';
import type { Zone } from '../engine/state/zone.ts';
import { GROUNDS, NO_SCENERY, SCENERY } from '../engine/terrain/kinds.ts';
import { inBounds, inBox, type Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { BREED_LOOKS } from './draw-actors.ts';
import { drawGround } from './draw-ground.ts';
import { drawProp, drawSceneryRow } from './draw-scenery.ts';
import { Shot } from './shot.ts';
import { AT_REST } from './sprites/creature-look.ts';
import { itemSprite } from './sprites/items.ts';
import { ELITE } from './sprites/ramps.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** A whole zone by day, as it was generated. Returns the size of the picture. */
export function drawAtlas(list: DrawList, zone: Zone): Size {
  const size = { width: zone.width * TILE_WIDTH, height: zone.height * TILE_HEIGHT };
  const indexOf = (x: number, y: number): number => (inBounds(zone, x, y) ? y * zone.width + x : -1);
  const shot = new Shot(list, size, { x: 0, y: 0 }, { ground: zone.ground, scenery: zone.scenery, indexOf }, 0);
  const isOutside = ({ x, y }: { x: number; y: number }): boolean =>
    !zone.houses.some((house) => inBox(house, x, y) && inBox(house, x, y + 1));
  drawGround(shot);
  for (let y = 0; y < zone.height; y++) drawSceneryRow(shot, y, zone.houses);
  for (const prop of zone.props.filter(isOutside)) {
    const isWay = CONTENT.props.get(prop.kind).holds === 'places';
    const hue = isWay ? CONTENT.places.get(prop.holds!).portal?.hue : undefined;
    drawProp(shot, { ...prop, hue, isOpen: prop.open ?? false, isSolid: true, opensOn: prop.holds }, zone.houses);
    if (CONTENT.props.get(prop.kind).holds === 'items')
      list.sprite(itemSprite(prop.holds!), shot.x(prop.x), shot.y(prop.y) - 6);
  }
  for (const { stack, x, y } of zone.drops.filter(isOutside)) list.sprite(itemSprite(stack.item), shot.x(x), shot.y(y));
  for (const { breed, mood, elite, x, y } of zone.creatures.filter(isOutside)) {
    list.sprite(BREED_LOOKS[breed]!.sprite({ ...AT_REST, mood }), shot.x(x), shot.y(y), elite ? ELITE : undefined);
  }
  return size;
}

/** A zone as a text map: terrain by its signs, and each prop and creature by the first letter of its name. */
export function textAtlas(zone: Zone): string {
  const signs = Array.from(zone.ground, (ground, tile) =>
    zone.scenery[tile] === NO_SCENERY ? GROUNDS[ground]!.sign : SCENERY[zone.scenery[tile]!]!.sign,
  );
  for (const { kind, x, y } of zone.props) signs[y * zone.width + x] = CONTENT.props.get(kind).name.charAt(0);
  for (const { breed, x, y } of zone.creatures) signs[y * zone.width + x] = breed.charAt(0);
  return Array.from({ length: zone.height }, (_, y) => signs.slice(y * zone.width, (y + 1) * zone.width).join('')).join(
    '\n',
  );
}
