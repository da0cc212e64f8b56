import { expect, test } from 'vitest';
import { loadGalleries } from '../../../games/adventure/chapters/galleries.ts';
import { CONTENT } from '../../../games/adventure/chapters/whole.ts';
import { boundsOf } from '../../../kit/codex/illustration.ts';
import { codex } from '../../codex/codex.ts';
import { pictureOf } from './pictures.ts';

const gallery = (await loadGalleries())(CONTENT);
const labelOf = ({ game, kind, id }) => `${game} ${kind} ${id}`;
const unpictured = () => codex().filter((entry) => !pictureOf(gallery, entry));
const pictureFor = (label) =>
  pictureOf(
    gallery,
    codex().find((entry) => labelOf(entry) === label),
  );

test('every entry has a picture, which fits the smallest page', () => {
  expect(unpictured().map(labelOf)).toEqual([]);
  const misfits = codex().filter((entry) => {
    const { width, height } = boundsOf(pictureOf(gallery, entry));
    return !(width >= 4 && height >= 4 && width <= 144 && height <= 120);
  });
  expect(misfits.map(labelOf)).toEqual([]);
});

test.each(['adventure class knight', 'adventure creature bat', 'adventure condition burning', 'adventure place void'])(
  'the picture of %s has several frames',
  (label) => {
    const { parts } = pictureFor(label);
    const framesAt = (time) => parts(time).map(({ sprite }) => sprite.raster.quads.join());
    expect(new Set([0, 0.2, 0.4, 0.6].map((time) => framesAt(time).join())).size).toBeGreaterThan(1);
  },
);
