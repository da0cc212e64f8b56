// What the City's content shares with its mode. Solo play loads this file, and no other of the mode.
import { inBox, type Box, type Point } from '../../../../../core/grid.ts';
import type { Estate } from '../../../engine/modes/mode.ts';
import { PLOT } from '../../../engine/modes/plot.ts';
import { landmark } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { City } from './state.ts';

export const CITY = 'city';
export const LOTS = 64;
export const HOUSE_QUEST = 'four-walls';

/** The landmark in the middle of a lot. */
export const lotMark = (lot: number): string => `lot-${lot}`;

export function boxOf(stage: Stage, lot: number): Box {
  const { x, y } = landmark(stage, lotMark(lot))!;
  return { x: x - (PLOT.width >> 1), y: y - (PLOT.height >> 1), ...PLOT };
}

/** The house whose lot, or the verge around it, holds a tile. */
export function estateAt(city: City, stage: Stage, { x, y }: Point): Estate | undefined {
  return city.state.lots.find((estate, lot) => {
    const box = estate && boxOf(stage, lot);
    return box && inBox({ ...box, height: box.height + 1 }, x, y);
  });
}
