import { act } from '../actions.ts';
import { grantBoon } from '../boons.ts';
import { ofKind } from '../hero.ts';
import { isRestorative } from '../items.ts';
import { trade } from '../market.ts';
import { outfit } from '../outfit.ts';
import { activeHero, type Turn } from '../state.ts';
import { nextBattlefield } from './battlefield.ts';
import { HOME_ROW } from './board.ts';
import { shoppersOf } from './legal.ts';
import { beginMatch } from './match.ts';
import { takeAction } from './moves.ts';
import { hasBoss, passTurn } from './round.ts';
import type { Field, ValorCommand, ValorState } from './state.ts';

/** On the Nexus, a potion that lasts for good is part of the shopping. */
export function isFreeDrink(field: Field, item: string): boolean {
  const { at, pack } = activeHero(field);
  return at.y === HOME_ROW && ofKind(pack, 'potion').some((potion) => potion.id === item && !isRestorative(potion));
}

function goOn(turn: Turn<ValorState>, choice = 0): void {
  const boon = turn.state.offers[choice];
  beginMatch(turn, nextBattlefield(turn.state)!);
  if (boon) grantBoon(turn, boon);
}

export function perform(turn: Turn<ValorState>, command: ValorCommand): void {
  const { state } = turn;
  if (command.type === 'select') state.active = command.hero;
  else if (command.type === 'shop' || command.type === 'close') state.isShopping = command.type === 'shop';
  else if (command.type === 'buy' || command.type === 'sell') state.stock = trade(turn, state.stock, command);
  else if (command.type === 'outfit') state.stock = outfit(turn, shoppersOf(state), state.stock);
  else if (command.type === 'continue') goOn(turn, command.choice);
  else if (command.type === 'drink' && isFreeDrink(state, command.item)) act(turn, command);
  else {
    const hadBoss = hasBoss(state);
    takeAction(turn, command);
    passTurn(turn, hadBoss);
  }
}
