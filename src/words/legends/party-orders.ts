import { DIRECTIONS } from '../../core/grid.ts';
import { whyNot } from '../../legends/party/legal.ts';
import type { PartyCommand, PartyView } from '../../legends/party/state.ts';
import { capitalised } from '../../legends/roster.ts';
import { lettered, sharedOrders, type Option, type Order } from './orders.ts';

/** With a target, blows are aimed at it alone, so that one key attacks. */
export function partyOrders(view: PartyView, target?: number): Order[] {
  const option = (command: PartyCommand, label: string): Option => ({
    command,
    label,
    disabled: whyNot(view, command),
  });
  const moves = DIRECTIONS.map((direction) => option({ type: 'move', direction }, capitalised(direction)));
  const previews = view.previews.filter((preview) => preview.target === (target ?? preview.target));
  const [attack, cast, ...upkeep] = sharedOrders({ ...view, previews }, 'There is nothing to fight.');
  if (view.phase !== 'travel') return [attack!, cast!, ...upkeep];
  return [
    { name: 'Move', cap: 'Arrows', options: moves },
    ...upkeep,
    { ...lettered('Shop', 'B'), options: [option({ type: 'shop' }, 'Shop')] },
    ...(view.lair ? [{ ...lettered('Challenge', 'X'), options: [option({ type: 'challenge' }, 'Challenge')] }] : []),
  ];
}
