import { CONTENT } from '../../chapters/index.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import { seconds } from '../../../../core/time.ts';
import { compose, type Mood } from '../../../../kit/web/audio/composer.ts';
import { playVerses } from '../../../../kit/web/audio/music.ts';
import { MOODS } from './moods.ts';

/** Within one zone a change must last this long, so that a step through a gate and back does not restart the music. */
const PATIENCE = seconds(2.5);

/** A place without a mood has that of its dungeon, or of the place that it lies in. */
function scoredPlace(id: string): string {
  if (id in MOODS) return id;
  const { floor, partOf, from } = CONTENT.places.get(id);
  return scoredPlace(floor?.theme.id ?? partOf ?? from ?? 'hills');
}

function isInBout({ actors }: AdventureView): boolean {
  return actors.some(
    ({ role, kind, mood }) => role === 'creature' && mood === 'angry' && CONTENT.breeds.get(kind).boss,
  );
}

/** What should be playing: the id of a mood, and after a space the occasion that bends it. */
export function cueOf(view: AdventureView): string {
  const place = scoredPlace(view.zone.id);
  if (view.ending) return 'rainbow';
  if (isInBout(view)) return place === 'void' ? 'finale' : `${place} boss`;
  const occasion = view.isInTown && place !== 'city' ? 'town' : view.hour === 'night' ? 'night' : undefined;
  if (!occasion) return place;
  return place === 'hills' ? occasion : `${place} ${occasion}`;
}

/** A world's towns and bosses borrow its scale and theme, and by night it plays slowly, without drums. */
export function moodOf(cue: string): Mood {
  const [place, occasion] = cue.split(' ');
  const mood = MOODS[place!]!;
  if (!occasion) return mood;
  if (occasion === 'night')
    return { ...mood, stepsPerMinute: mood.stepsPerMinute * 0.7, leads: MOODS.night!.leads, echo: 3, drums: undefined };
  const { theme, tonic, scale, chords } = mood;
  const isBright = scale.includes(4) && scale.includes(2);
  // No fight is in a major key.
  return { ...MOODS[occasion]!, theme, tonic, ...(occasion === 'boss' && isBright ? {} : { scale, chords }) };
}

/** Keeps the right music playing for a hero's view. */
export class Soundtrack {
  private playing?: { readonly cue: string; readonly zone: string; readonly stop: () => void };
  /** The last tick at which what is playing was right. */
  private suitedAt = 0;
  /** How many verses of each cue have begun, so that coming back does not repeat what was heard. */
  private readonly verses = new Map<string, number>();

  follow(view: AdventureView): void {
    const cue = cueOf(view);
    if (cue === this.playing?.cue) {
      this.suitedAt = view.tick;
      return;
    }
    const isSudden = view.zone.id !== this.playing?.zone || isInBout(view);
    if (!isSudden && view.tick - this.suitedAt < PATIENCE) return;
    this.stop();
    const mood = moodOf(cue);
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
