import type { VNode } from 'preact';
import type { Summary } from '../../../core/game.ts';
import { Icon } from '../../../kit/web/ui/picture.tsx';
import { firstGear } from './first-gear.ts';
import { useGallery } from './use-gallery.ts';

/** The hero of a save. */
export function Portrait({ summary: { portrait = '' } }: { readonly summary: Summary }): VNode | null {
  const gallery = useGallery();
  return gallery.content.classes.has(portrait) ? (
    <Icon sprite={gallery.hero(portrait, firstGear(gallery.content, portrait))} />
  ) : null;
}
