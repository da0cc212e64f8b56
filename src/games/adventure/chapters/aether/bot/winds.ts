import { OPPOSITE, ahead, inLine, stepsBetween } from '../../../../../core/grid.ts';
import { isMarked } from '../../../bot/fighting.ts';
import type { Tactic } from '../../../bot/tactic.ts';
import { THROW } from '../../aether/wind.ts';

/** It turns to meet a gust from this far. */
const GUST_NOTICE = 4;

/** Faces a gust that would throw it off the clouds. */
export function bracing(): Tactic {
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

/** It knows no riddle of the oracles, so it tries each answer in turn. */
export function guessing(): Tactic {
  const tried = new Set<string>();
  return {
    answer({ dialog }) {
      if (dialog?.speaker !== 'oracle' || dialog.options.some(({ quest }) => quest)) return undefined;
      const guess = dialog.options.find(({ command }) => command.type === 'choose' && !tried.has(command.option));
      if (guess?.command.type === 'choose') tried.add(guess.command.option);
      return guess?.command;
    },
  };
}
