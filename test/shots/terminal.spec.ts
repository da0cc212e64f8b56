import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { DrawList } from '../../src/glyphs/draw-list.ts';
import { isGlyph } from '../../src/glyphs/font.ts';
import { Frame } from '../../src/glyphs/frame.ts';
import { plot } from '../../src/glyphs/plotter.ts';
import { toPng } from '../../src/glyphs/png.ts';
import { playInTerminal, scratchFolder } from '../terminal/terminal.ts';

const VGA_OF = [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15];

/** What the emulator shows, in the game's own font. */
function shoot({ screen }, name) {
  const list = new DrawList();
  const frame = new Frame(9 * screen.cols, 16 * screen.rows);
  for (let y = 0; y < screen.rows; y++) {
    for (let x = 0; x < screen.cols; x++) {
      const cell = screen.buffer.active.getLine(y).getCell(x);
      const glyph = cell.getChars().trim() || ' ';
      expect(isGlyph(glyph) || glyph === ' ', `${glyph} is not of code page 437`).toBe(true);
      list.fill(9 * x, 16 * y, 9, 16, VGA_OF[cell.getBgColor()] ?? 0);
      list.text(glyph, 9 * x, 16 * y, VGA_OF[cell.getFgColor()] ?? 7);
    }
  }
  plot(list, frame);
  mkdirSync('shots', { recursive: true });
  writeFileSync(`shots/terminal-${name}.png`, toPng(frame));
}

const SCENES = [
  ['intro', ['adventure'], 'Follow', ''],
  ['hills', ['adventure', '--place', 'hills'], 'Lv', '', { columns: 120, rows: 36 }],
  ['bag', ['adventure', '--place', 'hills'], 'Lv', 'i'],
  ['cards', ['cards'], 'augment', '112'],
  ['party', ['party'], 'Hint', ''],
  ['valor', ['valor'], 'Hint', 'wwwww'],
];

for (const [name, args, ready, keys, size] of SCENES) {
  test(`${name} in the terminal`, async () => {
    const terminal = playInTerminal([...args, '--seed', 'picture', '--data', scratchFolder()], size);
    await terminal.sees(ready);
    terminal.press(keys);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    shoot(terminal, name);
    await terminal.quit();
  });
}
