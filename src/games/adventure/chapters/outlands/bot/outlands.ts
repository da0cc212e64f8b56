import { THROW } from '../../aether/wind.ts';
import { colourOfGround } from '../../rainbow/colours.ts';
import { DIRECTIONS, OPPOSITE, ahead, inLine, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { foesOf, isMarked, strike } from '../../../bot/fighting.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Situation, Tactic } from '../../../bot/tactic.ts';

// What the Aether, the Rainbow and the Void each ask of a player.

/** It turns to meet a gust from this far. */
const GUST_NOTICE = 4;

/** Faces a gust that would throw it off the clouds. */
function bracing(): Tactic {
  return {
    urgent({ view, chart }) {
      const { hero } = view;
      const gust = view.effects.find(
        (effect) =>
          effect.kind === 'gust' &&
          inLine(effect, hero) === effect.direction &&
          stepsBetween(effect, hero) <= GUST_NOTICE,
      );
      if (!gust || isMarked(view, hero)) return undefined;
      const landing = Array.from({ length: THROW + 1 }, (_, tiles) => ahead(hero, gust.direction, tiles));
      if (landing.every((at) => chart.groundAt(at).footing === 'land')) return undefined;
      const upwind = OPPOSITE[gust.direction];
      return hero.facing === upwind ? 'wait' : { type: 'attack', direction: upwind };
    },
  };
}

function isVacant({ view, chart }: Situation, at: Point): boolean {
  return chart.isOpen(at) && !isMarked(view, at) && !view.actors.some((actor) => samePoint(actor, at));
}

/** It goes no farther than this for another colour, and waits no longer for a foe to follow. */
const BORDER_STEPS = 4;
const LURING = seconds(4);

/** Draws a foe of its own colour over a border. */
function clashing(): Tactic {
  const patience = new Patience(LURING);
  return {
    before(situation) {
      const { view, chart } = situation;
      if (view.zone.id !== 'rainbow' || view.bout) return undefined;
      const { hero } = view;
      const foe = foesOf(view).find((other) => other.mood === 'angry' && stepsBetween(other, hero) <= 5);
      if (foe?.guise === undefined || patience.isSpent(view, foe.id)) return undefined;
      const isWarded = (at: Point): boolean => colourOfGround(chart.groundAt(at).id) === foe.guise;
      if (!isWarded(hero) && (stepsBetween(foe, hero) <= 1 || !isWarded(foe))) return undefined;
      patience.begin(view, foe.id);
      if (!isWarded(hero)) return strike(view, chart) ?? 'wait';
      const path = chart.route(
        hero,
        (at) => !isWarded(at) && isVacant(situation, at),
        () => 0,
        undefined,
        60,
      );
      return path && path.length <= BORDER_STEPS ? { path } : undefined;
    },
  };
}

/** It leaves fading ground after standing on it this long. */
const LINGERING = seconds(0.8);

/** After this long on the same few tiles it has rubbed out its own way, and takes the fall. */
const CORNERED = seconds(8);

/** Keeps off what has vanished, and does not linger on what fades. */
function treading(): Tactic {
  let stand = { x: -1, y: -1, since: 0 };
  let corner = stand;
  return {
    urgent(situation) {
      const { view, chart } = situation;
      const { hero, tick, goal } = view;
      const isFading = chart.groundAt(hero).mends;
      const isAfloat = isFading ?? chart.groundAt(hero).id === 'grid';
      if (!isAfloat || stepsBetween(corner, hero) > 1) corner = { x: hero.x, y: hero.y, since: tick };
      if (!isFading) return undefined;
      if (tick - corner.since > CORNERED) return 'wait';
      if (!samePoint(stand, hero)) stand = { x: hero.x, y: hero.y, since: tick };
      if (tick - stand.since < LINGERING) return undefined;
      const aim = foesOf(view).find((foe) => stepsBetween(foe, hero) <= 4) ?? goal.target ?? hero;
      const cost = (at: Point): number => stepsBetween(at, aim) + (chart.groundAt(at).mends ? 9 : 0);
      const [next] = DIRECTIONS.map((direction) => ahead(hero, direction))
        .filter((at) => isVacant(situation, at))
        .sort((a, b) => cost(a) - cost(b));
      return next && { path: [next] };
    },
  };
}

/** It knows no riddle of the oracles, so it tries each answer in turn. */
function guessing(): Tactic {
  const tried = new Set<string>();
  return {
    answer({ dialog }) {
      if (dialog?.speaker !== 'oracle' || dialog.options.some(({ quest }) => quest)) return undefined;
      const guess = dialog.options.find(({ label, command }) => command.type === 'choose' && !tried.has(label));
      if (guess) tried.add(guess.label);
      return guess?.command;
    },
  };
}

export const OUTLAND_TACTICS: readonly (() => Tactic)[] = [bracing, clashing, treading, guessing];
