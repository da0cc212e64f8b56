import { expect, test } from 'vitest';
import { DrawList } from './draw-list.ts';
import { Frame } from './frame.ts';
import { solid } from './palette.ts';
import { Receiver, Sender } from './parcel.ts';
import { plot } from './plotter.ts';
import { figure } from './sprite.ts';
import { Surface, tone } from './tone.ts';

const FACE = figure('☺ 14 0 0 | _ 4 0 2');
const TONES = [tone({ ground: solid(1) }), undefined, tone({}, '▒', { ground: solid(9) })];

function pictureAt(time, freshRamps = 1) {
  const list = new DrawList();
  list.surface = Surface.ground;
  list.fill(0, 0, 40, 30, 2);
  list.clip(2, 2, 36, 26);
  list.sprite(FACE, time, 3);
  for (let nth = 0; nth < freshRamps; nth++) list.sprite(FACE, 20, 8, solid((time + nth) % 16), 1 + (time % 2));
  const cells = Uint8Array.from({ length: 12 }, (_, cell) => (cell + time) % 3);
  list.light({ x: 0, y: 0, columns: 4, rows: 3, cellWidth: 10, cellHeight: 10, tones: TONES, cells });
  list.text('hi', 4, 12, 15);
  return list;
}

function pixelsOf(drawing) {
  const frame = new Frame(40, 30);
  plot(drawing, frame);
  return frame.pixels;
}

test.each([1, 3000])('lists with %d new ramps each are plotted the same after a trip to another thread', (ramps) => {
  const [sender, receiver] = [new Sender(), new Receiver()];
  for (let time = 0; time < 8; time++) {
    const list = pictureAt(time, ramps);
    expect(pixelsOf(receiver.unpack(structuredClone(sender.pack(list))))).toEqual(pixelsOf(list));
  }
});

test('a raster is sent once, and all is forgotten before the ends grow large', () => {
  const sender = new Sender();
  const sent = Array.from({ length: 2 }, () => sender.pack(pictureAt(0, 0)).added.includes(FACE.raster));
  expect(sent).toEqual([true, false]);
  expect(Math.max(...Array.from({ length: 9 }, () => sender.pack(pictureAt(0, 3000)).first))).toBeLessThanOrEqual(8192);
});

test('a layer is sent only when it is another, and is plotted where it is put', () => {
  const [sender, receiver] = [new Sender(), new Receiver()];
  const inks = [solid(3), solid(3), solid(5), solid(5)];
  const draw = (list, ink, x) => {
    list.fill(x, 2, 20, 20, 2, '▒');
    list.sprite(FACE, x + 4, 5, ink);
    const tones = [tone({ bright: solid(9) })];
    list.light({ x, y: 0, columns: 1, rows: 1, cellWidth: 6, cellHeight: 6, tones, cells: new Uint8Array(1) });
    return list;
  };
  const layers = [3, 5].map((colour) => draw(new DrawList(), solid(colour), 0));
  const sent = inks.map((ink, x) => {
    const list = new DrawList();
    list.layer(layers[x >> 1], x, 0);
    const parcel = structuredClone(sender.pack(list));
    expect(pixelsOf(receiver.unpack(parcel))).toEqual(pixelsOf(draw(new DrawList(), ink, x)));
    return parcel.layers[0] !== undefined;
  });
  expect(sent).toEqual([true, false, true, false]);
});

test('parts of several layers go between other entries, and only the layer that is new is sent', () => {
  const [sender, receiver] = [new Sender(), new Receiver()];
  const stripes = (colours, list = new DrawList()) => {
    for (const colour of colours) list.fill(colour, colour, 20, 20, colour);
    return list;
  };
  const terrain = stripes([1, 2, 4]);
  const sent = [5, 6].map((colour) => {
    const list = new DrawList();
    list.layer(terrain, 0, 0, 0, 2);
    stripes([3], list).layer(terrain, 0, 0, 2, 3);
    list.layer(stripes([colour]), 0, 0);
    const parcel = structuredClone(sender.pack(list));
    expect(pixelsOf(receiver.unpack(parcel))).toEqual(pixelsOf(stripes([1, 2, 3, 4, colour])));
    return parcel.layers.map(Boolean);
  });
  expect(sent).toEqual([
    [true, true],
    [false, true],
  ]);
});
