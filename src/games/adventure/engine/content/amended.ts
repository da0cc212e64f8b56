import { Catalog } from '../../../../core/catalog.ts';
import type { Content } from './content.ts';
import { bind, type Chapter } from './chapter.ts';

type Entries = Catalog<{ readonly id: string }>;

/** Each catalog of some content, with its name. */
export function catalogsOf(content: Partial<Content>): [keyof Content, Entries][] {
  return Object.entries(content).filter(([, part]) => part instanceof Catalog) as [keyof Content, Entries][];
}

/** The content of a mode: the adventure's and one more chapter, whose entries replace those that have the same id. */
export function amended(content: Content, chapter: Chapter): Content {
  const catalogs = catalogsOf(bind([chapter])).map(([name, added]) => {
    const kept = (content[name] as Entries).all.filter(({ id }) => !added.has(id));
    return [name, new Catalog(added.kind, [...kept, ...added.all])] as const;
  });
  return { ...content, ...Object.fromEntries(catalogs) };
}
