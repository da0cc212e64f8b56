import { land, low, open, plant, solid, stone, type Scenery, type Terrain } from '../../engine/terrain/kind.ts';

const beam = (id: string, sign: string): Scenery => ({ ...low(id, 'Sunbeam', sign), light: 1 });

export const terrain: Terrain = {
  grounds: [
    land('dune', 'Dune', 'ա', 115),
    open('hardpan', 'Hardpan', 'բ'),
    open('caravan-road', 'Caravan road', 'գ', 85),
    land('quicksand', 'Quicksand', 'դ', 200),
    open('basalt', 'Basalt', 'ե'),
    land('sun-tiles', 'Sun tiles', 'զ'),
    land('false-water', 'Water, it seems', 'է', 115),
  ],
  scenery: [
    { ...solid('mesa', 'Mesa', 'ը'), isMassive: true, natural: true },
    solid('sandstone', 'Sandstone wall', 'թ'),
    solid('palisade', 'Palisade', 'ժ'),
    solid('sun-pillar', 'Sun pillar', 'ի'),
    solid('rib', 'Great rib', 'լ'),
    solid('awning', 'Market stall', 'խ'),
    { ...solid('fire-bowl', 'Fire bowl', 'ծ'), light: 4 },
    plant('date-palm', 'Date palm', 'կ'),
    plant('dead-tree', 'Dead tree', 'հ'),
    stone('red-rock', 'Red rock', 'ձ'),
    stone('ruby-seam', 'Ruby seam', 'ռ'),
    stone('desert-rose', 'Desert rose', 'ղ'),
    low('scrub', 'Scrub', 'ճ'),
    low('skull', 'Skull', 'մ'),
    { ...low('ember-bloom', 'Ember bloom', 'յ'), light: 1 },
    { ...low('lava-glow', 'Bubbling lava', 'ն'), light: 3 },
    beam('beam-across', 'շ'),
    beam('beam-along', 'ո'),
    beam('beam-cross', 'չ'),
  ],
};
