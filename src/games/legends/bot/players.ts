import type { Players } from '../../../kit/bots/bot.ts';
import { CAMPAIGN } from '../content/campaign.ts';
import { LAIRS } from '../content/lairs.ts';
import { advisePartyMove } from './party.ts';
import { adviseValorMove } from './valor.ts';

export const PARTY_PLAYERS: Players = {
  best: () => ({ act: advisePartyMove }),
  tickLimit: 100_000,
  places: LAIRS.map(({ id }) => id),
};

export const VALOR_PLAYERS: Players = {
  best: () => ({ act: adviseValorMove }),
  tickLimit: 100_000,
  places: CAMPAIGN.map(({ id }) => id),
};
