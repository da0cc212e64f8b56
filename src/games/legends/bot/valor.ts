import { ahead, type Point } from '../../../core/grid.ts';
import { isStanding } from '../rules/hero.ts';
import { activeHero, threatTo } from '../rules/state.ts';
import { HOME_ROW, inRange, laneOf, teleportCells, terrainAt } from '../rules/valor/board.ts';
import { whyNot } from '../rules/valor/legal.ts';
import type { ValorCommand, ValorHero, ValorView } from '../rules/valor/state.ts';
import { chooseAction } from './fighting.ts';
import { chooseImprovement, chooseTrade } from './shopping.ts';

const NORTH: ValorCommand = { type: 'move', direction: 'north' };

/** The row of a lane's foremost monster, or -1. */
function frontOf({ monsters }: ValorView, lane: number): number {
  return monsters.reduce((most, { at }) => (laneOf(at) === lane ? Math.max(most, at.y) : most), -1);
}

function defendersOf({ heroes }: ValorView, lane: number): ValorHero[] {
  return heroes.filter((hero) => isStanding(hero) && laneOf(hero.at) === lane);
}

/** A step toward the red Nexus, round or through an obstacle. */
function advance(view: ValorView, { at }: ValorHero): ValorCommand[] {
  const sideways = at.x % 3 === 0 ? 'east' : 'west';
  const isBlocked = (from: Point): boolean => terrainAt(view, ahead(from, 'north')) === 'obstacle';
  if (isBlocked(at))
    return [
      { type: 'move', direction: sideways },
      { type: 'clear', direction: 'north' },
    ];
  return isBlocked(ahead(at, sideways)) ? [NORTH] : [NORTH, { type: 'move', direction: sideways }];
}

/** Joins an ally's fight, if that is further north and the hero's own lane can wait. */
function reinforce(view: ValorView, hero: ValorHero): ValorCommand | undefined {
  const lane = laneOf(hero.at);
  if (lane !== hero.id || frontOf(view, lane) > 1) return undefined;
  const to = teleportCells(view, hero).find(
    (cell) => cell.y < hero.at.y - 1 && view.monsters.some(({ at }) => inRange(at, cell)),
  );
  return to && { type: 'teleport', to };
}

/** What to do, best first. Some of it may not be possible. */
function plans(view: ValorView, hero: ValorHero): (ValorCommand | false | undefined)[] {
  const { at } = hero;
  const front = frontOf(view, laneOf(at));
  const homeFront = frontOf(view, hero.id);
  const isHomeOpen = defendersOf(view, hero.id).length === 0 && homeFront >= HOME_ROW - 2;
  const hasClearRun = front <= 0 && at.y <= HOME_ROW - homeFront;
  const action = chooseAction(view);
  const isDoomed = action?.type !== 'drink' && threatTo(view, hero) >= hero.hp;
  return [
    at.y === 1 && NORTH,
    at.y === HOME_ROW && chooseTrade(hero, view.stock) && { type: 'shop' },
    isHomeOpen && !hasClearRun && { type: 'recall' },
    isDoomed && front >= HOME_ROW - 4 && front < HOME_ROW - 1 && { type: 'recall' },
    ...(front <= 0 && at.y <= 2 ? advance(view, hero) : []),
    action,
    front >= 0 && at.y - front === 2 && chooseImprovement(hero),
    reinforce(view, hero),
    ...advance(view, hero),
    chooseImprovement(hero),
    { type: 'pass' },
  ];
}

/** The bot's move in Legends of Valor. It needs no memory, so it can give a hint at any point. */
export function adviseValorMove(view: ValorView): ValorCommand | undefined {
  if (view.isResting) return { type: 'continue' };
  const hero = activeHero(view);
  if (view.isShopping) return chooseTrade(hero, view.stock) ?? { type: 'close' };
  return plans(view, hero).find((plan): plan is ValorCommand => !!plan && whyNot(view, plan) === undefined);
}
