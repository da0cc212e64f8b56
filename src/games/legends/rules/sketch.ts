import { OUR_ROSTER } from '../content/roster.ts';
import type { Company, Turn } from './state.ts';

/** A shallow copy. Spreading would give copies of copies ever new hidden classes, and slow a search threefold. */
export function copy<T extends object>(thing: T): T {
  return Object.assign({}, thing);
}

/** Rules change only a state's own fields, heroes and monsters, and replace anything deeper. So this is a full copy. */
export function copyOf<S extends Company>(state: S): S {
  const twin = copy(state);
  twin.heroes = state.heroes.map(copy);
  twin.monsters = state.monsters.map(copy);
  return twin;
}

const ignore = (): void => undefined;
const never = (): boolean => false;

/** A turn on a copy of what a player can see, in which nobody dodges. Previews and bots try actions on it. */
export function sketchOf<S extends Company>(
  state: S,
  tell: Turn['tell'] = ignore,
  dodges: Turn['dodges'] = never,
): Turn<S> {
  return { state: copyOf(state), roster: OUR_ROSTER, tell, dodges };
}
