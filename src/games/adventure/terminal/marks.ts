import { capital } from '../../../core/words.ts';
import type { Point } from '../../../core/grid.ts';
import { PINK } from '../../../glyphs/palette.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Sign } from './signs.ts';

/** Tiles that a boss shows, and what they are in a player's words. */
export interface Mark {
  readonly sign: Sign;
  readonly name: string;
  readonly tiles: readonly Point[];
}

/** Those that the boss's own name for them would not explain. `null` hides one that something else shows already. */
const NAMES: Readonly<Record<string, string | null>> = {
  targets: null,
  towers: null,
  word: 'A word forms here',
  boulder: 'A boulder lands here',
  shot: 'Its volley',
  point: 'Its dot',
  goals: 'A rock belongs here',
  slide: 'Where a rock slides',
  dark: 'Unlit letters',
  hole: 'Its hole',
};

export function marksOf({ bout }: AdventureView): Mark[] {
  return Object.entries(bout?.points ?? {}).flatMap(([id, tiles]) => {
    const name = NAMES[id] === undefined ? capital(id) : NAMES[id];
    return name === null || tiles.length === 0
      ? []
      : { sign: { text: `·${/\d+$/.exec(id)?.[0] ?? id.charAt(0)}`, colour: PINK }, name, tiles };
  });
}
