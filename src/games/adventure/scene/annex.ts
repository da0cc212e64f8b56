import { catalogsOf } from '../engine/content/amended.ts';
import { bind, type Chapter } from '../engine/content/chapter.ts';
import { CONTENT } from '../chapters/index.ts';
import type { Catalog } from '../../../core/catalog.ts';
import { BREED_LOOKS, looksOfBreeds } from './draw-actors.ts';
import type { Art } from './sprites/art.ts';
import { ART } from '../chapters/art.ts';

/** Teaches the page a chapter that the solo script leaves out, so that it can name and draw it. Terrain cannot be added. */
export function annex(chapter: Chapter, art: Partial<Omit<Art, 'grounds' | 'scenery'>>): void {
  for (const [name, { all }] of catalogsOf(bind([chapter]))) (CONTENT[name] as Catalog<{ id: string }>).adopt(all);
  for (const [kind, looks] of Object.entries(art)) Object.assign(ART[kind as keyof Art], looks);
  Object.assign(BREED_LOOKS, looksOfBreeds());
}
