import { DIRECTIONS, ahead, includes, samePoint, type Point } from '../../../core/grid.ts';
import { capital } from '../../../core/words.ts';
import type { SkillFacts } from '../rules/skills.ts';
import { activeHero, type SkillPreview } from '../rules/state.ts';
import { whySealed } from '../rules/valor/battlefield.ts';
import { HOME_ROW, LANES, heroAt, laneOf, monsterAt, teleportCells, terrainAt } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import type { ValorCommand, ValorView } from '../rules/valor/state.ts';
import { lettered, sharedOrders, type Option, type Order } from './orders.ts';
import { describeOutlook, valorAfter } from './outlook.ts';
import { skillOrder } from './skills.ts';

/** What each kind of ground does for a hero: in two words, and in full. */
export const GROUND_GIFTS: Readonly<Partial<Record<string, readonly [string, string]>>> = {
  bush: ['Quick skills', 'skills and mana come back twice as fast, and +10% dexterity'],
  cave: ['Shelter', 'marked attacks do nothing, and +10% agility'],
  koulou: ['Long reach', 'reach a row further, and +10% strength'],
};

function describeGround(view: ValorView, cell: Point): string {
  const terrain = terrainAt(view, cell);
  const gift = GROUND_GIFTS[terrain];
  if (includes(view.beacons, cell)) return 'A beacon: step here to light it.';
  if (gift) return `${capital(terrain)}: ${gift[1]}.`;
  if (terrain === 'obstacle') return 'Obstacle: clear it from the next cell, or go round.';
  if (terrain !== 'nexus') return 'Plain ground.';
  return cell.y === 0
    ? (whySealed(view) ?? 'The red Nexus: step onto it to win.')
    : 'Your Nexus and market: let no monster onto it.';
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
  const isStep = command?.type === 'move' && !whyNot(view, command);
  const move = view.intents.find(({ cells = [] }) => includes(cells, cell))?.move;
  const danger = isStep ? describeOutlook(view, valorAfter(view, command)) : move && `${move} will hit it.`;
  const ground = [describeGround(view, cell), danger].filter(Boolean).join(' ');
  const isNear = DIRECTIONS.some((each) => samePoint(ahead(activeHero(view).at, each), cell));
  if (command?.type === 'shop' && isNear) return 'The market: trading takes no turn. To step here, use Move [Arrows].';
  return whyNot(view, { type: 'teleport', to: cell }) ? ground : `${ground} Teleport [T] goes there.`;
}

function nameInLane({ x, y }: Point): string {
  return `${x % 3 === 0 ? 'left' : 'right'}, row ${y + 1}`;
}

export function nameCell(cell: Point): string {
  return `${capital(LANES[laneOf(cell)]!)} lane, ${nameInLane(cell)}`;
}

/** Options that would read alike, being aimed at monsters of one name, also say where theirs stands. */
function toldApart({ monsters }: ValorView, order: Order): Order {
  const options = order.options.map((option) => {
    const at = monsters.find(({ id }) => id === option.target)?.at;
    const hasTwin = order.options.some((other) => other !== option && other.label === option.label);
    return at && hasTwin ? { ...option, label: `${option.label}: ${nameInLane(at)}` } : option;
  });
  return { ...order, options };
}

function placeUse(
  view: ValorView,
  { target, to }: SkillPreview,
  { id, name }: SkillFacts,
): Pick<Option, 'id' | 'label' | 'target' | 'cell'> {
  const monster = view.monsters.find((each) => each.id === target);
  if (monster) {
    const way = to && to.y === monster.at.y ? ' aside' : '';
    return { id: id + way, label: `${name} ${monster.name}${way}`, target, cell: monster.at };
  }
  const ally = target === undefined ? undefined : view.heroes[target];
  if (ally) return { id, label: `${name} with ${ally.name}`, cell: ally.at };
  return to ? { id, label: `${name}: ${nameInLane(to)}`, cell: to } : { id, label: name, cell: activeHero(view).at };
}

export function valorOrders(view: ValorView): Order[] {
  const hero = activeHero(view);
  const outlook = (command: Option['command']): string => describeOutlook(view, valorAfter(view, command));
  const option = (command: ValorCommand, label: string, cell?: Point): Option => {
    const disabled = whyNot(view, command);
    return {
      command,
      label,
      cell,
      disabled,
      detail: cell && !disabled ? `${describeGround(view, cell)} ${outlook(command)}`.trim() : undefined,
    };
  };
  const [attack, cast, ...upkeep] = sharedOrders(view, 'No monster is in range. Get within one cell of it.');
  const skills = skillOrder(view, view.skills, (use, skill) => placeUse(view, use, skill), outlook);
  const around = (type: 'move' | 'clear'): Option[] =>
    DIRECTIONS.map((direction) => option({ type, direction }, capital(direction), ahead(hero.at, direction))).filter(
      ({ disabled }) => !disabled,
    );
  return [
    { name: 'Move', cap: 'Arrows', options: around('move'), lack: 'Every way is blocked.', asksFirst: true },
    ...[attack!, cast!, skills].map((order) => toldApart(view, order)),
    ...upkeep,
    { ...lettered('Recall', 'R'), options: [option({ type: 'recall' }, 'Recall')] },
    {
      ...lettered('Teleport', 'T'),
      options: teleportCells(view, hero).map((to) => option({ type: 'teleport', to }, nameCell(to), to)),
      lack: 'No ally in another lane has a free cell beside or behind.',
      asksFirst: true,
    },
    { ...lettered('Shop', 'B'), options: [option({ type: 'shop' }, 'Shop')] },
    { ...lettered('Clear', 'X'), options: around('clear'), lack: `No obstacle is next to ${hero.name}.` },
    { name: 'Pass', code: 'Space', cap: 'Space', options: [option({ type: 'pass' }, 'Pass')] },
  ];
}
