// Online, what has not changed is shown by the same frozen object to everyone, and a delta passes over it at a glance.
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

type Belongings = Pick<Hero, 'purse' | 'bag' | 'worn'>;

const lastViews = new WeakMap<object, object>();
const copies = new WeakMap<Hero, Belongings & { readonly revision: number }>();

function isAlike<T extends object>(view: T, last: T): boolean {
  for (const key in view) if (view[key] !== last[key]) return false;
  return true;
}

/** The last view of a thing, if this one says the same. Its views must all have the same keys, and share nothing that changes. */
export function steady<T extends object>({ world }: Stage, thing: object, view: T): T {
  if (!world.isShared) return view;
  const last = lastViews.get(thing) as T | undefined;
  if (last && isAlike(view, last)) return last;
  lastViews.set(thing, view);
  return Object.freeze(view);
}

/** Copied anew when the hero's revision rises. Gear wears out without that, but only on hard, which is not played online. */
export function belongingsOf({ world }: Stage, hero: Hero): Belongings {
  if (!world.isShared) return hero;
  let copy = copies.get(hero);
  if (copy?.revision !== hero.revision) {
    const { purse, bag, worn } = structuredClone({ purse: hero.purse, bag: hero.bag, worn: hero.worn });
    for (const part of [purse, bag, worn]) Object.freeze(part);
    copies.set(hero, (copy = { revision: hero.revision, purse, bag, worn }));
  }
  return copy;
}
