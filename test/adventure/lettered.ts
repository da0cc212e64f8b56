// Scenes from the bosses that are made of type, and from the Arena.
import { DIRECTIONS, OPPOSITE, ahead } from '../../src/core/grid.ts';
import { fightOf } from '../../src/games/adventure/engine/bosses/fight.ts';
import { glyphOf, stateOf } from '../../src/games/adventure/engine/creatures/lettered.ts';
import { practice } from './bouts.ts';

export const LETTERED = [
  'fire-alphabet',
  'water-alphabet',
  'earth-alphabet',
  'question-mark',
  'arena',
  'whole-alphabet',
];

export const fightIn = (game) => fightOf(game.stage, game.stage.zone.bouts[0]);
export const boutOf = (game) => game.run.glance().bout;

/** The fight has just begun. Unless `isMortal`, the hero takes no harm, so that the boss can be watched. */
export function begun(boss, { isMortal = false, ...options } = {}) {
  const game = practice(boss, options).walk('north', 7).wait();
  if (!isMortal) game.hero.safeUntil = 1e6;
  return game;
}

export const lettersIn = (game, ...states) =>
  game.creatures.filter((letter) => states.includes(stateOf(letter))).sort((a, b) => a.x - b.x);
export const textOf = (game, ...states) =>
  lettersIn(game, ...states)
    .map(glyphOf)
    .join('');

/** Stands beside a creature, on one side or on any that is free, and strikes it once. */
export function hit(game, creature, side?) {
  const { stage, hero } = game.ready();
  const isFree = (way) => stage.isFree(ahead(creature, way), 'walks') || stage.actorAt(ahead(creature, way)) === hero;
  const from = side ?? DIRECTIONS.find(isFree);
  stage.place(hero, ahead(creature, from));
  return game.attack(OPPOSITE[from]);
}
