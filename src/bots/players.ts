import type { GameId } from '../core/game.ts';
import { ADVENTURERS } from './adventure/adventurer.ts';
import type { Players } from './bot.ts';
import { PARTY_PLAYERS, VALOR_PLAYERS } from './legends/players.ts';

export const PLAYERS: Partial<Record<GameId, Players>> = {
  adventure: ADVENTURERS,
  party: PARTY_PLAYERS,
  valor: VALOR_PLAYERS,
};
