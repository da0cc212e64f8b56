import { marksOf, type Mark, type Stamp } from './stamp.ts';
import type { Find } from './wildlife.ts';

/** A named part of a place, and all that a seed may put there. */
export interface Haunt {
  readonly where: string;
  readonly marks: readonly Mark[];
}

export function hauntOf(where: string, ...stamps: readonly Stamp[]): Haunt {
  return { where, marks: stamps.flatMap(marksOf) };
}

export function marksOfFind(find: Find): Mark[] {
  if ('breed' in find) return [{ creature: find.breed }, ...(find.escort ? [{ creature: find.escort }] : [])];
  return ['drop' in find ? { drop: { item: find.drop, count: 1 } } : { prop: { kind: find.prop, holds: find.holds } }];
}
