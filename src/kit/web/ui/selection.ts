import { useState } from 'preact/hooks';
import type { Pressable } from './choice.tsx';

export interface Selection<T> {
  /** What the screen's buttons and keys act on. */
  readonly selected: T;
  /** What to describe: the thing under the mouse, or else the selected one. */
  readonly shown: T;
  readonly select: (item: T) => void;
  /** The props that make a `Button` stand for an item. */
  readonly of: (item: T) => Required<Pick<Pressable, 'isSelected' | 'onSelect' | 'onPoint' | 'onUnpoint'>>;
}

/** One item picked from a list. Pointing at another previews it, and leaves the pick alone. Items compare by `===`. */
export function useSelection<T>(first: T): Selection<T> {
  const [selected, setSelected] = useState(first);
  const [pointed, setPointed] = useState<T>();
  const select = (item: T): void => {
    setSelected(item);
    setPointed(undefined);
  };
  return {
    selected,
    shown: pointed ?? selected,
    select,
    of: (item) => ({
      isSelected: item === selected,
      onSelect: () => select(item),
      onPoint: () => setPointed(item),
      onUnpoint: () => setPointed(undefined),
    }),
  };
}
