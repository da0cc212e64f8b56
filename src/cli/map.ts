import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { CONTENT } from '../adventure/content/content.ts';
import { placeIds } from '../adventure/worlds/place.ts';
import { oneOf, readSeed } from '../core/options.ts';
import { DrawList } from '../glyphs/draw-list.ts';
import { Frame } from '../glyphs/frame.ts';
import { plot } from '../glyphs/plotter.ts';
import { toPng } from '../glyphs/png.ts';
import { drawAtlas, textAtlas } from '../scenes/adventure/atlas.ts';
import { example, wholeNumber } from './arguments.ts';
import { printJson } from './output.ts';

function drawMap(name: string, { seed, png, json }: { seed: string; png?: string; json?: boolean }): void {
  const place = CONTENT.places.get(oneOf('place', name, placeIds(CONTENT)));
  const start = performance.now();
  const zone = place.generate(readSeed(seed), CONTENT);
  const generationMs = Math.round((performance.now() - start) * 10) / 10;

  if (png !== undefined) {
    const list = new DrawList();
    const { width, height } = drawAtlas(list, zone);
    const frame = new Frame(width, height);
    plot(list, frame);
    try {
      writeFileSync(png, toPng(frame));
    } catch (error) {
      throw new Error(`Cannot write the picture: ${(error as Error).message}.`, { cause: error });
    }
  }
  if (json) printJson({ width: zone.width, height: zone.height, generationMs });
  else if (png !== undefined) console.log(`Drew ${place.name}, ${zone.width}×${zone.height} tiles, to ${png}.`);
  else console.log(textAtlas(zone));
}

export function addMap(program: Command): void {
  program
    .command('map')
    .description('draw a generated place, as text or as a picture')
    .argument('<place>', placeIds(CONTENT).join(', '))
    .option('--seed <seed>', 'any text', 'glyphbound')
    .option('--floor <number>', 'the floor of a dungeon, counted from 1', wholeNumber(1, 99))
    .option('--png <file>', "write a picture with the game's own sprites")
    .option('--json', 'print one JSON value')
    .addHelpText('after', example('map hills --seed abc --png hills.png'))
    .action(drawMap);
}
