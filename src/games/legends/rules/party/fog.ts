import type { Point } from '../../../../core/grid.ts';
import { shuffled, stream } from '../../../../core/random.ts';
import { isLair, mapCells, reachable, siteAt } from './map.ts';
import type { PartyState } from './state.ts';

/** A few cells under fog may fit together in only one way, which a shuffle is not sure to find. */
const MOST_SHUFFLES = 50;

/** Deals the cells and sites under the fog out again, so that all open cells still connect, and orders the events anew. */
export function redrawFog(state: PartyState, seed: string): void {
  const { size, known, at: start } = state;
  const random = stream(seed, 'fog');
  const indexOf = ({ x, y }: Point): number => y * size + x;
  const hidden = mapCells(size).filter((at) => known[indexOf(at)] === 'fog' && !isLair(state, at));
  const contents = hidden.map((at) => ({ cell: state.cells[indexOf(at)]!, id: siteAt(state, at) }));
  const open = state.cells.filter((cell) => cell !== 'inaccessible').length;
  state.order = stream(seed, 'order');
  for (let shuffles = 0; shuffles < MOST_SHUFFLES; shuffles++) {
    const [dealt, cells] = [shuffled(random, contents), [...state.cells]];
    for (const [nth, at] of hidden.entries()) cells[indexOf(at)] = dealt[nth]!.cell;
    if (reachable({ size, cells }, start).length < open) continue;
    const seen = state.sites.filter(({ at }) => known[indexOf(at)] !== 'fog');
    state.sites = [...seen, ...dealt.flatMap(({ id }, nth) => (id ? { id, at: hidden[nth]! } : []))];
    state.cells = cells;
    return;
  }
}
