import { ahead, inBox, inLine, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { wants } from '../../../bot/keeping.ts';
import type { Advice, Tactic } from '../../../bot/tactic.ts';
import { kingSteps } from '../shapes.ts';
import { against, type Footwork } from './footwork.ts';

/** A slide shorter than this is not worth the frozen letter. */
const LONG_SLIDE = 4;

/** With nothing to hit, it picks up hearts, and otherwise keeps close to the word. */
function loiter(feet: Footwork): Advice {
  const { hero, drops } = feet.situation.view;
  const loot = drops.filter((drop) => drop.item === 'heart' && wants(feet.situation.content, hero, drop));
  if (loot.length > 0) return feet.walk((at) => loot.some((drop) => stepsBetween(at, drop) === 0));
  const { word = [] } = feet.bout.points;
  return word.length > 0 ? feet.walk((at) => word.some((slot) => stepsBetween(at, slot) <= 2)) : 'wait';
}

function press(feet: Footwork, suits?: (from: Point, foe: Point) => boolean): Advice {
  const { targets = [] } = feet.bout.points;
  return targets.length > 0 ? feet.hunt(targets, suits) : loiter(feet);
}

export const editing = (): Tactic => against('fire-alphabet', press);

/** Hits a frozen letter toward a far wall, or into its neighbour. */
export const curling = (): Tactic =>
  against('water-alphabet', (feet) =>
    press(feet, (from, letter) => {
      const { x, y } = ahead(letter, inLine(from, letter)!, LONG_SLIDE);
      return inBox(feet.bout.box, x, y);
    }),
  );

/** Waits for the full stop where it will crack two letters. */
export const luring = (): Tactic =>
  against('earth-alphabet', (feet) => {
    const { word = [] } = feet.bout.points;
    if (!feet.bout.numbers.over) return press(feet);
    return feet.walk((at) => word.filter((slot) => kingSteps(at, slot) <= 1).length > 1);
  });

/** Beats the white letter, or runs it down when it is one of the hero's own. */
export const spelling = (): Tactic =>
  against('whole-alphabet', (feet) => {
    const [letter] = feet.bout.points.targets ?? [];
    if (!letter) return 'wait';
    return feet.bout.numbers.chasing ? feet.walk((at) => stepsBetween(at, letter) <= 1) : feet.hunt([letter]);
  });
