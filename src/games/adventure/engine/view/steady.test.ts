import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { begun, playOn } from '../../../../../test/online/contests.ts';
import { buildView } from './build-view.ts';

const bots = (count) => Array(count).fill('bot');

test.each(['casual', 'groups', 'free-for-all', 'tribes'])('in %s, a view that is kept is never out of date', (mode) => {
  const { match, seats } = begun(mode, bots(4));
  const { world } = match;
  const revisions = new Set();
  const watch = () => {
    const { hero } = seats[world.saga.tick % seats.length];
    const kept = buildView(world.stageOf(hero), hero);
    world.isShared = false;
    deepStrictEqual(kept, buildView(world.stageOf(hero), hero));
    world.isShared = true;
    revisions.add(hero.revision);
  };
  playOn(match, seats, { minutes: 1, watch });
  expect(revisions.size).toBeGreaterThan(3);
});

test('what has not changed is the same object for everyone, and what has is not', () => {
  const { seats, view, play, wait } = begun('casual', ['member', 'member']);
  const [ash, wren] = seats;
  const ashFor = (seat) => view(seat).actors.find(({ id }) => id === ash.hero.id);
  const before = { actor: ashFor(ash), bag: view(ash).hero.bag };
  wait(1);
  expect(ashFor(wren)).toBe(before.actor);
  expect(view(ash).hero.bag).toBe(before.bag);

  play(ash, { type: 'drop', index: 0 });
  expect([view(ash).hero.bag, before.bag.length]).toEqual([ash.hero.bag, ash.hero.bag.length + 1]);
  ash.hero.health /= 2;
  expect([ashFor(wren).health, before.actor.health]).toEqual([0.5, 1]);
});
