import type { Point } from '../../../core/grid.ts';
import type { Element } from './roster.ts';

/** What happened, for animation and sound. `who` and `target` are ids of heroes or monsters. */
export type LegendsEvent = { readonly text?: string } & (
  | { readonly type: 'moved' | 'leapt'; readonly who: number; readonly from: Point }
  | {
      readonly type: 'hit' | 'dodged';
      readonly who: number;
      readonly target: number;
      readonly damage: number;
      readonly element?: Element;
    }
  | { readonly type: 'fell' | 'drank' | 'equipped' | 'levelled' | 'appeared'; readonly who: number }
  | { readonly type: 'traded' | 'cleared' | 'alarm' | 'won' | 'lost' | 'undone' | 'noted' }
);
