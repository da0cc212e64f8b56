import type { ComponentType } from 'preact';
import { loadGalleries } from '../../../games/adventure/chapters/galleries.ts';
import { CONTENT } from '../../../games/adventure/chapters/whole.ts';
import { withGallery } from '../../../games/adventure/web/use-gallery.ts';
import { CodexScreen } from './codex-screen.tsx';

/** The codex holds every game's content and art, so it is fetched only when it is opened. */
export async function loadCodex(): Promise<ComponentType<{ readonly onBack: () => void }>> {
  const galleryOf = await loadGalleries();
  return withGallery({ gallery: galleryOf(CONTENT) }, CodexScreen);
}
