import { gulf, land, low, stone, type Terrain } from '../../engine/terrain/kind.ts';

export const terrain: Terrain = {
  grounds: [
    gulf('nothing', 'Nothing', 'ス'),
    land('firm-grid', 'Inked ground', 'セ'),
    land('grid', 'Pencilled ground', 'ソ'),
    { ...land('cracked-grid', 'Fading ground', 'タ'), mends: true },
    { ...gulf('erased-grid', 'Vanished ground', 'チ'), mends: true },
    land('powder', 'Gunpowder', 'ヤ'),
    land('dark-water', 'Dark water', 'ユ'),
    land('stepping-stone', 'Stepping stone', 'ヨ'),
    land('blank-page', 'Blank page', 'ラ'),
  ],
  scenery: [
    stone('torn-tree', 'Torn tree', 'ミ'),
    stone('torn-rock', 'Torn rock', 'ム'),
    stone('void-vein', 'Void vein', 'メ'),
    low('stray-glyph', 'Stray glyph', 'モ'),
  ],
};
