import type { VNode } from 'preact';
import { Button } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { whyNotOrder, type Order } from '../text/orders.ts';

/** In a small window, the orders stand in rows of this many. */
const MOST_IN_A_ROW = 6;

/** Grid columns that are each as wide as their longest label, and share the rest of the room in whole pixels. */
function columnsFor(labels: readonly number[], count: number): string {
  const letters = Array.from({ length: count }, (_, column) =>
    Math.max(...labels.filter((_, at) => at % count === column)),
  );
  const all = letters.reduce((sum, each) => sum + each);
  const share = `round(down, (100% - ${all} * var(--letter) - ${count - 1} * var(--gap)) / ${count}, 0.0625rem)`;
  return [...letters.slice(0, -1).map((each) => `calc(${each} * var(--letter) + ${share})`), '1fr'].join(' ');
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
  const style = {
    '--one-row': columnsFor(names, orders.length),
    '--rows': columnsFor(namesOrCaps, Math.min(orders.length, MOST_IN_A_ROW)),
  };
  return (
    <nav class="legends-orders" aria-label="Actions" style={style}>
      {orders.map((order) => (
        <Button
          key={order.name}
          // It can still be pressed, and then says why not.
          with={{ 'aria-disabled': whyNotOrder(order) ? true : undefined }}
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
