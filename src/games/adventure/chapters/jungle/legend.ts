import { sitesWith } from '../../engine/maps/site.ts';
// The signs that the Jungle's text maps share.
import { chest, type Key, type Mark } from '../../engine/maps/stamp.ts';

export const signpost = (holds: string): Mark => ({ prop: { kind: 'sign', holds } });
export const head = (holds: string, ground?: string): Mark => ({ ground, prop: { kind: 'stone-head', holds } });

export const JUNGLE_KEY: Key = {
  R: { ground: 'path', landmark: 'road' },
  H: { ground: 'temple-floor', prop: { kind: 'halo' } },
  p: { prop: { kind: 'pot', holds: 'pot' } },
  $: chest('jungle-chest'),
  j: { scenery: 'tall-grass', creature: 'jaguar' },
  h: { creature: 'howler' },
  v: { creature: 'snapvine' },
  d: { creature: 'dart-frog' },
  k: { ground: 'water', creature: 'crocodile' },
  '❀': { ground: 'water', scenery: 'lily' },
  '⫼': { ground: 'water', scenery: 'waterfall' },
};

export const glade = sitesWith(JUNGLE_KEY, 'moss');
