import { expect, test } from 'vitest';
import { inPlace } from '../../../../test/adventure/staging.ts';
import { DrawList } from '../../../glyphs/draw-list.ts';
import { Frame } from '../../../glyphs/frame.ts';
import { plot } from '../../../glyphs/plotter.ts';
import { adventurer } from '../chapters/players.ts';
import { GALLERY } from '../testing/gallery.ts';
import { GROUND_RATE, drawGround } from './draw-ground.ts';
import { drawSceneryRow } from './draw-scenery.ts';
import { KeptTerrain } from './kept-terrain.ts';
import { Shot, tilesOf } from './shot.ts';
import { TILE_HEIGHT, TILE_WIDTH } from './tile.ts';

const SIZE = { width: 300, height: 200 };

test.each(['ocean', 'jungle', 'barrow'])(
  'a walk in the %s looks as if the terrain were drawn for each picture',
  (place) => {
    const [game, bot, kept, layers] = [inPlace(place), adventurer(), new KeptTerrain(), new Set()];
    for (let picture = 0; picture < 240; picture++) {
      const command = picture % 2 === 0 && bot.act(game.run.glance());
      if (command) game.send(command);
      game.run.tick(picture % 2);
      const view = game.run.glance();
      const origin = { x: 150 - view.hero.x * TILE_WIDTH + (picture % 40), y: 100 - view.hero.y * TILE_HEIGHT };
      const time = picture / 60;
      const anew = { drawGround, drawRow: (shot, y) => drawSceneryRow(shot, y, []) };
      const [fresh, moved] = [Math.floor(time * GROUND_RATE) / GROUND_RATE, time].map((at, isKept) => {
        const [list, frame] = [new DrawList(), new Frame(SIZE.width, SIZE.height)];
        const shot = new Shot(GALLERY, list, SIZE, origin, tilesOf(view), at);
        const terrain = isKept ? kept.of(shot, view, []) : anew;
        terrain.drawGround(shot);
        for (let y = shot.top; y <= shot.bottom; y++) terrain.drawRow(shot, y);
        plot(list, frame);
        return { list, pixels: Buffer.from(frame.pixels) };
      });
      expect(moved.pixels.equals(fresh.pixels), `picture ${picture}`).toBe(true);
      layers.add(moved.list.subjects[0]);
    }
    expect(layers.size).toBeLessThan(80);
  },
);
