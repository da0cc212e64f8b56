import type { Direction } from '../../../../core/grid.ts';
import {
  land,
  low,
  open,
  plant,
  solid,
  stone,
  type Ground,
  type Scenery,
  type Terrain,
} from '../../engine/terrain/kind.ts';

const water = (id: string, name: string, sign: string): Ground => ({ id, name, sign, footing: 'water', toll: 180 });
const river = (flow: Direction, sign: string): Ground => ({
  ...water(`river-${flow}`, 'River', sign),
  flow,
  carries: 'idlers',
});

const grounds: readonly Ground[] = [
  open('moss', 'Moss', '⸪'),
  open('clover', 'Clover', '⸫'),
  open('temple-floor', 'Temple floor', '⊞'),
  open('grotto-floor', 'Cave floor', '⸬'),
  { ...land('mud', 'Mud', '⸭', 130), flooded: 'floodwater' },
  water('floodwater', 'Floodwater', '⩰'),
  { id: 'basin', name: 'Dry basin', sign: '⊔', footing: 'none', toll: 100, flooded: 'rainwater' },
  water('rainwater', 'Rainwater', '⩯'),
  river('south', '⇂'),
  river('east', '⇀'),
  river('west', '↼'),
  { ...water('rapids', 'Rapids', '⇊'), flow: 'south', carries: 'always' },
];

const scenery: readonly Scenery[] = [
  plant('kapok', 'Kapok', '♧'),
  plant('tree-fern', 'Tree fern', '⚚'),
  plant('bamboo', 'Bamboo', '⦀'),
  plant('mangrove', 'Mangrove', '⋔'),
  plant('mango-tree', 'Mango tree', '❦'),
  plant('bare-mango', 'Mango tree', '❧'),
  plant('banana-plant', 'Banana plant', '☽'),
  plant('bare-banana', 'Banana plant', '☾'),
  { ...solid('mossy-rock', 'Mossy rock', '⍓'), isMassive: true, opaque: true },
  stone('jade-vein', 'Jade vein', '⬖'),
  solid('mossy-ruin', 'Mossy ruin', '⊠'),
  solid('leaf-hut', 'Leaf hut', '⍍'),
  { ...low('tall-grass', 'Tall grass', 'ʬ'), conceals: true },
  low('flat-grass', 'Trodden grass', 'ʷ'),
  { ...low('vine', 'Vines', '⌇'), opaque: true },
  low('cut-vine', 'Cut vines', '⸾'),
  { ...low('waterfall', 'Waterfall', '⫼'), opaque: true },
  low('fern', 'Fern', 'ʸ'),
  low('lily', 'Water lily', '❀'),
  low('stinkhorn', 'Stinkhorn', '⍤'),
  low('burst-stinkhorn', 'Burst stinkhorn', '⍘'),
  { ...low('foxfire', 'Foxfire', '⍑'), light: 2 },
];

export const terrain: Terrain = { grounds, scenery };
