import { samePoint, type Point } from '../../../core/grid.ts';
import { maxHp, topLevel } from '../rules/hero.ts';
import { bossLevel } from '../rules/party/battle.ts';
import { isOver } from '../rules/party/legal.ts';
import { cellAt, reachable, stockAt } from '../rules/party/map.ts';
import type { PartyCommand, PartyView } from '../rules/party/state.ts';
import { chooseAction } from './fighting.ts';
import { chooseImprovement, chooseTrade } from './shopping.ts';

/** The command of the first hero who has one, after choosing that hero if need be. */
function firstOf(view: PartyView, commands: (PartyCommand | undefined)[]): PartyCommand | undefined {
  const hero = commands.findIndex((command) => command !== undefined);
  return commands[view.active] ?? (hero < 0 ? undefined : { type: 'select', hero });
}

function travel(view: PartyView): PartyCommand | undefined {
  const { heroes, lair, markets } = view;
  const level = topLevel(heroes);
  const isTired = heroes.some((hero) => hero.hp < 0.8 * maxHp(hero) || hero.mana < 0.4 * hero.maxMana);
  const isReady = lair && level >= bossLevel(view) && !isTired;
  const wantsMarket =
    markets.length < 6 && heroes.some((hero) => hero.gold >= 400 + 100 * level + 150 * markets.length);
  if (isReady && !wantsMarket && samePoint(lair, view.at)) return { type: 'challenge' };

  const ways = reachable(view, view.at).slice(1);
  const isLair = (at: Point): boolean => lair !== null && samePoint(lair, at);
  const goal =
    ways.find(({ at }) => isTired && cellAt(view, at) === 'market') ??
    ways.find(({ at }) => wantsMarket && cellAt(view, at) === 'market' && !stockAt(view, at)) ??
    ways.find(({ at }) => isReady && isLair(at)) ??
    ways.find(({ at }) => cellAt(view, at) === 'common' && !isLair(at));
  return goal?.first && { type: 'move', direction: goal.first };
}

/** The bot's move in Monsters and Heroes. It needs no memory, so it can give a hint at any point. */
export function advisePartyMove(view: PartyView): PartyCommand | undefined {
  if (isOver(view)) return undefined;
  if (view.phase === 'spoils') return { type: 'continue' };
  if (view.phase === 'battle') return chooseAction(view);
  const trade = firstOf(
    view,
    view.heroes.map((hero) => chooseTrade(hero, view.stock)),
  );
  if (view.isShopping) return trade ?? { type: 'close' };
  if (trade) return { type: 'shop' };
  return firstOf(view, view.heroes.map(chooseImprovement)) ?? travel(view);
}
