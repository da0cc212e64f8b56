import type { Size } from '../../../core/grid.ts';
import type { DrawList } from '../../../glyphs/draw-list.ts';
import { paintCamp, paintMeadow } from './camp.ts';
import { paintForest, paintLake, paintMountains } from './far-shore.ts';
import { paintLogo } from './logo.ts';
import { paintSky, paintTower } from './sky.ts';
import { stageOf } from './stage.ts';

/** A camp by a lake at night, composed for a picture of any shape. `time` is in seconds. */
export function paintNightScenery(list: DrawList, size: Size, time: number): void {
  const stage = stageOf(size);
  paintSky(list, stage, time);
  paintMountains(list, stage);
  paintTower(list, stage, time);
  paintForest(list, stage);
  paintLake(list, stage, time);
  paintMeadow(list, stage, time);
  paintCamp(list, stage, time);
}

export function paintTitle(list: DrawList, size: Size, time: number): void {
  paintNightScenery(list, size, time);
  paintLogo(list, size, time);
}
