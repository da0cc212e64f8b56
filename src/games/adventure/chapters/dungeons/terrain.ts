import { land, low, open, solid, type Scenery, type Terrain } from '../../engine/terrain/kind.ts';

const wall = (id: string, name: string, sign: string): Scenery => ({ ...solid(id, name, sign), opaque: true });

export const terrain: Terrain = {
  grounds: [
    { id: 'lava', name: 'Lava', sign: 'Ж', footing: 'gulf', isMolten: true, toll: 100 },
    { id: 'pit', name: 'Pit', sign: 'Ц', footing: 'gulf', toll: 100 },
    land('stone-bridge', 'Stone bridge', 'Ш', 85),
    open('barrow-floor', 'Grave slabs', 'Б'),
    open('volcano-floor', 'Cinders', 'Ч'),
    open('glacier-floor', 'Packed snow', 'Л'),
    open('cave-floor', 'Loam', 'Д'),
    land('spike-trap', 'Spike trap', 'Щ'),
    land('lava-vent', 'Vent', 'Ф'),
  ],
  scenery: [
    wall('barrow-wall', 'Barrow wall', 'б'),
    wall('volcano-wall', 'Volcano wall', 'ч'),
    wall('glacier-wall', 'Glacier wall', 'л'),
    wall('cave-wall', 'Cave wall', 'д'),
    solid('headstone', 'Headstone', 'ю'),
    { ...solid('obsidian-spire', 'Obsidian spire', 'я'), isMassive: true },
    { ...solid('ice-spire', 'Ice spire', 'и'), isMassive: true },
    { ...solid('lanterncap', 'Lanterncap', 'ф'), light: 3 },
    solid('spore-pod', 'Spore pod', 'ц'),
    low('old-bones', 'Bones', 'ж'),
  ],
};
