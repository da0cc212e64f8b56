import { DIRECTIONS, ahead, samePoint, type Direction, type Point } from '../../../core/grid.ts';
import { capital } from '../../../core/words.ts';
import { whyNot } from '../rules/party/legal.ts';
import { cellAt, reachable, siteAt } from '../rules/party/map.ts';
import type { PartyCommand, PartyView } from '../rules/party/state.ts';
import { activeHero } from '../rules/state.ts';
import { lettered, sharedOrders, type Option, type Order } from './orders.ts';
import { describeOutlook, partyAfter } from './outlook.ts';
import { skillOrder } from './skills.ts';

/** What pressing a cell of the map means: a step toward it, round rough ground and elites, or trading at the market where the party stands. */
export function commandAt(view: PartyView, cell: Point): PartyCommand | undefined {
  if (samePoint(cell, view.at)) return cellAt(view, cell) === 'market' ? { type: 'shop' } : undefined;
  const wayTo = (isShunned?: (at: Point) => boolean): Direction | undefined =>
    reachable(view, view.at, isShunned).find(({ at }) => samePoint(at, cell))?.first;
  const direction =
    DIRECTIONS.find((each) => samePoint(ahead(view.at, each), cell)) ??
    wayTo((at) => cellAt(view, at) === 'rough' || siteAt(view, at) === 'elite') ??
    wayTo();
  return direction && { type: 'move', direction };
}

/** With a target, blows are aimed at it alone, so that one key attacks. */
export function partyOrders(view: PartyView, target?: number): Order[] {
  const option = (command: PartyCommand, label: string): Option => ({
    command,
    label,
    disabled: whyNot(view, command),
  });
  const moves = DIRECTIONS.map((direction) => option({ type: 'move', direction }, capital(direction)));
  const previews = view.previews.filter((preview) => preview.target === (target ?? preview.target));
  const [attack, cast, ...upkeep] = sharedOrders({ ...view, previews }, 'There is nothing to fight.');
  const row = {
    ...lettered('Row', 'R'),
    options: [option({ type: 'shift' }, `Step to the ${activeHero(view).row === 'front' ? 'back' : 'front'} row`)],
  };
  if (view.phase !== 'travel') {
    const outlook = (command: Option['command']): string => describeOutlook(view, partyAfter(view, command));
    const uses = view.skills.filter(
      (use) => use.target === undefined || use.target < view.heroes.length || use.target === (target ?? use.target),
    );
    const skill = skillOrder(
      view,
      uses,
      (use, { id, name }) => {
        const [foe, ally] = [view.monsters, view.heroes].map((side) => side.find((unit) => unit.id === use.target));
        if (foe) return { id, label: `${name}: ${foe.name}`, target: foe.id };
        return ally ? { id: `${id} ${ally.id}`, label: `${name} ${ally.name}` } : { id, label: name };
      },
      outlook,
    );
    return [attack!, cast!, skill, row, ...upkeep];
  }
  const challenge = {
    ...option({ type: 'challenge' }, 'Fight the boss'),
    detail: 'There is no retreat from a battle.',
  };
  return [
    { name: 'Move', cap: 'Arrows', options: moves },
    row,
    ...upkeep,
    { ...lettered('Shop', 'B'), options: [option({ type: 'shop' }, 'Shop')] },
    ...(view.lair ? [{ ...lettered('Challenge', 'X'), options: [challenge], asksFirst: true }] : []),
  ];
}
