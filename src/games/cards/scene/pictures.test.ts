import { expect, test } from 'vitest';
import { runAt } from '../../../../test/cards/runs.ts';
import { drawing, QUAD_SIZE } from '../../../glyphs/sprite.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { BARDS } from './bard.ts';
import { CARD_ICONS } from './card-icons.ts';
import { AUGMENT_ICONS, UPGRADE_BADGES } from './marks.ts';
import { MUSICIAN_FIGURES } from './musicians.ts';
import { PORTRAITS } from './portraits.ts';
import { EVENT_PICTURES } from './road.ts';
import { showOf } from './show.ts';

test.each([
  ['foe', FOES, PORTRAITS, 56, 54],
  ['card', CARDS, CARD_ICONS, 30, 20],
  ['musician', MUSICIANS, MUSICIAN_FIGURES, 22, 26],
  ['event', ENCOUNTERS, EVENT_PICTURES, 30, 22],
  ['augment', AUGMENTS, AUGMENT_ICONS, 24, 20],
  ['instrument', INSTRUMENTS, BARDS, 30, 36],
])('each %s has a shape of its own that fits its frame', (_kind, catalog, sprites, width, height) => {
  expect(Object.keys(sprites).sort()).toEqual(catalog.ids.sort());
  const shapes = Object.values(sprites).map(({ raster }) =>
    raster.quads.filter((_, at) => at % QUAD_SIZE !== 2).join(),
  );
  expect(new Set(shapes).size).toBe(shapes.length);
  const isTooBig = ({ raster: { bounds } }) => bounds.width > width || bounds.height > height;
  expect(catalog.ids.filter((id) => isTooBig(sprites[id]))).toEqual([]);
});

test('each upgrade has a badge of its own', () => {
  expect(new Set(UPGRADES.ids.flatMap((id) => UPGRADE_BADGES[id] ?? [])).size).toBe(UPGRADES.ids.length);
});

test('a mark is centred on its position, and "both" mirrors it', () => {
  expect(drawing('box 4 10 -5 12 4').raster.bounds).toEqual({ x: 3, y: -8, width: 14, height: 6 });
  expect(drawing('both • 4 10 0').raster.bounds).toEqual({ x: -13, y: -3, width: 26, height: 6 });
  expect(() => drawing('blob 4 0 0')).toThrow('Bad layer');
});

test('a show runs forward and ends on the health that the rules gave', () => {
  const run = runAt(({ fight }) => fight?.preview.dealt > 0 && fight.preview.taken > 0 && fight.preview.foeHealth > 0);
  const { standing } = run.view().fight;
  run.send({ type: 'perform' });
  const { beats, length } = showOf(run.tick(), standing);
  const { health, foeHealth } = run.view().fight.standing;
  const times = [...beats.map((beat) => beat.at), length];
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(beats.at(-1).bars).toMatchObject({ health, foeHealth });
});
