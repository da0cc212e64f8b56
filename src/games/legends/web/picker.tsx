import type { VNode } from 'preact';
import { Button, Choice } from '../../../kit/web/ui/choice.tsx';
import { Key } from '../../../kit/web/ui/key.tsx';
import { DIRECTION_KEYS } from '../../../kit/web/ui/keys.ts';
import { Panel } from '../../../kit/web/ui/panel.tsx';
import { Screen } from '../../../kit/web/ui/screen.tsx';
import { Name } from '../../../kit/web/ui/text.tsx';
import type { Option, Order } from '../text/orders.ts';
import { KeyButton } from './key-button.tsx';
import { ItemIcon } from './portraits.tsx';
import { markOf, optionFor, type Aim } from './use-aim.ts';
import type { Match } from './use-match.ts';

interface PickerProps {
  readonly match: Match;
  readonly aim: Aim;
  readonly order: Order;
  /** Left and right call this, while up and down go through the list. */
  readonly onAimNext?: (step: number) => void;
}

/** The ways to carry out an order. The picture stays in sight, and can be aimed at. The order's own key confirms. */
export function Picker({ match, aim, order, onAimNext }: PickerProps): VNode {
  const selected = optionFor(order, aim.chosen)!;
  const commit = ({ command }: Option): void => match.send(command);
  const back = (): void => aim.list(undefined);
  const keys: Record<string, () => void> = order.code ? { [order.code]: () => commit(selected) } : {};
  for (const [code, direction] of Object.entries(DIRECTION_KEYS)) {
    const step = { west: -1, east: 1, north: 0, south: 0 }[direction];
    if (onAimNext && step !== 0) keys[code] = () => onAimNext(step);
  }
  return (
    <Screen label={order.name} class="legends-picker" onBack={back} keys={keys}>
      <Panel title={order.name}>
        <div class="scrolls">
          {order.options.map((option, at) => (
            <Choice
              key={at}
              icon={option.item && <ItemIcon item={option.item} />}
              detail={option.detail}
              disabled={option.disabled}
              autofocus={option === selected}
              isSelected={option === selected}
              onSelect={() => option !== selected && aim.choose(markOf(option))}
              onPoint={() => aim.point(option === selected ? undefined : markOf(option))}
              onUnpoint={() => aim.point(undefined)}
              onChoose={() => commit(option)}
            >
              <Name>{option.label}</Name>
            </Choice>
          ))}
        </div>
        <div class="legends-line">
          <KeyButton cap="Esc" name="Back" onPress={back} />
          <Button class="commit" disabled={selected.disabled} isSilent onChoose={() => commit(selected)}>
            {order.name} <Key cap="Enter" />
          </Button>
        </div>
      </Panel>
    </Screen>
  );
}
