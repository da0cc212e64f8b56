import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DrawList } from '../../src/glyphs/draw-list.ts';
import { Frame } from '../../src/glyphs/frame.ts';
import { plot } from '../../src/glyphs/plotter.ts';
import { toPng } from '../../src/glyphs/png.ts';
import { drawSheet } from '../../src/scenes/adventure/sheet.ts';

test('the sprite sheet', () => {
  const list = new DrawList();
  const { width, height } = drawSheet(list);
  const frame = new Frame(width, height);
  plot(list, frame);
  expect(new Set(frame.pixels).size).toBe(16);
  mkdirSync('shots', { recursive: true });
  writeFileSync('shots/sprites.png', toPng(frame, 2));
});
