import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DrawList } from '../../src/glyphs/draw-list.ts';
import { Frame } from '../../src/glyphs/frame.ts';
import { plot } from '../../src/glyphs/plotter.ts';
import { toPng } from '../../src/glyphs/png.ts';
import { SHEETS, drawSheet } from '../../src/games/adventure/scene/sheet.ts';

for (const name of SHEETS)
  test(`the sprite sheet ${name}`, () => {
    const list = new DrawList();
    const { width, height } = drawSheet(list, name);
    const frame = new Frame(width, height);
    plot(list, frame);
    expect(new Set(frame.pixels).size).toBeGreaterThanOrEqual(name === 'opening' ? 16 : 5);
    mkdirSync('shots', { recursive: true });
    writeFileSync(`shots/sprites-${name}.png`, toPng(frame, 2));
  });
