import { adventure } from '../adventure/adventure.ts';
import type { AnyGame } from '../core/game.ts';
import type { Registry } from '../run/run.ts';

const ALL: readonly AnyGame[] = [adventure];

export const GAMES: Registry = new Map(ALL.map((game) => [game.id, game]));
