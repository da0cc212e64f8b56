import aether from './aether/index.ts';
import again from './again/index.ts';
import arenas from './arenas/index.ts';
import base from './base/index.ts';
import city from './city/index.ts';
import crafts from './crafts/index.ts';
import desert from './desert/index.ts';
import dungeons from './dungeons/index.ts';
import elites from './elites/index.ts';
import type { ChapterEntry } from './entry.ts';
import hills from './hills/index.ts';
import intro from './intro/index.ts';
import jungle from './jungle/index.ts';
import letters from './letters/index.ts';
import ocean from './ocean/index.ts';
import practice from './practice/index.ts';
import rainbow from './rainbow/index.ts';
import spelling from './spelling/index.ts';
import story from './story/index.ts';
import tribes from './tribes/index.ts';
import underwater from './underwater/index.ts';
import theVoid from './void/index.ts';

/** Every chapter of the adventure, in the order of the journey. After changing it, run `npm run reference`. */
export const MANIFEST: readonly ChapterEntry[] = [
  base,
  intro,
  crafts,
  elites,
  arenas,
  spelling,
  hills,
  dungeons,
  tribes,
  ocean,
  underwater,
  desert,
  jungle,
  letters,
  aether,
  rainbow,
  theVoid,
  story,
  again,
  city,
  practice,
];
