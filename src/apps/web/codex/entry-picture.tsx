import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Size } from '../../../core/grid.ts';
import type { Gallery } from '../../../games/adventure/scene/gallery.ts';
import { useGallery } from '../../../games/adventure/web/use-gallery.ts';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import { boundsOf, drawIllustration } from '../../../kit/codex/illustration.ts';
import { settings } from '../../../kit/web/storage/settings.ts';
import { Picture } from '../../../kit/web/ui/picture.tsx';
import { pictureOf } from './pictures.ts';

const THUMBNAIL: Size = { width: 40, height: 40 };
const LARGEST_ZOOM = 7;

/** A picture, enlarged by whole pixels as far as fits a box of interface pixels. */
function fitted(gallery: Gallery, entry: CodexEntry, box: Size, isLarge: boolean): VNode | undefined {
  const picture = pictureOf(gallery, entry);
  if (!picture) return undefined;
  const bounds = boundsOf(picture, isLarge ? undefined : [0]);
  // A thumbnail may lose a little at its edges, if that shows it twice as large.
  const [margin, most] = isLarge ? [4, LARGEST_ZOOM] : [-7, 2];
  const fit = Math.min(
    box.width / Math.max(1, bounds.width + margin),
    box.height / Math.max(1, bounds.height + margin),
  );
  const zoom = Math.max(1, Math.min(most, Math.floor(fit)));
  return (
    <Picture
      width={Math.ceil(box.width / zoom)}
      height={Math.ceil(box.height / zoom)}
      scale={zoom}
      animated={isLarge && !settings.reducedMotion}
      draw={(list, size, time) => drawIllustration(list, size, picture, bounds, time)}
    />
  );
}

const styleOf = ({ width, height }: Size): string => `width: ${width / 16}rem; height: ${height / 16}rem`;

export function LargePicture({ entry, box }: { readonly entry: CodexEntry; readonly box: Size }): VNode {
  const gallery = useGallery();
  return (
    <div class="codex-picture" style={styleOf(box)} role="img" aria-label={`A picture of ${entry.name}`}>
      {fitted(gallery, entry, box, true)}
    </div>
  );
}

const onSight = new WeakMap<Element, () => void>();
const lookout = new IntersectionObserver((sightings) => {
  for (const { target, isIntersecting } of sightings) if (isIntersecting) onSight.get(target)?.();
});

/** It is drawn once, when it first scrolls into sight, so a list of a thousand opens as fast as one of ten. */
export function Thumbnail({ entry }: { readonly entry: CodexEntry }): VNode {
  const gallery = useGallery();
  const [isSeen, setSeen] = useState(false);
  const frame = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const element = frame.current!;
    onSight.set(element, () => setSeen(true));
    lookout.observe(element);
    return () => lookout.unobserve(element);
  }, []);
  return (
    <span ref={frame} class="codex-picture" style={styleOf(THUMBNAIL)}>
      {useMemo(() => isSeen && fitted(gallery, entry, THUMBNAIL, false), [entry, isSeen])}
    </span>
  );
}
