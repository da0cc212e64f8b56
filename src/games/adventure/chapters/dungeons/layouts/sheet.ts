// The floors of main rooms are drawn side by side. A door may be at the middle of any side. Each theme dresses the signs:
//   . floor   # wall   o obstacle   ~ pool   = bridge   ^ hazard   , patch   + inner door   i light   p pot   r reward
import { rowsOf } from '../../../engine/maps/stamp.ts';

const HEIGHT = 9;

export function layoutsOf(sheet: string): string[][] {
  const lines = rowsOf(sheet).map((line) => line.split(' '));
  return lines.flatMap((line, top) =>
    top % HEIGHT === 0 ? line.map((_, column) => lines.slice(top, top + HEIGHT).map((row) => row[column]!)) : [],
  );
}
