import { land, low, open, solid, stone, type Ground, type Scenery, type Terrain } from '../../engine/terrain/kind.ts';

const gulf = (id: string, name: string, sign: string): Ground => ({ id, name, sign, footing: 'gulf', toll: 100 });

/** The bands of the Rainbow, from the outermost in. */
export const COLOURS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'violet'] as const;
export type Colour = (typeof COLOURS)[number];

const grounds: readonly Ground[] = [
  gulf('sky', 'Open sky', 'ア'),
  open('cloud', 'Cloud', 'イ'),
  open('marble', 'Marble', 'ウ', 85),
  open('skyway', 'Skyway', 'エ', 85),
  gulf('stars', 'Stars', 'オ'),
  ...COLOURS.map((colour, band) => land(`${colour}-band`, `The ${colour} band`, 'カキクケコサシ'.charAt(band))),
  gulf('nothing', 'Nothing', 'ス'),
  land('firm-grid', 'Inked ground', 'セ'),
  land('grid', 'Pencilled ground', 'ソ'),
  { ...land('cracked-grid', 'Fading ground', 'タ'), mends: true },
  { ...gulf('erased-grid', 'Vanished ground', 'チ'), mends: true },
  land('powder', 'Gunpowder', 'ヤ'),
  land('dark-water', 'Dark water', 'ユ'),
  land('stepping-stone', 'Stepping stone', 'ヨ'),
  land('blank-page', 'Blank page', 'ラ'),
];

const scenery: readonly Scenery[] = [
  stone('cloud-tree', 'Cloud tree', 'ツ'),
  stone('frost-fir', 'Pale fir', 'テ'),
  { ...solid('star-lamp', 'Star lamp', 'ト'), light: 5 },
  { ...solid('pearl-wall', 'Pearl wall', 'ナ'), opaque: true },
  { ...stone('aether-vein', 'Aether crystal', 'ニ'), light: 2 },
  low('puff', 'Passing cloud', 'ヌ'),
  low('feather', 'Feather', 'ネ'),
  stone('glass-spire', 'Glass spire', 'ノ'),
  stone('lolly-tree', 'Lolly tree', 'ハ'),
  stone('paint-pot', 'Paint pot', 'ヒ'),
  stone('ruby-cluster', 'Ruby cluster', 'フ'),
  stone('prism-bloom', 'Prism bloom', 'ヘ'),
  low('bare-bloom', 'Picked bloom', 'ホ'),
  low('pinwheel', 'Pinwheel', 'マ'),
  stone('torn-tree', 'Torn tree', 'ミ'),
  stone('torn-rock', 'Torn rock', 'ム'),
  stone('void-vein', 'Void vein', 'メ'),
  low('stray-glyph', 'Stray glyph', 'モ'),
];

/** The Aether, the Rainbow and the Void. */
export const OUTLAND_TERRAIN: Terrain = { grounds, scenery };
