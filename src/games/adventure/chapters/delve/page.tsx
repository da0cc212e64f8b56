import type { Front } from '../../../../kit/web/shell/front.ts';
import { recordWhole } from '../../../../kit/web/shell/keep-replay.tsx';
import { Gallery, type GallerySource } from '../../scene/gallery.ts';
import { preloadScreens } from '../../web/lazy-screens.ts';
import { Portrait } from '../../web/portrait.tsx';
import { Replay } from '../../web/replay.tsx';
import { withGallery } from '../../web/use-gallery.ts';
import { MANIFEST } from '../index.ts';
import { loadLooks } from '../load.ts';
import { DELVE_CONTENT } from './content.ts';
import { delve } from './game.ts';
import { looks } from './looks.ts';
import { Play } from './web/play.tsx';
import { Setup } from './web/setup.tsx';
import './web/delve.css';

let gallery: Gallery | undefined;
const source: GallerySource = {
  get gallery() {
    return gallery!;
  },
};

export const front: Front = {
  game: delve,
  record: recordWhole,
  async prepare() {
    const [others] = await Promise.all([loadLooks(MANIFEST), preloadScreens()]);
    gallery ??= new Gallery(DELVE_CONTENT, [...others, looks]);
  },
  Setup: withGallery(source, Setup),
  Play: withGallery(source, Play),
  Replay: withGallery(source, Replay),
  Portrait: withGallery(source, Portrait),
};
