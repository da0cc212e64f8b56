import type { GameId } from '../core/game.ts';
import { ADVENTURERS } from './adventure/players.ts';
import type { Players } from './bot.ts';
import { CARDS_PLAYERS } from './cards/bard.ts';
import { DELVERS } from './delve/players.ts';
import { PARTY_PLAYERS, VALOR_PLAYERS } from './legends/players.ts';

export const PLAYERS: Partial<Record<GameId, Players>> = {
  adventure: ADVENTURERS,
  delve: DELVERS,
  cards: CARDS_PLAYERS,
  party: PARTY_PLAYERS,
  valor: VALOR_PLAYERS,
};
