import type { Content } from './content/content.ts';
import { rulesFrom, type AdventureGame } from './game.ts';
import { copyWorld } from './world/copying.ts';
import { MIGRATIONS } from './world/migrations.ts';
import { restore } from './world/restoring.ts';

/** The adventure's rules, played with some content. */
export function adventureWith(content: Content): AdventureGame {
  return {
    ...rulesFrom({ content }),
    migrations: MIGRATIONS,
    copy: copyWorld,
    restore: (chunks) => restore(content, chunks),
  };
}
