import { GAME_IDS, type GameId } from '../../core/game.ts';
import { oneOf } from '../../core/options.ts';
import { DELVERS } from '../../games/adventure/chapters/delve/bot/players.ts';
import { ADVENTURERS } from '../../games/adventure/chapters/players.ts';
import { CARDS_PLAYERS } from '../../games/cards/bot/bard.ts';
import { PARTY_PLAYERS, VALOR_PLAYERS } from '../../games/legends/bot/players.ts';
import { BOT_KINDS, randomBot, type Bot, type Players } from '../../kit/bots/bot.ts';

export const PLAYERS: Readonly<Record<GameId, Players>> = {
  adventure: ADVENTURERS,
  delve: DELVERS,
  cards: CARDS_PLAYERS,
  party: PARTY_PLAYERS,
  valor: VALOR_PLAYERS,
};

/** Throws an `OptionError` for an unknown game or rung. */
export function botOf(game: string, rung: string, seed: string): Bot {
  const players = PLAYERS[oneOf('game', game, GAME_IDS)];
  return { ...players, random: randomBot }[oneOf('bot', rung, BOT_KINDS)](seed);
}
