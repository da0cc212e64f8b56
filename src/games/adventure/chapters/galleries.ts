import { derived, type Content } from '../engine/content/content.ts';
import { Gallery } from '../scene/gallery.ts';
import { looks as delve } from './delve/looks.ts';
import { looks as groups } from './groups/looks.ts';
import { MANIFEST } from './index.ts';
import { loadLooks } from './load.ts';
import { looks as tribeWar } from './tribe-war/looks.ts';

export type GalleryOf = (content: Content) => Gallery;

/** Loads the looks of every chapter and mode, and gives the gallery for any content that is made from them. */
export async function loadGalleries(): Promise<GalleryOf> {
  const looks = [...(await loadLooks(MANIFEST)), delve, groups, tribeWar];
  return derived((content) => new Gallery(content, looks));
}
