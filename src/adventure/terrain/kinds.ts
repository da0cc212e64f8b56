/** What a tile is made of. */
export interface Ground {
  readonly id: string;
  readonly name: string;
  /** The character for it in a text map. */
  readonly sign: string;
  readonly footing: 'land' | 'water' | 'deep' | 'none';
  /** How long a step onto it takes, in percent. */
  readonly toll: number;
  /** It lies under a roof, and is learnt only by going in. */
  readonly indoors?: boolean;
  /** Whoever steps on it slides on. */
  readonly slippery?: boolean;
  /** Gear may stain it for a while. */
  readonly stains?: boolean;
}

/** What stands on a tile. */
export interface Scenery {
  readonly id: string;
  readonly name: string;
  readonly sign: string;
  readonly solid: boolean;
  readonly opaque?: boolean;
  /** Nobody built it, so flies and cloaks pass through it, and void erases it. */
  readonly natural?: boolean;
  readonly burns?: boolean;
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

const open = (id: string, name: string, sign: string, toll = 100): Ground => ({
  ...land(id, name, sign, toll),
  stains: true,
});

export const GROUNDS: readonly Ground[] = [
  { id: 'air', name: 'Air', sign: ' ', footing: 'none', toll: 100 },
  open('grass', 'Grass', '.'),
  open('woods', 'Forest floor', ';'),
  open('path', 'Path', ':', 85),
  open('sand', 'Sand', ',', 125),
  open('stone', 'High ground', '_'),
  open('ash', 'Ash', '°'),
  land('pink', 'Pink ground', '¶'),
  land('hole', 'Erased ground', '◙'),
  { ...land('ice', 'Ice', '░', 70), slippery: true },
  land('bridge', 'Bridge', '=', 85),
  land('soil', 'Brown soil', '≡'),
  land('aqua-soil', 'Aqua soil', '÷'),
  land('yellow-soil', 'Yellow soil', '±'),
  { id: 'water', name: 'Water', sign: '~', footing: 'water', toll: 180 },
  { id: 'deep-water', name: 'Deep water', sign: '≈', footing: 'deep', toll: 180 },
  { ...land('floor', 'Floor', '-'), indoors: true },
  { ...land('rug', 'Rug', '▬'), indoors: true },
];

const solid = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: true });
const stone = (id: string, name: string, sign: string): Scenery => ({ ...solid(id, name, sign), natural: true });
const plant = (id: string, name: string, sign: string): Scenery => ({ ...stone(id, name, sign), burns: true });
const low = (id: string, name: string, sign: string): Scenery => ({ id, name, sign, solid: false });

export const SCENERY: readonly Scenery[] = [
  low('none', 'Nothing', ''),
  plant('pine', 'Pine', '▲'),
  plant('oak', 'Oak', '♣'),
  plant('apple-tree', 'Apple tree', '♥'),
  plant('plum-tree', 'Plum tree', '♀'),
  plant('bare-tree', 'Fruit tree', '♂'),
  plant('palm', 'Palm', '¥'),
  plant('bare-palm', 'Bare palm', 'Γ'),
  stone('cactus', 'Cactus', '‼'),
  stone('bare-cactus', 'Cactus', '↕'),
  plant('hedge', 'Hedge', '▒'),
  plant('bush', 'Berry bush', '♠'),
  plant('bare-bush', 'Bare bush', '∞'),
  { ...stone('blaze', 'Blaze', '§'), light: 4 },
  stone('rock', 'Rock', '•'),
  stone('ore-rock', 'Ore rock', '♦'),
  stone('spent-vein', 'Spent vein', '¬'),
  stone('iron-vein', 'Iron vein', 'ƒ'),
  stone('gold-vein', 'Gold vein', '£'),
  stone('diamond-vein', 'Diamond vein', '¢'),
  { ...stone('fire-block', 'Fire block', '▌'), light: 2 },
  stone('ice-block', 'Ice block', '▐'),
  stone('earth-block', 'Earth block', '▀'),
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
  solid('anvil', 'Anvil', '╨'),
  low('stump', 'Stump', '∙'),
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
