import type { VNode } from 'preact';
import { Choice } from '../ui/choice.tsx';
import { Key } from '../ui/key.tsx';
import { Panel } from '../ui/panel.tsx';
import { Screen } from '../ui/screen.tsx';
import type { Option, Order } from '../../words/legends/orders.ts';
import { ItemIcon } from './portraits.tsx';

interface PickerProps {
  readonly order: Order;
  readonly onFocus: (option: Option) => void;
  readonly onPick: (option: Option) => void;
  readonly onBack: () => void;
}

/** The ways to carry out an order. The board stays in sight, and can be clicked. The order's own key confirms. */
export function Picker({ order, onFocus, onPick, onBack }: PickerProps): VNode {
  const confirm = (): void => (document.activeElement as HTMLElement).click();
  const first = order.options.find(({ disabled }) => !disabled);
  return (
    <Screen
      label={order.name}
      class="legends-picker"
      onBack={onBack}
      keys={order.code ? { [order.code]: confirm } : {}}
    >
      <Panel title={order.name}>
        <div class="scrolls">
          {order.options.map((option) => (
            <Choice
              key={JSON.stringify(option.command)}
              icon={option.item && <ItemIcon item={option.item} />}
              detail={option.detail}
              disabled={option.disabled}
              autofocus={option === first}
              onPoint={() => onFocus(option)}
              onChoose={() => onPick(option)}
            >
              {option.label}
            </Choice>
          ))}
          <Choice onChoose={onBack} after={<Key cap="Esc" />}>
            Back
          </Choice>
        </div>
      </Panel>
    </Screen>
  );
}
