import { figure, together, type Sprite } from '../../../../glyphs/sprite.ts';
import type { PropView } from '../../engine/view/view.ts';
import { frameOf } from '../tile.ts';

export interface PropLook {
  readonly sprite: (prop: Pick<PropView, 'isOpen'> & Partial<PropView>, time: number) => Sprite;
  /** It keeps its colours in the dark, and lights this many tiles. */
  readonly glow?: number;
  /** In a dungeon's room: what is written over it. */
  readonly sign?: (isSpent?: boolean) => readonly [text: string, colour: number];
}

export const plain = (recipe: string): PropLook => {
  const sprite = figure(recipe);
  return { sprite: () => sprite };
};

/** Closed, locked or open. */
export function hinged(closed: Sprite, open: Sprite, padlock: Sprite): PropLook {
  const locked = together(closed, padlock);
  return { sprite: ({ isOpen, lock }) => (isOpen ? open : lock ? locked : closed) };
}

export const looping = (perSecond: number, frames: readonly Sprite[]): PropLook => ({
  sprite: (_prop, time) => frameOf(frames, time, perSecond),
});

export const TOMBSTONE = figure(
  '☻ 8 6 -2 | ☻ 7 3 -2 | ☻ 7 5 -2 | ▄ 8 5 -2 | ▄ 7 3 -2 | ▄ 7 4 -2 | + 0 4 -2 | ↓ 0 4 0 | ▀ 7 4 9 | + 0 4 -2 | ▬ 8 1 4 | ▬ 8 10 4 | ▬ 8 5 4 | - 15 4 -7',
);
