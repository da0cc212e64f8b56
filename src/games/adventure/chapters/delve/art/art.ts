import type { Art } from '../../../scene/sprites/art.ts';
import { plain } from '../../../scene/sprites/props.ts';

export const DELVE_ART: Partial<Art> = {
  items: {
    supper:
      '∟ 7 8 4 | " 15 10 6 | ○ 6 3 1 | → 6 8 2 | ` 15 12 8 | ∟ 15 10 3 | ─ 15 1 5 | ─ 7 3 6 | ∞ 6 2 2 | . 14 2 -3 | ▲ 6 6 1',
  },
  props: { lectern: { ...plain('box 6 9 14 10 2 | box 6 9 10 2 8 | box 14 9 7 12 2'), glow: 2 } },
};
