// What the tests of the adventure's creatures and combat kit share.
import { Catalog } from '../../src/core/catalog.ts';
import { DIRECTIONS, ahead, samePoint } from '../../src/core/grid.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { scenario } from '../../src/games/adventure/testing/scenario.ts';

/** A foe that stands and takes it. */
const post = { ...CONTENT.breeds.get('eye'), id: 'post', health: 100, sleeps: false, behaviours: [], drops: [] };

/** A scenario in which `T` is a post with 100 health, and `x` is the `foe`. */
export function fight(map, { foe = 'eye', elite = false, content = CONTENT, ...options } = {}) {
  const key = { T: { creature: 'post' }, x: { creature: foe, elite }, ...options.key };
  return scenario(map, {
    class: 'scout',
    ...options,
    key,
    content: {
      ...content,
      breeds: new Catalog('creature', [...content.breeds.all.filter(({ id }) => id !== post.id), post]),
    },
  });
}

/** One row in the middle of open grass. */
export function field(row, margin = 4) {
  const middle = '.'.repeat(margin) + row + '.'.repeat(margin);
  const grass = Array(margin).fill('.'.repeat(middle.length));
  return [...grass, middle, ...grass].join('\n');
}

export const hitsOn = (game, actor = game.hero) =>
  game.eventsOf('hit').flatMap((hit) => (hit.actor === actor.id ? hit.damage : []));
export const conditionsOf = (actor) => actor.conditions.map(({ id }) => id);
export const statsIn = (game) => game.view().hero.stats;
export const activate = (game, direction) => game.do({ type: 'activate', direction });

/** How many of an item lie on the ground, or are held. */
export const supplyOf = (game, item) =>
  game.stage.zone.drops.reduce((sum, { stack }) => sum + (stack.item === item ? stack.count : 0), game.held(item));

/** The shortest walk to a tile that suits. */
export function wayTo(game, suits) {
  const ways = [{ at: game.hero, steps: [] }];
  for (const { at, steps } of ways) {
    if (suits(at)) return steps;
    for (const direction of DIRECTIONS) {
      const next = ahead(at, direction);
      if (game.stage.isFree(next, 'walks') && !ways.some((way) => samePoint(way.at, next)))
        ways.push({ at: next, steps: [...steps, direction] });
    }
  }
  return undefined;
}
