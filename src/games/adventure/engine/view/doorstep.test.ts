import { expect, test } from 'vitest';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { Doorstep } from './doorstep.ts';

const NORTH = { type: 'move', direction: 'north' };

/** Holds a key for some ticks, as the page and the terminal do. */
function hold(game, doorstep, order, ticks) {
  for (let tick = 0; tick < ticks; tick++) {
    doorstep.follow(game.view());
    if (!doorstep.bars(order) && order && game.view().hero.isReady) game.send(order);
    game.wait();
  }
}

test('a key that is held through a portal does not lead back through the one two steps on, until it is let go', () => {
  const [game, doorstep] = [inPlace('intro').goTo('from-hills'), new Doorstep()];
  hold(game, doorstep, NORTH, 90);
  expect(game.view().zone.id).toBe('hills');
  expect(game.hero.deeds['enter:hills']).toBe(1);

  hold(game, doorstep, undefined, 1);
  hold(game, doorstep, NORTH, 90);
  const { zone, hero, props } = game.view();
  expect(zone.id).toBe('intro');
  expect(props.find(({ kind }) => kind === 'portal')).toMatchObject({ x: hero.x, y: hero.y - 1 });
});
