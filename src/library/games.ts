import { adventure } from '../adventure/adventure.ts';
import { delve } from '../adventure/delve/game.ts';
import { cards } from '../cards/game.ts';
import type { AnyGame } from '../core/game.ts';
import { party } from '../legends/party/game.ts';
import { valor } from '../legends/valor/game.ts';
import type { Registry } from '../run/run.ts';

const ALL: readonly AnyGame[] = [adventure, delve, cards, party, valor];

export const GAMES: Registry = new Map(ALL.map((game) => [game.id, game]));
