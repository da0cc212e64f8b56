import { TICKS_PER_SECOND } from '../../../../core/time.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import { PLAIN, buildView, type Lens } from '../view/build-view.ts';
import type { AdventureView, MapView } from '../view/view.ts';
import type { Match, Phase } from './match.ts';
import type { Ending, Report, Seat } from './mode.ts';

/** Who plays a hero. It says nothing of where they are. */
export interface SeatView extends Pick<Seat, 'kind' | 'team' | 'isAway'> {
  /** The hero's id. */
  readonly id: number;
  readonly name: string;
  readonly class: string;
}

export interface ModeView<Detail = unknown> extends Omit<Report<Detail>, 'overrides' | 'recast'> {
  readonly id: string;
  readonly phase: Phase;
  readonly seats: readonly SeatView[];
  /** The hero whose player may start the match and call bots. */
  readonly host?: number;
  readonly ending?: Ending;
  /** All that this hero has been awarded in this match. */
  readonly prizes: readonly Stack[];
  readonly boundFor?: Seat['boundFor'];
}

export interface MatchView<Detail = unknown> extends AdventureView {
  readonly mode: ModeView<Detail>;
  /** When the hero can next act, in hundredths of a tick. Prediction starts from here. */
  readonly readyAt: number;
}

export function seatsOf(match: Match): SeatView[] {
  return Array.from(match.seats.values(), ({ hero, kind, team, isAway }) => ({
    id: hero.id,
    name: hero.name,
    class: hero.class,
    kind,
    team,
    isAway,
  }));
}

/** It shares objects with the world, so read it before the next change. `seats` is the same for all, and may be passed in. */
export function viewOf(match: Match, seat: Seat, seats: readonly SeatView[] = seatsOf(match)): MatchView {
  return reportedView(match, seat, seats, PLAIN).view;
}

/** The view, with the way in which its mode shows actors. */
export function reportedView(
  match: Match,
  seat: Seat,
  seats: readonly SeatView[],
  lens: Lens,
): { view: MatchView; recast: Report['recast'] } {
  const { hero, key, boundFor } = seat;
  const view = buildView(match.world.stageOf(hero), hero, lens);
  const { overrides, recast, countdown, standings, detail } = match.mode.report(match, seat, view);
  const prizes = match.awards.flatMap((award) => (award.key === key ? award.stacks : []));
  const { phase, ending, host } = match;
  const mode = {
    id: match.mode.id,
    phase,
    seats,
    host: host?.hero.id,
    ending,
    prizes,
    boundFor,
    countdown,
    standings,
    detail,
  };
  const whole = Object.assign(view, overrides, {
    actors: recast?.(view.actors) ?? view.actors,
    ending: view.ending && { ...view.ending, figures: view.ending.figures.filter(({ name }) => name !== 'Seed') },
    map: view.map && chartOf(hero, view.map, view.tick),
    mode,
    readyAt: hero.readyAt,
  });
  return { view: whole, recast };
}

const charts = new WeakMap<Hero, { readonly key: string; readonly map: MapView }>();

/** An open map is charted anew only once a second. It is frozen, so that a delta need not look through it. */
function chartOf(hero: Hero, map: MapView, tick: number): MapView {
  const key = `${hero.zone} ${Math.floor(tick / TICKS_PER_SECOND)}`;
  if (charts.get(hero)?.key !== key) charts.set(hero, { key, map: Object.freeze(charted(map)) });
  return charts.get(hero)!.map;
}

/** Alone, the page is trusted to draw only what has been seen. Online, the rest is never sent. */
function charted(map: MapView): MapView {
  const [ground, scenery] = [new Uint8Array(map.ground.length), new Uint8Array(map.scenery.length)];
  map.seen.forEach((bits, byte) => {
    for (let tile = byte * 8; bits > 0; bits >>= 1, tile++) {
      if ((bits & 1) === 0) continue;
      ground[tile] = map.ground[tile]!;
      scenery[tile] = map.scenery[tile]!;
    }
  });
  return { ...map, ground, scenery, seen: map.seen.slice() };
}
