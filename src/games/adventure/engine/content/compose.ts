import { alike } from '../../../../core/uniform.ts';
import { Catalog } from '../../../../core/catalog.ts';
import { merged, type Amendment, type Chapter } from './chapter.ts';
import type { Catalogs, Content } from './content.ts';

type Declarations = readonly { readonly id: string }[];

/** What one entry of each catalog is called in an error message. */
const KINDS: Readonly<Record<keyof Catalogs, string>> = {
  grounds: 'ground',
  scenery: 'scenery',
  classes: 'class',
  items: 'item',
  traits: 'trait',
  weapons: 'weapon type',
  elements: 'element',
  recipes: 'recipe',
  harvests: 'harvest',
  crops: 'crop',
  loot: 'loot table',
  breeds: 'creature',
  moves: 'move',
  effects: 'effect',
  conditions: 'condition',
  props: 'prop',
  scripts: 'script',
  quests: 'quest',
  tribes: 'tribe',
  bosses: 'boss',
  places: 'place',
  signposts: 'place',
};
const NAMES = Object.keys(KINDS) as (keyof Catalogs)[];

/** A map holds each code in one byte. */
const MOST_CODES = 256;

/** Turns chapters into content. Two chapters may not declare the same id, unless the later one is an amendment. */
export function compose(chapters: readonly (Chapter | Amendment)[]): Content {
  let whole: Chapter = {};
  for (const chapter of chapters)
    whole = typeof chapter === 'function' ? amended(whole, chapter) : merged(whole, unfolded(chapter));
  return contentOf(whole);
}

/** Lists each villager's breed, script and quests with the others of their kind. */
function unfolded({ folk = [], ...rest }: Chapter): Chapter {
  return merged(rest, ...folk.map(({ breed, script, quests }) => ({ breeds: [breed], scripts: [script], quests })));
}

function amended(before: Chapter, amendment: Amendment): Chapter {
  const { without = [], ...changes } = amendment(contentOf(before));
  const after = unfolded(changes);
  const kept = NAMES.map((name) => {
    const [old, fresh]: [Declarations, Declarations] = [before[name] ?? [], after[name] ?? []];
    const replaced = new Set(fresh.map(({ id }) => id));
    return [name, without.includes(name) ? [] : old.filter(({ id }) => !replaced.has(id))] as const;
  });
  return merged({ ...before, ...Object.fromEntries(kept) }, after);
}

function contentOf(whole: Chapter): Content {
  const { grounds = [], scenery = [], signposts = [], places = [] } = whole;
  if (Math.max(grounds.length, scenery.length) > MOST_CODES)
    throw new Error(`There can be at most ${MOST_CODES} kinds of ground, and as many of scenery.`);
  // A place that has been loaded is its own signpost.
  const lists = { ...whole, signposts: [...new Map([...signposts, ...places].map((at) => [at.id, at])).values()] };
  const catalogs = NAMES.map((name) => [
    name,
    new Catalog(KINDS[name], alike<Declarations[number]>(lists[name] ?? [])),
  ]);
  return Object.freeze(alike([{ ...whole, ...Object.fromEntries(catalogs) }])[0]) as Content;
}
