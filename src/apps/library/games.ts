import type { AnyGame } from '../../core/game.ts';
import type { Registry } from '../../core/run/run.ts';
import { adventure } from '../../games/adventure/adventure.ts';
import { delve } from '../../games/adventure/chapters/delve/game.ts';
import { cards } from '../../games/cards/rules/game.ts';
import { party } from '../../games/legends/rules/party/game.ts';
import { valor } from '../../games/legends/rules/valor/game.ts';

const ALL: readonly AnyGame[] = [adventure, delve, cards, party, valor];

export const GAMES: Registry = new Map(ALL.map((game) => [game.id, game]));
