import { inBounds, inBox, type Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import type { Content } from '../engine/content/content.ts';
import type { Zone } from '../engine/state/zone.ts';
import { drawGround } from './draw-ground.ts';
import { drawHousesFrom, drawProp, drawSceneryRow } from './draw-scenery.ts';
import type { Gallery } from './gallery.ts';
import { Shot } from './shot.ts';
import { AT_REST } from './sprites/creature-look.ts';
import { ELITE } from './sprites/ramps.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

/** A whole zone by day, as it was generated. Returns the size of the picture. */
export function drawAtlas(gallery: Gallery, list: DrawList, zone: Zone): Size {
  const size = { width: zone.width * TILE_WIDTH, height: zone.height * TILE_HEIGHT };
  const indexOf = (x: number, y: number): number => (inBounds(zone, x, y) ? y * zone.width + x : -1);
  const shot = new Shot(
    gallery,
    list,
    size,
    { x: 0, y: 0 },
    { ground: zone.ground, scenery: zone.scenery, indexOf },
    0,
  );
  const isOutside = ({ x, y }: { x: number; y: number }): boolean =>
    !zone.houses.some((house) => inBox(house, x, y) && inBox(house, x, y + 1));
  drawGround(shot);
  for (let y = 0; y < zone.height; y++) {
    drawSceneryRow(shot, y, zone.houses);
    drawHousesFrom(shot, y, zone.houses);
  }
  for (const prop of zone.props.filter(isOutside)) {
    const isWay = gallery.content.props.get(prop.kind).holds === 'places';
    const hue = isWay ? gallery.content.signposts.get(prop.holds!).portal?.hue : undefined;
    drawProp(shot, { ...prop, hue, isOpen: prop.open ?? false, isSolid: true, opensOn: prop.holds }, zone.houses);
    if (gallery.content.props.get(prop.kind).holds === 'items')
      list.sprite(gallery.item(prop.holds!), shot.x(prop.x), shot.y(prop.y) - 6);
  }
  for (const { stack, x, y } of zone.drops.filter(isOutside))
    list.sprite(gallery.item(stack.item), shot.x(x), shot.y(y));
  for (const { breed, mood, elite, x, y } of zone.creatures.filter(isOutside)) {
    list.sprite(gallery.breeds[breed]!.sprite({ ...AT_REST, mood }), shot.x(x), shot.y(y), elite ? ELITE : undefined);
  }
  return size;
}

/** A zone as a text map: terrain by its signs, and each prop and creature by the first letter of its name. */
export function textAtlas(content: Content, zone: Zone): string {
  const signs = Array.from(zone.ground, (ground, tile) =>
    zone.scenery[tile] === 0 ? content.grounds.all[ground]!.sign : content.scenery.all[zone.scenery[tile]!]!.sign,
  );
  for (const { kind, x, y } of zone.props) signs[y * zone.width + x] = content.props.get(kind).name.charAt(0);
  for (const { breed, x, y } of zone.creatures) signs[y * zone.width + x] = breed.charAt(0);
  return Array.from({ length: zone.height }, (_, y) => signs.slice(y * zone.width, (y + 1) * zone.width).join('')).join(
    '\n',
  );
}
