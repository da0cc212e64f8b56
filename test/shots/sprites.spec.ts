import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { MANIFEST } from '../../src/games/adventure/chapters/index.ts';
import { loadLooks } from '../../src/games/adventure/chapters/load.ts';
import { mergedArt } from '../../src/games/adventure/scene/gallery.ts';
import { drawSheet } from './sprite-sheet.ts';
import { GALLERY } from '../../src/games/adventure/testing/gallery.ts';
import { DrawList } from '../../src/glyphs/draw-list.ts';
import { Frame } from '../../src/glyphs/frame.ts';
import { plot } from '../../src/glyphs/plotter.ts';
import { toPng } from '../../src/glyphs/png.ts';

const SHEETS = new Map([['heroes', undefined]]);
for (const entry of MANIFEST) {
  const [{ art } = {}] = await loadLooks([entry]);
  if (art) SHEETS.set(entry.id, mergedArt(art));
}

for (const [name, art] of SHEETS)
  test(`the sprite sheet ${name}`, () => {
    const list = new DrawList();
    const { width, height } = drawSheet(list, GALLERY, art);
    const frame = new Frame(width, height);
    plot(list, frame);
    expect(new Set(frame.pixels).size).toBeGreaterThanOrEqual(name === 'base' ? 16 : 5);
    mkdirSync('shots', { recursive: true });
    writeFileSync(`shots/sprites-${name}.png`, toPng(frame, 2));
  });
