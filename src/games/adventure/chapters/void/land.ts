import { distance, grown, stepsBetween, type Point } from '../../../../core/grid.ts';
import { hashPoint } from '../../../../core/hash.ts';
import { between, happens, stream } from '../../../../core/random.ts';
import type { Content } from '../../engine/content/content.ts';
import { tableOf } from '../../engine/maps/country.ts';
import { Draft } from '../../engine/maps/draft.ts';
import { smoothField } from '../../engine/maps/noise.ts';
import { decorate, layOut, raiseSite, roomOf, strew } from '../../engine/maps/outland.ts';
import { boxAround } from '../../engine/maps/stamp.ts';
import type { Zone } from '../../engine/state/zone.ts';
import { planSanctum } from '../outlands/sanctum.ts';
import { LOCKS } from './locks.ts';
import { LAST_PAGE, VOID_PLAN } from './sites.ts';

// Inked islands, joined by ragged causeways that are only pencilled in.

const PLOT = 31;
const MARGIN = 26;
const SIDE = 3 * PLOT + 2 * MARGIN;
/** A causeway has an inked resting place after so many steps. */
const REST_EVERY = 13;

const LITTER = new Map([
  ['nothing', tableOf({ 'stray-glyph': 70 })],
  ['grid', tableOf({ 'torn-tree': 40, 'torn-rock': 25, 'void-vein': 8 })],
]);

export function generateVoid(seed: string, content: Content): Zone {
  const draft = new Draft(content, 'void', SIDE, SIDE);
  const random = stream(seed, 'void layout');
  const [width, salt] = [smoothField(random, 10), between(random, 0, 1 << 30)];
  const middle = (plot: number): number => MARGIN + PLOT * plot + between(random, -3, 3);
  const { sites, stops, sanctum, links } = layOut(VOID_PLAN, random, ({ x, y }) => ({ x: middle(x), y: middle(y) }));
  const vaults = [...LOCKS, LAST_PAGE].map(
    (vault, at) => [planSanctum(draft, vault, random), stops[at] ?? sanctum] as const,
  );
  const pencil = (x: number, y: number): void => {
    if (draft.groundAt(x, y).id !== 'firm-grid') draft.paint(x, y, 'grid');
  };
  /** Whole near its middle, and ever more frayed beyond. */
  const sketch = (centre: Point, radius: number): void =>
    draft.each(boxAround({ width: 15, height: 15 }, centre), (x, y) => {
      const fray = (hashPoint(x, y, salt) % 100) / 100;
      if (distance({ x, y }, centre) <= Math.max(1.5, radius + 3 * fray * fray * fray - fray)) pencil(x, y);
    });

  draft.zone.ground.fill(content.grounds.indexOf('nothing'));
  for (const [from, to] of links) {
    for (let at = { ...from }, steps = 0; stepsBetween(at, to) > 0; steps++) {
      if (happens(random, Math.abs(to.x - at.x) / stepsBetween(at, to))) at.x += Math.sign(to.x - at.x);
      else at.y += Math.sign(to.y - at.y);
      sketch(at, 3 + 1.4 * width(at.x, at.y));
      if (steps % REST_EVERY === 0)
        draft.each(boxAround({ width: 3, height: 3 }, at), (x, y) => draft.paint(x, y, 'firm-grid'));
    }
  }
  for (const room of [
    ...vaults.map(([plan, centre]) => roomOf(plan, centre)),
    ...sites.map(([{ stamp }, centre]) => roomOf(stamp, centre)),
  ]) {
    draft.each(grown(room, 2), (x, y) => hashPoint(x, y, salt) % 4 > 0 && pencil(x, y));
    draft.each(room, (x, y) => draft.paint(x, y, 'firm-grid'));
  }
  for (const [site, centre] of sites) raiseSite(draft, site, centre);
  for (const [plan, centre] of vaults) plan.lay(centre);
  draft.each({ x: 0, y: 0, width: SIDE, height: SIDE }, (x, y) =>
    decorate(draft, { x, y }, LITTER.get(draft.groundAt(x, y).id)?.[hashPoint(y, x, salt) % 1000]),
  );
  strew(draft, stream(seed, 'void life'), VOID_PLAN.finds, 8);
  return draft.zone;
}
