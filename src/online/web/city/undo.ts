import { samePoint, type Point } from '../../../core/grid.ts';
import { PIECES } from '../../../games/adventure/chapters/city/rules/pieces.ts';
import type { CityCommand } from '../../../games/adventure/chapters/city/rules/state.ts';
import type { Plot } from '../../../games/adventure/engine/modes/plot.ts';

type Pieces = Plot['pieces'];

/** What is built on a tile of a plot, the floor first. */
export function piecesAt(pieces: Pieces, at: Point): string[] {
  const isRaised = (id: string): number => Number(PIECES.get(id).layer !== 'ground');
  return pieces.flatMap((built) => (samePoint(built, at) ? built.piece : [])).sort((a, b) => isRaised(a) - isRaised(b));
}

/** The commands that make a plot as it was before. `corner` is its top left in the City. */
export function undoing(now: Pieces, before: Pieces, corner: Point): CityCommand[] {
  const spots = [...now, ...before].filter((spot, at, all) => all.findIndex((other) => samePoint(other, spot)) === at);
  return spots.flatMap((spot): CityCommand[] => {
    const tile = { x: corner.x + spot.x, y: corner.y + spot.y };
    const [has, had] = [piecesAt(now, spot), piecesAt(before, spot)];
    // Building replaces a piece of its own layer. Only a piece on a layer that was empty has to be taken down, and a
    // floor comes up only after what stands on it.
    const isFloor = (id: string): boolean => PIECES.get(id).layer === 'ground';
    const added = has.findIndex((id) => !had.some((old) => isFloor(old) === isFloor(id)));
    const kept = added < 0 ? has : has.slice(0, added);
    return [
      ...has.slice(kept.length).map((): CityCommand => ({ type: 'demolish', ...tile })),
      ...had.filter((id) => !kept.includes(id)).map((piece): CityCommand => ({ type: 'build', piece, ...tile })),
    ];
  });
}
