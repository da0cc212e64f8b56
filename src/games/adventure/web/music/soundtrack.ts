import type { AdventureView } from '../../engine/view/view.ts';
import { seconds } from '../../../../core/time.ts';
import { compose, type Mood } from '../../../../kit/web/audio/composer.ts';
import { playVerses } from '../../../../kit/web/audio/music.ts';
import type { Gallery } from '../../scene/gallery.ts';
import type { Content } from '../../engine/content/content.ts';

/** Within one zone a change must last this long, so that a step through a gate and back does not restart the music. */
const PATIENCE = seconds(2.5);

/** A place without a mood has that of its dungeon, or of the place that it lies in. */
function scoredPlace(gallery: Gallery, id: string): string {
  if (id in gallery.moods) return id;
  const { floor, partOf, from } = gallery.content.places.get(id);
  return scoredPlace(gallery, floor?.theme.id ?? partOf ?? from ?? gallery.cues.anywhere!);
}

function isInBout(content: Content, { actors }: AdventureView): boolean {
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

/** Keeps the right music playing for a hero's view. */
export class Soundtrack {
  private playing?: { readonly cue: string; readonly zone: string; readonly stop: () => void };
  /** The last tick at which what is playing was right. */
  private suitedAt = 0;
  /** How many verses of each cue have begun, so that coming back does not repeat what was heard. */
  private readonly verses = new Map<string, number>();

  follow(gallery: Gallery, view: AdventureView): void {
    const cue = cueOf(gallery, view);
    if (cue === this.playing?.cue) {
      this.suitedAt = view.tick;
      return;
    }
    const isSudden = view.zone.id !== this.playing?.zone || isInBout(gallery.content, view);
    if (!isSudden && view.tick - this.suitedAt < PATIENCE) return;
    this.stop();
    const mood = moodOf(gallery, cue);
    const stop = playVerses(() => {
      const verse = this.verses.get(cue) ?? 0;
      this.verses.set(cue, verse + 1);
      return compose(mood, verse);
    });
    this.playing = { cue, zone: view.zone.id, stop };
    this.suitedAt = view.tick;
  }

  stop(): void {
    this.playing?.stop();
    this.playing = undefined;
  }
}
