import { gulf, land, low, stone, type Terrain } from '../../engine/terrain/kind.ts';

/** The bands of the Rainbow, from the outermost in. */
export const COLOURS = ['red', 'orange', 'yellow', 'green', 'cyan', 'blue', 'violet'] as const;
export type Colour = (typeof COLOURS)[number];

export const terrain: Terrain = {
  grounds: [
    gulf('stars', 'Stars', 'オ'),
    ...COLOURS.map((colour, band) => land(`${colour}-band`, `The ${colour} band`, 'カキクケコサシ'.charAt(band))),
  ],
  scenery: [
    stone('glass-spire', 'Glass spire', 'ノ'),
    stone('lolly-tree', 'Lolly tree', 'ハ'),
    stone('paint-pot', 'Paint pot', 'ヒ'),
    stone('ruby-cluster', 'Ruby cluster', 'フ'),
    stone('prism-bloom', 'Prism bloom', 'ヘ'),
    low('bare-bloom', 'Picked bloom', 'ホ'),
    low('pinwheel', 'Pinwheel', 'マ'),
  ],
};
