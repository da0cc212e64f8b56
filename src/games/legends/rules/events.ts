import type { Point } from '../../../core/grid.ts';
import type { Row } from './hero.ts';
import type { Element, Family } from './roster.ts';

/** What happened, for animation and sound. `who` and `target` are ids of heroes or monsters. */
export type LegendsEvent = { readonly text?: string } & (
  | { readonly type: 'moved' | 'leapt'; readonly who: number; readonly from: Point; readonly to: Point }
  | {
      readonly type: 'hit' | 'dodged';
      readonly who: number;
      readonly target: number;
      readonly damage: number;
      readonly element?: Element;
    }
  | {
      /** A marked attack goes off. */
      readonly type: 'unleashed';
      readonly who: number;
      readonly family: Family;
      readonly cells?: readonly Point[];
      readonly rows?: readonly Row[];
    }
  | { readonly type: 'skilled' | 'afflicted'; readonly who: number; readonly word: string }
  | { readonly type: 'fell' | 'healed' | 'drank' | 'equipped' | 'levelled' | 'appeared'; readonly who: number }
  | { readonly type: 'traded' | 'cleared' | 'alarm' | 'won' | 'lost' | 'undone' | 'noted' }
);
