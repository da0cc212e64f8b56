import { land, solid, type Terrain } from '../../engine/terrain/kind.ts';

/** Walls that heroes build hide nothing and bear no roof, so that a house can be admired from the street. */
export const terrain: Terrain = {
  grounds: [
    land('paving', 'Paving', 'à', 85),
    land('mosaic', 'Mosaic', 'á', 85),
    land('boards', 'Boards', 'â'),
    land('carpet', 'Carpet', 'ä'),
  ],
  scenery: [
    solid('timber-wall', 'Timber wall', 'è'),
    solid('brick-wall', 'Brick wall', 'é'),
    solid('marble-wall', 'Marble wall', 'ê'),
    solid('window-wall', 'Window', 'ë'),
    solid('topiary', 'Topiary', 'ì'),
    solid('flower-bed', 'Flower bed', 'í'),
    { ...solid('lamp', 'Street lamp', 'î'), light: 4 },
    solid('statue', 'Statue', 'ï'),
    solid('fountain', 'Fountain', 'ò'),
    solid('stall', 'Stall', 'ó'),
  ],
};
