import { describe, expect, test, vi } from 'vitest';
import { VERSES, compose } from '../../../../kit/web/audio/composer.ts';
import { pitchOf, readNotes } from '../../../../kit/web/audio/tune.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { GALLERY } from '../../testing/gallery.ts';
import { scenario } from '../../testing/scenario.ts';
import { cueOf, moodOf } from './cues.ts';

const log = vi.hoisted(() => []);
vi.mock('../../../../kit/web/audio/music.ts', () => ({
  playVerses(next) {
    log.push(next().stepsPerMinute);
    return () => log.push('stop');
  },
}));
vi.resetModules();
const { Soundtrack } = await import('./soundtrack.ts');

const MOODS = GALLERY.moods;
const REALMS = ['desert', 'ocean', 'jungle'];
const CUES = [
  ...Object.keys(MOODS),
  ...REALMS.flatMap((realm) => [`${realm} town`, `${realm} night`]),
  ...[...REALMS, 'hills', 'barrow', 'volcano', 'glacier', 'cave', 'aether', 'rainbow'].map((place) => `${place} boss`),
];
const barsOf = ({ notes }) => notes.split(' | ').map((bar) => bar.split(' '));
const pitchesOf = (words) => words.flat().flatMap((word) => ('-.'.includes(word) ? [] : pitchOf(word)));
const themeOf = (cue, verse = 0) => barsOf(compose(moodOf(GALLERY, cue), verse).voices[0]).slice(0, 4);

describe.each(CUES)('the music of %s', (cue) => {
  const mood = moodOf(GALLERY, cue);
  const verses = Array.from({ length: 2 * VERSES.length }, (_, verse) => compose(mood, verse));
  const degreeOf = (pitch) => mood.scale.indexOf((pitch - (pitchOf(mood.tonic) % 12)) % 12);

  test('is in its scale and in earshot, in bars that add up, and ends at home', () => {
    for (const { voices } of verses) {
      const lengths = voices.flatMap(barsOf).map(({ length }) => length);
      expect([lengths.length / voices.length, ...new Set(lengths)]).toEqual([16, mood.bass[1].split(' ').length]);
      const pitched = voices.filter(({ wave, touch }) => wave !== 'noise' && touch !== 'thump');
      expect(pitchesOf(pitched.flatMap(barsOf)).filter((pitch) => degreeOf(pitch) < 0)).toEqual([]);
      const hertz = pitched.flatMap(({ notes }) => readNotes(notes).flatMap((note) => note?.hertz ?? []));
      expect(hertz.filter((each) => each < 45 || each > 2400)).toEqual([]);
      expect(degreeOf(pitchesOf(barsOf(voices[0])).at(-1))).toBe(0);
    }
  });

  test('comes back to its theme, but never repeats a verse', () => {
    expect(themeOf(cue, VERSES.length)).toEqual(themeOf(cue));
    expect(new Set(verses.map(({ voices }) => JSON.stringify(voices))).size).toBe(verses.length);
  });

  test('has no phrase that makes up more than a fifth of twenty verses', () => {
    const phrases = Array.from({ length: 20 }, (_, verse) => barsOf(compose(mood, verse).voices[0])).flatMap((bars) =>
      [0, 4, 8, 12].map((from) => bars.slice(from, from + 4).join()),
    );
    const counts = phrases.map((phrase) => phrases.filter((other) => other === phrase).length);
    expect(Math.max(...counts)).toBeLessThanOrEqual(phrases.length / 5);
  });
});

test('no two moods share a tune, even in another key, or a groove', () => {
  const moods = Object.keys(MOODS);
  const contour = (cue) => pitchesOf(themeOf(cue)).map((pitch, _, [first]) => pitch - first);
  expect(new Set(moods.map((cue) => contour(cue).join())).size).toBe(moods.length);
  expect(new Set(Object.values(MOODS).map(({ bass, harmony }) => bass[1] + harmony[1])).size).toBe(moods.length);
});

const plain = scenario('@').view();
const viewOf = (id, more = {}) => ({ ...plain, zone: { id }, ...more });

test.each(CONTENT.places.ids)('%s has music by day, by night and in town', (id) => {
  for (const more of [{}, { hour: 'night' }, { isInTown: true }])
    expect(compose(moodOf(GALLERY, cueOf(GALLERY, viewOf(id, more))), 0).voices.length).toBeGreaterThan(2);
});

test('the music changes at once with the zone or a boss, and with the town only after a moment', () => {
  const soundtrack = new Soundtrack();
  const hear = (id, tick, more) => (soundtrack.follow(GALLERY, viewOf(id, { tick, ...more })), log.splice(0));
  expect(hear('intro', 0)).toEqual([MOODS.intro.stepsPerMinute]);
  expect(hear('hills', 1)).toEqual(['stop', MOODS.hills.stepsPerMinute]);
  expect([...hear('hills', 30, { isInTown: true }), ...hear('hills', 60)]).toEqual([]);
  expect(hear('hills', 200, { isInTown: true })).toEqual(['stop', MOODS.town.stepsPerMinute]);
  const actors = [{ role: 'creature', kind: 'angry-nomad', mood: 'angry' }];
  expect(hear('hills', 201, { actors })).toEqual(['stop', MOODS.boss.stepsPerMinute]);
});
