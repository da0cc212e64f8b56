import { DIRECTIONS } from '../../../../core/grid.ts';
import { land, low, open, plant, solid, stone, type Ground, type Terrain } from '../../engine/terrain/kind.ts';

const currents = DIRECTIONS.map((flow, index): Ground => ({
  id: `current-${flow}`,
  name: 'Current',
  sign: '⇡⇢⇣⇠'.charAt(index),
  footing: 'deep',
  toll: 180,
  flow,
}));

/** The Ocean, and the Underwater world below it. */
export const terrain: Terrain = {
  grounds: [
    open('snow', 'Snow', 'ა'),
    open('tundra', 'Tundra', 'ბ'),
    open('shingle', 'Shingle', 'გ'),
    ...currents,
    { ...land('fur-floor', 'Furs', 'დ'), indoors: true },
    open('seabed', 'Seabed', 'ე', 115),
    open('seagrass', 'Seagrass', 'ვ', 115),
    open('silt', 'Silt', 'ზ', 135),
    open('sea-tiles', 'Old mosaic', 'თ'),
  ],
  scenery: [
    plant('fir', 'Fir', 'ი'),
    plant('cloudberry-bush', 'Cloudberry bush', 'კ'),
    plant('bare-cloudberry-bush', 'Bare bush', 'ლ'),
    stone('iceberg', 'Iceberg', 'მ'),
    { ...solid('ice-cliff', 'Ice wall', 'ნ'), isMassive: true },
    { ...solid('ice-peak', 'Ice peak', 'წ'), isMassive: true, opaque: true },
    { ...stone('ice-crystal', 'Ice crystal', 'ო'), light: 2 },
    low('driftwood', 'Driftwood', 'პ'),
    solid('hull', "Ship's timbers", 'ჟ'),
    solid('mast', 'Mast', 'რ'),
    solid('whale-rib', 'Whale rib', 'ს'),
    { ...solid('lantern', 'Lantern', 'ტ'), light: 4 },
    solid('fish-rack', 'Fish rack', 'უ'),
    { ...low('air-vent', 'Air vent', 'ფ'), light: 3 },
    { ...solid('reef', 'Reef', 'ქ'), isMassive: true },
    stone('coral', 'Coral', 'ღ'),
    stone('sea-fan', 'Sea fan', 'ყ'),
    stone('kelp', 'Kelp', 'შ'),
    stone('bare-kelp', 'Kelp stalk', 'ჩ'),
    stone('urchin', 'Sea urchin', 'ც'),
    { ...low('anemone', 'Anemone', 'ძ'), light: 1 },
  ],
};
