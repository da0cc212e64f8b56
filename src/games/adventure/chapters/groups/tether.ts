import { distance, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { freeTileNear } from '../../engine/bosses/fight.ts';
import type { Trial } from './mark.ts';
import { farFromAll } from './attacks.ts';

/** A line is taut while its ends are this many tiles apart. */
export const TAUT = { least: 3, most: 9 } as const;
/** A boss that has just got up cannot be tripped for this long. */
export const WARY_TICKS = seconds(3.5);
/** How long the line must lie across it. */
export const SNAG_TICKS = seconds(0.5);

/** A line runs from each hero who stands to the next. */
export function linesOf<T>(heroes: readonly T[]): [T, T][] {
  return heroes.slice(1).map((hero, before) => [heroes[before]!, hero]);
}

export function isTaut(a: Point, b: Point): boolean {
  return distance(a, b) >= TAUT.least && distance(a, b) <= TAUT.most;
}

export function crosses(a: Point, b: Point, at: Point): boolean {
  const [across, down] = [b.x - a.x, b.y - a.y];
  const share = ((at.x - a.x) * across + (at.y - a.y) * down) / (across * across + down * down);
  return (
    isTaut(a, b) && share > 0 && share < 1 && distance({ x: a.x + share * across, y: a.y + share * down }, at) < 0.8
  );
}

/** The heroes are roped together, and trip the boss by drawing a taut line across it. */
export const tether: Trial = {
  lay(fight, self) {
    fight.bout.numbers.waryUntil = fight.stage.tick + WARY_TICKS;
    if (fight.bout.numbers.round === 1) return;
    fight.stage.place(self, freeTileNear(fight, farFromAll(fight)));
    fight.stage.cue('blink', self);
  },
  advance({ stage, bout: { numbers }, heroes }, self) {
    const isAcross = stage.tick >= numbers.waryUntil! && linesOf(heroes).some(([a, b]) => crosses(a, b, self));
    numbers.snagged = isAcross ? (numbers.snagged ?? 0) + 1 : 0;
    if (numbers.snagged >= SNAG_TICKS) stage.cue('twang', self);
    return numbers.snagged >= SNAG_TICKS;
  },
};
