import type { Direction } from '../../../core/grid.ts';
import { land, low, open, plant, solid, stone, type Ground, type Scenery, type Terrain } from '../kind.ts';

const water = (id: string, name: string, sign: string): Ground => ({ id, name, sign, footing: 'water', toll: 180 });
const river = (flow: Direction, sign: string): Ground => ({
  ...water(`river-${flow}`, 'River', sign),
  flow,
  carries: 'idlers',
});

const grounds: readonly Ground[] = [
  open('moss', 'Moss', '⸪'),
  open('clover', 'Clover', '⸫'),
  land('flagstones', 'Old flagstones', '⊞'),
  { ...land('cave-floor', 'Cave floor', '⸬'), indoors: true },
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
  { ...solid('cave-wall', 'Cave wall', '⛰'), opaque: true },
  stone('jade-vein', 'Jade vein', '⬖'),
  solid('mossy-ruin', 'Mossy ruin', '⊠'),
  solid('stone-head', 'Stone head', '☗'),
  solid('leaf-hut', 'Leaf hut', '⛺'),
  solid('orchid-bud', 'Orchid bud', '⚲'),
  solid('orchid-stem', 'Picked orchid', '⫯'),
  { ...solid('moon-orchid', 'Moon orchid', '✾'), light: 3 },
  { ...low('tall-grass', 'Tall grass', 'ʬ'), conceals: true },
  low('flat-grass', 'Trodden grass', 'ʷ'),
  { ...low('vine', 'Vines', '⌇'), opaque: true },
  low('cut-vine', 'Cut vines', '⸾'),
  { ...low('waterfall', 'Waterfall', '⫼'), opaque: true },
  low('fern', 'Fern', 'ʸ'),
  low('lily', 'Water lily', '❀'),
  low('puffball', 'Puffball', '⍤'),
  low('burst-puffball', 'Burst puffball', '⍘'),
  { ...low('glowcap', 'Glowcap', '⍑'), light: 2 },
];

export const JUNGLE_TERRAIN: Terrain = { grounds, scenery };
