import { Gallery } from '../scene/gallery.ts';
import { CONTENT } from '../chapters/whole.ts';
import { loadLooks } from '../chapters/load.ts';
import { MANIFEST } from '../chapters/index.ts';

export const GALLERY = new Gallery(CONTENT, await loadLooks(MANIFEST));
