// Draws the icons of the installed game. Run it with `npx tsx scripts/icons.ts` after changing the Knight.
import { writeFileSync } from 'node:fs';
import { DrawList } from '../src/glyphs/draw-list.ts';
import { Frame } from '../src/glyphs/frame.ts';
import { BLUE } from '../src/glyphs/palette.ts';
import { plot } from '../src/glyphs/plotter.ts';
import { toPng } from '../src/glyphs/png.ts';
import { outfitted } from '../src/games/adventure/scene/sprites/heroes.ts';

const SIDE = 32;
const sprite = outfitted('knight', { shield: { material: 'fire' } });
const { x, y, width, height } = sprite.raster.bounds;
const [list, frame] = [new DrawList(), new Frame(SIDE, SIDE)];
list.sprite(sprite, ((SIDE - width) >> 1) - x, ((SIDE - height) >> 1) - y);
plot(list, frame, BLUE);
for (const side of [192, 512])
  writeFileSync(new URL(`../src/apps/web/public/icon-${side}.png`, import.meta.url), toPng(frame, side / SIDE));
