import { gulf, low, open, solid, stone, type Terrain } from '../../engine/terrain/kind.ts';

export const terrain: Terrain = {
  grounds: [
    gulf('sky', 'Open sky', 'ア'),
    open('cloud', 'Cloud', 'イ'),
    open('marble', 'Marble', 'ウ', 85),
    open('skyway', 'Skyway', 'エ', 85),
  ],
  scenery: [
    stone('cloud-tree', 'Cloud tree', 'ツ'),
    stone('frost-fir', 'Pale fir', 'テ'),
    { ...solid('star-lamp', 'Star lamp', 'ト'), light: 5 },
    { ...solid('pearl-wall', 'Pearl wall', 'ナ'), opaque: true },
    { ...stone('aether-vein', 'Aether crystal', 'ニ'), light: 2 },
    low('puff', 'Passing cloud', 'ヌ'),
    low('feather', 'Feather', 'ネ'),
  ],
};
