import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { whyNotOrder, type Order } from '../text/orders.ts';

/** In a small window, the orders stand in rows of this many. */
const MOST_IN_A_ROW = 6;

/** Each button of a row is as wide as its letters, and they share the rest of the room in whole pixels. */
function widthsFor(letters: readonly number[], inARow: number): string[] {
  return letters.map((own, at) => {
    const row = letters.slice(at - (at % inARow)).slice(0, inARow);
    const all = row.reduce((sum, each) => sum + each);
    const rest = `100% - ${all} * var(--letter) - ${row.length - 1} * var(--gap)`;
    const share = `round(down, (${rest}) / ${row.length}, 0.0625rem)`;
    return `calc(${own} * var(--letter) + ${share})`;
  });
}

interface OrderBarProps {
  readonly orders: readonly Order[];
  /** The name of the one whose options are listed. */
  readonly listed?: string;
  readonly onGive: (order: Order) => void;
}

export function OrderBar({ orders, listed, onGive }: OrderBarProps): VNode {
  const names = orders.map(({ name }) => name.length);
  const namesOrCaps = orders.map(({ name, cap }) => Math.max(name.length, cap.length + 1));
  const [inOneRow, inRows] = [widthsFor(names, orders.length), widthsFor(namesOrCaps, MOST_IN_A_ROW)];
  return (
    <nav class="legends-orders" aria-label="Actions">
      {orders.map((order, at) => (
        <Button
          key={order.name}
          // It can still be pressed, and then says why not.
          with={{
            'aria-disabled': whyNotOrder(order) ? true : undefined,
            style: { '--one-row': inOneRow[at], '--rows': inRows[at] },
          }}
          isSelected={order.name === listed}
          isSilent
          onChoose={() => onGive(order)}
        >
          <span class="large legends-centred">{order.name}</span> <Key class="legends-centred" cap={order.cap} />
        </Button>
      ))}
    </nav>
  );
}
