import { MANIFEST } from '../chapters/index.ts';
import { loadLooks } from '../chapters/load.ts';
import { CONTENT } from '../chapters/whole.ts';
import { Gallery } from '../scene/gallery.ts';

export const GALLERY = new Gallery(CONTENT, await loadLooks(MANIFEST));
