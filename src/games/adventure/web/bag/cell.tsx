import type { VNode } from 'preact';
import { Button, type Pressable } from '../../../../kit/web/ui/choice.tsx';
import { counted, nameOf, tierOf } from '../../engine/items/item.ts';
import type { Stack } from '../../engine/state/stack.ts';
import { ItemIcon } from '../item-icon.tsx';
import { useGallery } from '../use-gallery.ts';

export interface CellProps extends Pressable {
  readonly stack?: Stack;
  /** Names an equipment slot. */
  readonly label?: string;
  readonly isForbidden?: boolean;
  /** Wearing it would raise some number, and lower none. */
  readonly isBetter?: boolean;
  readonly isSmall?: boolean;
}

/** One slot, framed in the colour of its item's tier. */
export function Cell({ stack, label, isForbidden, isBetter, isSmall, ...button }: CellProps): VNode {
  const { content } = useGallery();
  const name = stack ? counted(nameOf(content, stack), stack.count) : 'empty';
  return (
    <Button
      {...button}
      class={`cell ${isSmall ? 'small' : ''} ${stack ? tierOf(content, stack) : ''}`}
      label={label ? `${label}: ${name}` : name}
    >
      {stack ? (
        <ItemIcon item={stack.item} type={stack.gear?.type} scale={isSmall ? 2 : 3} />
      ) : (
        // An odd number of letters would be centred on half a pixel.
        <span class="dim" style={{ paddingRight: `${((label?.length ?? 0) % 2) / 16}rem` }}>
          {label}
        </span>
      )}
      {stack && stack.count > 1 && <span class="cell-count">{stack.count}</span>}
      {isForbidden && <span class="cell-count bad">x</span>}
      {isBetter && !isForbidden && <span class="cell-count good large">▲</span>}
    </Button>
  );
}
