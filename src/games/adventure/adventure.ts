import { CONTENT } from './chapters/index.ts';
import { adventureWith } from './engine/game.ts';

export const adventure = adventureWith(CONTENT);
