import { writeFileSync } from 'node:fs';
import type { Command } from 'commander';
import { oneOf, readSeed } from '../../core/options.ts';
import { MANIFEST } from '../../games/adventure/chapters/index.ts';
import { loadLooks } from '../../games/adventure/chapters/load.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { placeIds, type Place } from '../../games/adventure/engine/maps/place.ts';
import { drawAtlas, textAtlas } from '../../games/adventure/scene/atlas.ts';
import { Gallery } from '../../games/adventure/scene/gallery.ts';
import { DrawList } from '../../glyphs/draw-list.ts';
import { Frame } from '../../glyphs/frame.ts';
import { plot } from '../../glyphs/plotter.ts';
import { toPng } from '../../glyphs/png.ts';
import { example, wholeNumber } from './arguments.ts';
import { printJson } from './output.ts';

interface MapOptions {
  readonly seed: string;
  readonly floor?: number;
  readonly png?: string;
  readonly json?: boolean;
}

/** Floors count only in a dungeon. */
function placeFor(name: string, floor = 1): Place {
  const place = CONTENT.places.get(oneOf('place', name, placeIds(CONTENT)));
  const floors = [place, ...CONTENT.places.all.filter(({ partOf }) => partOf === place.id)];
  if (!place.floor) return place;
  if (floor > floors.length)
    throw new Error(`The ${place.name} has ${floors.length} floors, so there is no floor ${floor}.`);
  return floors[floor - 1]!;
}

async function drawMap(name: string, { seed, floor, png, json }: MapOptions): Promise<void> {
  const place = placeFor(name, floor);
  const start = performance.now();
  const zone = place.generate(readSeed(seed), CONTENT);
  const generationMs = Math.round((performance.now() - start) * 10) / 10;

  if (png !== undefined) {
    const list = new DrawList();
    const { width, height } = drawAtlas(new Gallery(CONTENT, await loadLooks(MANIFEST)), list, zone);
    const frame = new Frame(width, height);
    plot(list, frame);
    try {
      writeFileSync(png, toPng(frame));
    } catch (error) {
      throw new Error(`Cannot write the picture: ${(error as Error).message}.`, { cause: error });
    }
  }
  const rooms = zone.rooms.map(({ id, cell, kind, doors }) => ({
    id,
    ...cell,
    kind,
    doors: doors.map(({ to }) => to),
  }));
  if (json) printJson({ width: zone.width, height: zone.height, generationMs, ...(place.floor && { rooms }) });
  else if (png !== undefined) console.log(`Drew ${place.name}, ${zone.width}×${zone.height} tiles, to ${png}.`);
  else console.log(textAtlas(CONTENT, zone));
}

export function define(command: Command): void {
  command
    .argument('<place>', placeIds(CONTENT).join(', '))
    .option('--seed <seed>', 'any text', 'glyphbound')
    .option('--floor <number>', 'the floor of a dungeon, counted from 1', wholeNumber(1, 99))
    .option('--png <file>', "write a picture with the game's own sprites")
    .option('--json', 'print one JSON value')
    .addHelpText('after', example('map hills --seed abc --png hills.png'))
    .action(drawMap);
}
