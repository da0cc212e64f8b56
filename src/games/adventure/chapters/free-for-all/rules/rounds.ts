// The worlds of a Free for all, and the time that each has left.
import type { Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';

export const MUSTER = 'last-camp';
export const MOST_CONTENDERS = 32;
export const FIRST_CHEST = 'first-arms';

export interface Circle extends Readonly<Point> {
  readonly radius: number;
}

/** A new ring is drawn, and after the warning the Void closes in on it. */
export interface Closing {
  readonly warning: number;
  readonly ticks: number;
  /** Of the radius that the world began with. */
  readonly share: number;
}

export interface Round {
  readonly place: string;
  /** With every seat taken. */
  readonly radius: number;
  readonly truce: number;
  /** The time until the first ring is drawn. */
  readonly calm: number;
  readonly closings: readonly Closing[];
}

const closing = (warning: number, closes: number, share: number): Closing => ({
  warning: seconds(warning),
  ticks: seconds(closes),
  share,
});

function round(place: string, radius: number, truce: number, calm: number, ...closings: Closing[]): Round {
  return { place, radius, truce: seconds(truce), calm: seconds(calm), closings };
}

export const ROUNDS: readonly Round[] = [
  round('last-hills', 54, 30, 60, closing(25, 35, 0.65), closing(25, 30, 0.4)),
  round('last-desert', 38, 8, 45, closing(20, 30, 0.65), closing(20, 25, 0.4)),
  round('last-jungle', 27, 8, 40, closing(20, 25, 0.65), closing(20, 20, 0.4)),
  round('last-floe', 18, 8, 30, closing(15, 25, 0.6), closing(15, 40, 0)),
];

/** Between the end of a world's last closing and the next world. */
export const PARTING_TICKS = seconds(8);

const SHORE = 3;

/** The circle that a round's map is made to fill. */
export function extentOf({ radius }: Round): Circle {
  return { x: radius + SHORE, y: radius + SHORE, radius };
}

/** Fewer heroes get less of it, so that they still meet. */
export function startOf(round: Round, heroes: number): Circle {
  const share = 0.45 + 0.55 * Math.sqrt(heroes / MOST_CONTENDERS);
  return { ...extentOf(round), radius: Math.round(round.radius * share) };
}
