import { DIRECTIONS, ahead, samePoint, type Point } from '../../../core/grid.ts';
import { whyNot } from '../rules/party/legal.ts';
import { cellAt, reachable } from '../rules/party/map.ts';
import type { PartyCommand, PartyView } from '../rules/party/state.ts';
import { capitalised } from '../rules/roster.ts';
import { lettered, sharedOrders, type Option, type Order } from './orders.ts';

/** What pressing a cell of the map means: a step toward it, or trading at the market where the party stands. */
export function commandAt(view: PartyView, cell: Point): PartyCommand | undefined {
  if (samePoint(cell, view.at)) return cellAt(view, cell) === 'market' ? { type: 'shop' } : undefined;
  const direction =
    DIRECTIONS.find((each) => samePoint(ahead(view.at, each), cell)) ??
    reachable(view, view.at).find(({ at }) => samePoint(at, cell))?.first;
  return direction && { type: 'move', direction };
}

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
  const challenge = {
    ...option({ type: 'challenge' }, 'Fight the boss'),
    detail: 'There is no retreat from a battle.',
  };
  return [
    { name: 'Move', cap: 'Arrows', options: moves },
    ...upkeep,
    { ...lettered('Shop', 'B'), options: [option({ type: 'shop' }, 'Shop')] },
    ...(view.lair ? [{ ...lettered('Challenge', 'X'), options: [challenge], asksFirst: true }] : []),
  ];
}
