// Which music fits a view.
import type { Mood } from '../../../../kit/web/audio/composer.ts';
import type { Content } from '../../engine/content/content.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import type { Gallery } from '../../scene/gallery.ts';

/** A place without a mood has that of its dungeon, or of the place that it lies in. */
function scoredPlace(gallery: Gallery, id: string): string {
  if (id in gallery.moods) return id;
  const { floor, partOf, from } = gallery.content.places.get(id);
  return scoredPlace(gallery, floor?.theme.id ?? partOf ?? from ?? gallery.cues.anywhere!);
}

export function isInBout(content: Content, { actors }: AdventureView): boolean {
  return actors.some(
    ({ role, kind, mood }) => role === 'creature' && mood === 'angry' && content.breeds.get(kind).boss,
  );
}

/** What should be playing: the id of a mood, and after a space the occasion that bends it. */
export function cueOf(gallery: Gallery, view: AdventureView): string {
  const { cues } = gallery;
  if (view.ending) return cues.ending!;
  const place = scoredPlace(gallery, view.zone.id);
  const occasions = [
    isInBout(gallery.content, view) && 'boss',
    view.isInTown && 'town',
    view.hour === 'night' && 'night',
  ];
  const bent = occasions
    .filter((occasion) => occasion !== false)
    .map((occasion) => cues[`${place} ${occasion}`] ?? `${place} ${occasion}`);
  return bent.find((cue) => cue !== place) ?? place;
}

/** A world's towns and bosses borrow its scale and theme, and by night it plays slowly, without drums. */
export function moodOf(gallery: Gallery, cue: string): Mood {
  const [place, occasion] = cue.split(' ');
  const mood = gallery.moods[place!]!;
  if (!occasion) return mood;
  if (occasion === 'night')
    return {
      ...mood,
      stepsPerMinute: mood.stepsPerMinute * 0.7,
      leads: gallery.moods.night!.leads,
      echo: 3,
      drums: undefined,
    };
  const { theme, tonic, scale, chords } = mood;
  const isBright = scale.includes(4) && scale.includes(2);
  // No fight is in a major key.
  return { ...gallery.moods[occasion]!, theme, tonic, ...(occasion === 'boss' && isBright ? {} : { scale, chords }) };
}
