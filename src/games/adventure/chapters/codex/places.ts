import { TILE_HEIGHT, TILE_WIDTH, frameOf } from '../../scene/tile.ts';
import type { Illustration, Part } from '../../../../kit/codex/illustration.ts';
import type { Gallery } from '../../scene/gallery.ts';

/** A ground, and what stands on it: three things in a row at the back, and two in front. `portal` is the place's own. */
type Vignette = readonly [ground: string, things: string];

const PLACES: Readonly<Record<string, Vignette>> = {
  intro: ['grass', 'pine sign oak flower bush'],
  hills: ['grass', 'oak well apple-tree wheat flower'],
  mine: ['stone', 'iron-vein ladder gold-vein torch ore-rock'],
  barrow: ['barrow-floor', 'barrow-wall portal barrow-wall headstone old-bones'],
  volcano: ['volcano-floor', 'volcano-wall portal volcano-wall obsidian-spire blaze'],
  glacier: ['glacier-floor', 'glacier-wall portal glacier-wall ice-spire ice-crystal'],
  cave: ['cave-floor', 'cave-wall portal cave-wall lanterncap spore-pod'],
  'water-circle': ['aqua-soil', 'standing-stone water-gate standing-stone reeds ice-crystal'],
  'fire-circle': ['hardpan', 'standing-stone fire-gate standing-stone fire-bowl cactus'],
  'earth-circle': ['moss', 'standing-stone earth-gate standing-stone fern mossy-rock'],
  ocean: ['water', 'iceberg lighthouse ice-peak driftwood reef'],
  underwater: ['seabed', 'kelp sunken-idol sea-fan coral anemone'],
  desert: ['dune', 'date-palm sphinx mesa skull cactus'],
  jungle: ['moss', 'kapok stone-head banana-plant fern bamboo'],
  grotto: ['grotto-floor', 'mossy-ruin heartwood mossy-rock foxfire stinkhorn'],
  aether: ['cloud', 'cloud-tree portal frost-fir star-lamp aether-vein'],
  rainbow: ['violet-band', 'lolly-tree portal glass-spire pinwheel paint-pot'],
  void: ['grid', 'torn-tree portal torn-rock void-vein stray-glyph'],
  city: ['paving', 'lamp fountain statue stall topiary'],
  footnotes: ['floor', 'column groups-portal column torch torch'],
  'last-camp': ['grass', 'tent free-for-all-portal tent campfire crate'],
  'last-hills': ['grass', 'oak chest pine rock bush'],
  'last-desert': ['dune', 'date-palm chest mesa skull cactus'],
  'last-jungle': ['moss', 'kapok chest banana-plant fern bamboo'],
  'last-floe': ['snow', 'fir chest ice-peak ice-crystal driftwood'],
  'war-camp': ['grass', 'tent tribes-portal tent campfire anvil'],
  'war-lands': ['grass', 'cold-tower gong heal-tower palisade palisade'],
};

/** The bosses that are rooms, and have no body. */
const PUZZLES: Readonly<Record<string, Vignette>> = {
  'lever-puzzle': ['arena-floor', 'tumbler tumbler tumbler lock-lever lock-lever'],
  labyrinth: ['arena-floor', 'briar maze-spring briar briar burning-briar'],
  'pushing-puzzle': ['arena-floor', 'arena-wall type-block arena-wall type-block type-block'],
  arena: ['arena-floor', 'column arena-gong column torch torch'],
  fuse: ['powder', 'crate ember-heart crate blaze blaze'],
  watermark: ['dark-water', 'reeds hourglass reeds lily lily'],
  plot: ['blank-page', 'stray-glyph plot-chest stray-glyph rock rock'],
};

const SPOTS = [
  [-1.25, 0],
  [1.25, 0],
  [0, 0.25],
  [-1, 1.25],
  [1, 1.25],
] as const;

function vignette(gallery: Gallery, id: string, [ground, things]: Vignette): Illustration {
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

export function placePicture(gallery: Gallery, id: string): Illustration | undefined {
  return PLACES[id] && vignette(gallery, id, PLACES[id]);
}

export function puzzlePicture(gallery: Gallery, id: string): Illustration | undefined {
  return PUZZLES[id] && vignette(gallery, id, PUZZLES[id]);
}
