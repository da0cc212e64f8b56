import type { Content } from './content/content.ts';
import { rulesFrom, type AdventureGame } from './game.ts';
import { restore } from './world/restoring.ts';

/** The adventure's rules, played with some content. */
export function adventureWith(content: Content): AdventureGame {
  return { ...rulesFrom({ content }), restore: (chunks) => restore(content, chunks) };
}
