import type { GameId } from '../../core/game.ts';
import { DELVERS } from '../../games/adventure/chapters/delve/bot/players.ts';
import { ADVENTURERS } from '../../games/adventure/chapters/players.ts';
import { CARDS_PLAYERS } from '../../games/cards/bot/bard.ts';
import { PARTY_PLAYERS, VALOR_PLAYERS } from '../../games/legends/bot/players.ts';
import type { Players } from '../../kit/bots/bot.ts';

export const PLAYERS: Partial<Record<GameId, Players>> = {
  adventure: ADVENTURERS,
  delve: DELVERS,
  cards: CARDS_PLAYERS,
  party: PARTY_PLAYERS,
  valor: VALOR_PLAYERS,
};
