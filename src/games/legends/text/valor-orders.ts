import { DIRECTIONS, ahead, samePoint, type Point } from '../../../core/grid.ts';
import { BONUSES } from '../rules/combat.ts';
import { capitalised } from '../rules/roster.ts';
import { activeHero } from '../rules/state.ts';
import { HOME_ROW, LANES, heroAt, laneOf, monsterAt, teleportCells, terrainAt } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import type { ValorCommand, ValorView } from '../rules/valor/state.ts';
import { lettered, sharedOrders, type Option, type Order } from './orders.ts';

function describeGround(view: ValorView, cell: Point): string {
  const terrain = terrainAt(view, cell);
  const bonus = BONUSES[terrain];
  if (bonus) return `${capitalised(terrain)}: +10% ${bonus.hero} for a hero, or ${bonus.monster} for a monster.`;
  if (terrain === 'obstacle') return 'Obstacle: clear it from the next cell, or go round.';
  if (terrain !== 'nexus') return 'Plain ground.';
  return cell.y === 0 ? 'The red Nexus: step onto it to win.' : 'Your Nexus and market: let no monster onto it.';
}

/** What pressing a cell means: to win there, attack, choose the hero there, open the market, or step or clear. */
export function commandAt(view: ValorView, cell: Point): ValorCommand | undefined {
  const [monster, hero, { at }] = [monsterAt(view, cell), heroAt(view, cell), activeHero(view)];
  const north = { type: 'move', direction: 'north' } as const;
  if (cell.y === 0 && samePoint(ahead(at, 'north'), cell) && !whyNot(view, north)) return north;
  if (monster && view.previews.some(({ target }) => target === monster.id))
    return { type: 'attack', target: monster.id };
  if (hero) return hero.id === view.active || hero.hasActed ? undefined : { type: 'select', hero: hero.id };
  if (cell.y === HOME_ROW && at.y === HOME_ROW) return { type: 'shop' };
  const direction = DIRECTIONS.find((each) => samePoint(ahead(at, each), cell));
  return direction && { type: terrainAt(view, cell) === 'obstacle' ? 'clear' : 'move', direction };
}

/** The ground, and how to get there where pressing the cell would not. */
export function describeCell(view: ValorView, cell: Point): string {
  const command = commandAt(view, cell);
  const ground = describeGround(view, cell);
  const isNear = DIRECTIONS.some((each) => samePoint(ahead(activeHero(view).at, each), cell));
  if (command?.type === 'shop' && isNear) return 'The market: trading takes no turn. To step here, use Move [Arrows].';
  return whyNot(view, { type: 'teleport', to: cell }) ? ground : `${ground} Teleport [T] goes there.`;
}

export function nameCell(cell: Point): string {
  return `${capitalised(LANES[laneOf(cell)]!)} lane, ${cell.x % 3 === 0 ? 'left' : 'right'}, row ${cell.y + 1}`;
}

export function valorOrders(view: ValorView): Order[] {
  const hero = activeHero(view);
  const option = (command: ValorCommand, label: string, cell?: Point): Option => ({
    command,
    label,
    cell,
    detail: cell && describeGround(view, cell).replace(/ for a hero.*/, '.'),
    disabled: whyNot(view, command),
  });
  const around = (type: 'move' | 'clear'): Option[] =>
    DIRECTIONS.map((direction) =>
      option({ type, direction }, capitalised(direction), ahead(hero.at, direction)),
    ).filter(({ disabled }) => !disabled);
  return [
    { name: 'Move', cap: 'Arrows', options: around('move'), lack: 'Every way is blocked.', asksFirst: true },
    ...sharedOrders(view, 'No monster is in range. Get within one cell of it.'),
    { ...lettered('Clear', 'X'), options: around('clear'), lack: `No obstacle is next to ${hero.name}.` },
    {
      ...lettered('Teleport', 'T'),
      options: teleportCells(view, hero).map((to) => option({ type: 'teleport', to }, nameCell(to), to)),
      lack: 'No ally in another lane has a free cell beside or behind.',
      asksFirst: true,
    },
    { ...lettered('Recall', 'R'), options: [option({ type: 'recall' }, 'Recall')] },
    { ...lettered('Shop', 'B'), options: [option({ type: 'shop' }, 'Shop')] },
    { name: 'Pass', code: 'Space', cap: 'Space', options: [option({ type: 'pass' }, 'Pass')] },
  ];
}
