import { describe, expect, test } from 'vitest';
import { DIRECTIONS, ahead } from '../../../../../core/grid.ts';
import { bears } from '../../../engine/terrain/footing.ts';
import { CONTENT } from '../../whole.ts';
import { THEMES } from '../themes.ts';
import { SHARED_LAYOUTS } from './shared.ts';

const OWN = THEMES.flatMap(({ layouts }) => layouts.own);
const LAYOUTS = [...SHARED_LAYOUTS, ...OWN];

const THRESHOLDS = [
  { x: 6, y: 0 },
  { x: 12, y: 4 },
  { x: 6, y: 8 },
  { x: 0, y: 4 },
];
const nameOf = ({ x, y }) => `${x},${y}`;

test('there are over 120 layouts of 13 by 9, no two alike even when mirrored', () => {
  const mirrorsOf = (rows) =>
    [rows, rows.toReversed()].flatMap((all) => [all.join(), all.map((row) => [...row].reverse().join('')).join()]);
  expect(new Set(LAYOUTS.map((rows) => mirrorsOf(rows).sort()[0])).size).toBe(LAYOUTS.length);
  expect(LAYOUTS.length).toBeGreaterThan(120);
  expect(OWN.length).toBeGreaterThanOrEqual(LAYOUTS.length / 3);
  expect(LAYOUTS.filter((rows) => rows.length !== 9 || rows.some((row) => row.length !== 13))).toEqual([]);
  expect(LAYOUTS.filter((rows) => rows.join('').split('r').length !== 3)).toEqual([]);
});

describe.each(THEMES.map((theme) => [theme.id, theme]))('dressed as the %s', (_id, theme) => {
  /** Where a hero can come to rest, on foot and sliding, with the rewards standing or not. */
  function stopsFrom(rows, from, hasRewards) {
    const markAt = ({ x, y }) => theme.dressing[rows[y]?.[x]] ?? {};
    const groundAt = (at) => CONTENT.grounds.get(markAt(at).ground ?? theme.floor);
    const isOpen = (at) =>
      !(hasRewards ? '#r' : '#').includes(rows[at.y]?.[at.x] ?? '#') &&
      bears('wades', groundAt(at), CONTENT.scenery.get(markAt(at).scenery ?? 'none'));
    const stops = new Map(isOpen(from) ? [[nameOf(from), from]] : []);
    for (const start of stops.values()) {
      for (const direction of DIRECTIONS.filter((way) => isOpen(ahead(start, way)))) {
        let at = ahead(start, direction);
        while (groundAt(at).slippery && isOpen(ahead(at, direction))) at = ahead(at, direction);
        stops.set(nameOf(at), at);
      }
    }
    return stops;
  }
  const tilesOf = (rows, signs) =>
    rows.flatMap((row, y) => [...row].flatMap((sign, x) => (signs.includes(sign) ? { x, y } : [])));

  test('each door leads to every other, to all of the floor, and to both rewards', () => {
    const isSound = (rows) =>
      THRESHOLDS.every((from) => {
        const [before, after] = [false, true].map((hasRewards) => stopsFrom(rows, from, hasRewards));
        return (
          tilesOf(rows, '.').every((at) => before.has(nameOf(at)) && after.has(nameOf(at))) &&
          THRESHOLDS.every((at) => rows[at.y][at.x] !== 'p' && after.has(nameOf(at))) &&
          tilesOf(rows, 'r').every((at) => DIRECTIONS.some((side) => after.has(nameOf(ahead(at, side)))))
        );
      });
    const unsound = [...SHARED_LAYOUTS, ...theme.layouts.own].filter((rows) => !isSound(rows));
    expect(unsound.map((rows) => `\n${rows.join('\n')}`)).toEqual([]);
  });

  test('each of its own layouts has its hazard in at least three places, and floor enough for a pack', () => {
    const hazards = theme.hazard ? '^' : '^,';
    const isFit = (rows) => tilesOf(rows, hazards).length >= 3 && tilesOf(rows, '.').length >= 14;
    expect(theme.layouts.own.filter((rows) => !isFit(rows))).toEqual([]);
  });
});
