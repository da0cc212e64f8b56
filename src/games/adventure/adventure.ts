import { CONTENT } from './chapters/whole.ts';
import { adventureWith } from './engine/adventure-with.ts';

export const adventure = adventureWith(CONTENT);
