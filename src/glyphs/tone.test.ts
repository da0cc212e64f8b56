import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DrawList } from './draw-list.ts';
import { SHADES, codeOf, shadeRow } from './font.ts';
import { Frame } from './frame.ts';
import { solid } from './palette.ts';
import { plot } from './plotter.ts';
import { tone } from './tone.ts';

const width = fc.integer({ min: 1, max: 23 });
const colours = fc.array(fc.constantFrom(2, 2, 2, 14), { minLength: 69, maxLength: 69 });

test('light follows its shade at any width and offset', () => {
  fc.assert(
    fc.property(
      width,
      colours,
      fc.integer({ min: -3, max: 9 }),
      fc.constantFrom(...SHADES),
      (across, picture, x, shade) => {
        const [frame, list] = [new Frame(across, 3), new DrawList()];
        const places = Array.from({ length: 3 * across }, (_, at) => [at % across, Math.floor(at / across)]);
        places.forEach(([column, row], at) => list.fill(column, row, 1, 1, picture[at]));
        list.light({
          x,
          y: 0,
          columns: 1,
          rows: 1,
          cellWidth: 30,
          cellHeight: 3,
          tones: [tone({}, shade, { bright: solid(1) })],
          cells: new Uint8Array(1),
        });
        plot(list, frame);
        const isInked = ([column, row]) => column >= x && (shadeRow(codeOf(shade), row) >> (column & 7)) & 1;
        expect([...frame.pixels]).toEqual(places.map((place, at) => (isInked(place) ? 1 : picture[at])));
      },
    ),
  );
});
