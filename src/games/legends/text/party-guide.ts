import { samePoint, type Point } from '../../../core/grid.ts';
import { chooseImprovement } from '../bot/shopping.ts';
import { describeMove } from '../content/lairs.ts';
import { maxHp, topLevel } from '../rules/hero.ts';
import { bossLevel } from '../rules/party/battle.ts';
import { cellAt, lairOf, stockAt } from '../rules/party/map.ts';
import { BATTLE_CHANCE } from '../rules/party/perform.ts';
import { EXPEDITION_BATTLES, type PartyView } from '../rules/party/state.ts';
import type { Manual } from './manual.ts';

export const PARTY_MANUAL: Manual = {
  Goal:
    'Beat the boss in the lair of each of three lands. Win battles to grow strong enough first. An expedition from a ' +
    'tavern is won after five battles instead. If every hero faints, the game is over.',
  Travel:
    'Move [Arrows] takes the party a step. Each step onto open ground has a 30% chance of a battle. Drinking and ' +
    'changing gear are free on the road. In a lair, Challenge [X] wakes the boss.',
  Markets:
    'Markets are safe, and the party rests there, back to full health and mana. Shop [B] opens the stalls. Each market ' +
    'has wares of its own, which suit your level when you first call.',
  Battles:
    'Each hero acts once, in any order, and then each monster strikes the hero that its tag shows. Aim [Arrows] ' +
    'at a monster, and then Attack [F] or Cast [C]. A hero who faints gains nothing, but wakes after the battle.',
};

function isLair({ lair }: PartyView, cell: Point): boolean {
  return lair !== null && samePoint(lair, cell);
}

export function describeCell(view: PartyView, cell: Point): string {
  const { boss, move } = lairOf(view);
  if (isLair(view, cell)) return `The lair of ${boss.name}, level ${bossLevel(view)}. ${describeMove(move)}`;
  const kind = cellAt(view, cell);
  if (kind === 'inaccessible') return 'No way through.';
  if (kind === 'common') return `Open ground: a ${100 * BATTLE_CHANCE}% chance of a battle.`;
  const names = stockAt(view, cell)?.map(({ item }) => item.name);
  return names ? `Market: ${names.slice(0, 6).join(', ')} and more.` : 'A market that you have not visited.';
}

/** One thing worth knowing just now. It has marks for keys, so it holds no name that a player wrote. */
export function tipOf(view: PartyView): string {
  const { heroes, at, isExpedition, battlesWon } = view;
  if (isLair(view, at)) return `${describeCell(view, at)} Challenge [X] begins the fight.`;
  const holder = heroes.find((hero) => chooseImprovement(hero)?.type === 'drink');
  if (holder)
    return `The ${['first', 'second', 'third'][holder.id]!} hero has a potion that lasts for good. Choose them [${holder.id + 1}], then Drink [Q]: it is free on the road.`;
  if (cellAt(view, at) === 'market') return 'A market. Shop [B] to trade.';
  if (heroes.every(({ worn, pack }) => worn.length + pack.length === 0)) {
    return 'The party has no gear. Walk [Arrows] to a market stall, and Shop [B].';
  }
  if (heroes.some((hero) => hero.hp < maxHp(hero) / 2)) return 'The party is hurt. Any market will rest it.';
  if (isExpedition) return `Walk on open ground to find battles: ${EXPEDITION_BATTLES - battlesWon} to go.`;
  const { name } = lairOf(view).boss;
  return topLevel(heroes) < bossLevel(view)
    ? `${name}, in the red lair, is level ${bossLevel(view)}. Walk on open ground to find battles, and grow.`
    : `The party is a match for ${name}. Shop, rest, and go to the red lair.`;
}
