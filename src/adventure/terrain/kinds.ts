/** What a tile is made of. */
export interface Ground {
  readonly id: string;
  readonly name: string;
  /** The character for it in a text map. */
  readonly sign: string;
  readonly footing: 'land' | 'water' | 'none';
  /** How long a step onto it takes, in percent. */
  readonly toll: number;
  /** It lies under a roof, and is learnt only by going in. */
  readonly indoors?: boolean;
}

/** What stands on a tile. */
export interface Scenery {
  readonly id: string;
  readonly name: string;
  readonly sign: string;
  readonly solid: boolean;
  readonly opaque?: boolean;
  /** How many tiles around it are lit at night. */
  readonly light?: number;
}

const land = (id: string, name: string, sign: string, toll = 100): Ground => ({
  id,
  name,
  sign,
  footing: 'land',
  toll,
});

export const GROUNDS: readonly Ground[] = [
  { id: 'air', name: 'Air', sign: ' ', footing: 'none', toll: 100 },
  land('grass', 'Grass', '.'),
  land('woods', 'Forest floor', ';'),
  land('path', 'Path', ':', 85),
  land('sand', 'Sand', ',', 125),
  land('stone', 'High ground', '_'),
  land('bridge', 'Bridge', '=', 85),
  land('soil', 'Soil', '≡'),
  { id: 'water', name: 'Water', sign: '~', footing: 'water', toll: 180 },
  { id: 'deep-water', name: 'Deep water', sign: '≈', footing: 'none', toll: 180 },
  { ...land('floor', 'Floor', '-'), indoors: true },
  { ...land('rug', 'Rug', '▬'), indoors: true },
];

const solid = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: true });
const low = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: false });

export const SCENERY: readonly Scenery[] = [
  low('none', 'Nothing', ''),
  solid('pine', 'Pine', '▲'),
  solid('oak', 'Oak', '♣'),
  solid('apple-tree', 'Apple tree', '♥'),
  solid('hedge', 'Hedge', '▒'),
  solid('bush', 'Bush', '♠'),
  solid('rock', 'Rock', '•'),
  solid('ore-rock', 'Ore rock', '♦'),
  { ...solid('crag', 'Crag', '▓'), opaque: true },
  { ...solid('wall', 'Wall', '#'), opaque: true },
  { ...low('doorway', 'Doorway', '∩'), opaque: true },
  solid('ruin', 'Old wall', '■'),
  solid('column', 'Column', '║'),
  solid('fence', 'Fence', '+'),
  { ...solid('gatepost', 'Gatepost', '╥'), light: 4 },
  { ...solid('torch', 'Torch', '¡'), light: 4 },
  { ...solid('campfire', 'Campfire', '☼'), light: 5 },
  solid('well', 'Well', 'Θ'),
  solid('crate', 'Crate', '◘'),
  solid('bed', 'Bed', '▄'),
  solid('table', 'Table', '╤'),
  solid('shelf', 'Shelf', '╬'),
  solid('tent', 'Tent', '⌂'),
  low('flower', 'Flower', '*'),
  low('mushroom', 'Mushroom', 'τ'),
  low('reeds', 'Reeds', '"'),
  low('wheat', 'Wheat', 'ⁿ'),
];

function codeIn(kinds: readonly { id: string }[], id: string): number {
  const code = kinds.findIndex((kind) => kind.id === id);
  if (code < 0) throw new Error(`No terrain has the id "${id}".`);
  return code;
}

/** Codes are positions in today's lists. A save holds the ids behind its codes, so the lists may change freely. */
export function groundCode(id: string): number {
  return codeIn(GROUNDS, id);
}

export function sceneryCode(id: string): number {
  return codeIn(SCENERY, id);
}

export const NO_SCENERY = sceneryCode('none');
