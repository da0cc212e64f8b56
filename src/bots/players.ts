import type { GameId } from '../core/game.ts';
import { ADVENTURERS } from './adventure/adventurer.ts';
import type { Players } from './bot.ts';

export const PLAYERS: Partial<Record<GameId, Players>> = {
  adventure: ADVENTURERS,
};
