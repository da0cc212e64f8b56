import type { Illustration, Part } from '../../../kit/codex/illustration.ts';
import type { Gallery } from './gallery.ts';
import { TILE_HEIGHT, TILE_WIDTH, frameOf } from './tile.ts';

const SPOTS = [
  [-1.25, 0],
  [1.25, 0],
  [0, 0.25],
  [-1, 1.25],
  [1, 1.25],
] as const;

export function vignetteOf(gallery: Gallery, id: string): Illustration | undefined {
  if (!gallery.vignettes[id]) return undefined;
  const [ground, things] = gallery.vignettes[id];
  const { colour, details = [] } = gallery.art.grounds[ground]!;
  const hue = gallery.content.places.has(id) ? gallery.content.places.get(id).portal?.hue : undefined;
  const [left, middle, right, ...front] = things.split(' ');
  const litter = details.slice(0, 1).map((sprite) => ({ sprite, y: 1.5 * TILE_HEIGHT }));
  const partsOf = (thing: string, spot: number, time: number): Part[] => {
    const [x, y] = [Math.round(SPOTS[spot]![0] * TILE_WIDTH), SPOTS[spot]![1] * TILE_HEIGHT];
    const scenery = gallery.art.scenery[thing];
    const sprites = scenery
      ? [scenery.frames, scenery.flames ?? []].flatMap((frames) => (frames.length > 0 ? frameOf(frames, time, 4) : []))
      : [gallery.art.props[thing]!.sprite({ isOpen: false, hue }, time)];
    return sprites.map((sprite) => ({ sprite, x, y }));
  };
  return {
    ground: colour,
    parts: (time) => [
      ...litter,
      ...[left!, right!, middle!, ...front].flatMap((each, spot) => partsOf(each, spot, time)),
    ],
  };
}
