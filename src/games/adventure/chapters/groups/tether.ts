import { distance, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { freeTileNear } from '../../engine/bosses/fight.ts';
import { field, memory } from '../../engine/bosses/memory.ts';
import { farFromAll } from './attacks.ts';
import { roundOf, type Trial } from './mark.ts';

/** Until when it cannot be tripped, and for how many ticks a line has lain across it. */
const ropeOf = memory({ waryUntil: field.number, snagged: field.number });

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
  memory: ropeOf,
  lay(fight, self) {
    ropeOf(fight).waryUntil = fight.stage.tick + WARY_TICKS;
    if (roundOf(fight).round === 1) return;
    fight.stage.place(self, freeTileNear(fight, farFromAll(fight)));
    fight.stage.cue('blink', self);
  },
  advance(fight, self) {
    const { stage, heroes } = fight;
    const isAcross = stage.tick >= ropeOf(fight).waryUntil && linesOf(heroes).some(([a, b]) => crosses(a, b, self));
    ropeOf(fight).snagged = isAcross ? ropeOf(fight).snagged + 1 : 0;
    if (ropeOf(fight).snagged >= SNAG_TICKS) stage.cue('twang', self);
    return ropeOf(fight).snagged >= SNAG_TICKS;
  },
};
