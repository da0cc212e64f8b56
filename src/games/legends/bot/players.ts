import type { Command } from '../../../core/game.ts';
import { stream } from '../../../core/random.ts';
import type { Bot, Players } from '../../../kit/bots/bot.ts';
import { CAMPAIGN } from '../content/campaign.ts';
import { LAIRS } from '../content/lairs.ts';
import type { LegendsView } from '../rules/state.ts';
import { advisePartyMove } from './party.ts';
import type { Temper } from './search.ts';
import { adviseValorMove } from './valor.ts';

const ADVICE = { party: advisePartyMove, valor: adviseValorMove };

export function legendsBot(
  game: 'party' | 'valor',
  rung: Temper['rung'],
  seed: string,
  forbidden?: readonly string[],
): Bot {
  const temper = { rung, random: stream(seed, 'legends bot'), forbidden };
  const advise = ADVICE[game] as (view: LegendsView, temper: Temper) => Command | undefined;
  return { act: (view) => advise(view as LegendsView, temper) };
}

function playersOf(game: 'party' | 'valor', places: readonly { readonly id: string }[]): Players {
  return {
    best: (seed) => legendsBot(game, 'best', seed),
    casual: (seed) => legendsBot(game, 'casual', seed),
    mindless: (seed) => legendsBot(game, 'mindless', seed),
    tickLimit: 100_000,
    places: places.map(({ id }) => id),
  };
}

export const PARTY_PLAYERS = playersOf('party', LAIRS);
export const VALOR_PLAYERS = playersOf('valor', CAMPAIGN);
