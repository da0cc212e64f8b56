import { CONTENT } from './content/content.ts';
import { adventureWith } from './game.ts';

export const adventure = adventureWith(CONTENT);
