// A world takes several frames to generate, so the page has that done here.
import { expose } from 'comlink';
import type { Zone } from '../engine/state/zone.ts';
import { MANIFEST } from './index.ts';
import { chaptersFor, loadContent } from './load.ts';

export type Generate = (seed: string, place: string) => Promise<Zone>;

const generate: Generate = async (seed, place) => {
  const content = await loadContent(MANIFEST, chaptersFor(MANIFEST, place));
  return content.places.get(place).generate(seed, content);
};

expose(generate);
