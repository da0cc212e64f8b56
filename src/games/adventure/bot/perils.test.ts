import { expect, test } from 'vitest';
import { inDungeon } from '../../../../test/adventure/dungeon-staging.ts';
import { seconds } from '../../../core/time.ts';
import { tilesIn } from '../engine/bosses/arena.ts';
import { alter } from '../engine/terrain/change.ts';
import { Walker } from './walker.ts';

/** In a fight in a bare room of the Barrow, 6 tiles west of its only foe, who keeps still. Halfway lies a line of spikes. */
function beforeSpikes({ hasGap }) {
  const game = inDungeon('barrow-2').enter('main');
  const { stage } = game;
  const { box } = game.room();
  const [foe, ...others] = game.foes;
  game.room().creatures = [];
  game.slay(others);
  foe.readyAt = 1e9;
  const inside = { x: box.x + 1, y: box.y + 1, width: box.width - 2, height: box.height - 2 };
  const start = { x: inside.x, y: inside.y + 1 };
  for (const at of tilesIn(inside)) {
    const isSpiked = at.x === start.x + 3 && !(hasGap && at.y === inside.y + inside.height - 1);
    alter(stage, at, 'ground', isSpiked ? 'spike-trap' : 'barrow-floor');
    alter(stage, at, 'scenery', 'none');
  }
  stage.place(foe, { x: start.x + 6, y: start.y });
  game.stand(start).wait();

  const [said, trodden] = [[], new Set()];
  const walker = new Walker((reason) => said.push(reason));
  const walk = () => {
    for (let tick = 0; tick < seconds(8); tick++) {
      const order = game.view().hero.isReady && walker.next(stage.content, game.view());
      if (order) game.run.send(order);
      trodden.add(stage.groundAt(game.wait().hero).id);
    }
  };
  return { game, walker, start, said, trodden, walk };
}

test('a walk to the goal goes the long way round armed spikes', () => {
  const { game, walker, start, trodden, walk } = beforeSpikes({ hasGap: true });
  walker.followPointer(game.view());
  walk();
  expect(game.hero.x).toBeGreaterThan(start.x + 3);
  expect([...trodden]).toEqual(['barrow-floor']);
});

test('a walk to the goal stops before spikes that there is no way round, and says why', () => {
  const { game, walker, start, said, walk } = beforeSpikes({ hasGap: false });
  walker.followPointer(game.view());
  walk();
  expect(game.hero.x).toBe(start.x + 2);
  expect(said).toEqual(['You stop short of a spike trap.']);
});

test.each([1, 7, 13, 19])('a walk to a tile beyond spikes that rise in %i ticks waits for them', (ticks) => {
  const { game, walker, start, walk } = beforeSpikes({ hasGap: false });
  const { health } = game.stand({ x: start.x + 2, y: start.y }).hero;
  game.until(() => game.view().warnings[0]?.ticksLeft === ticks);
  walker.goTo(game.view(), { x: start.x + 4, y: start.y + 2 });
  walk();
  expect(game.hero).toMatchObject({ x: start.x + 4, y: start.y + 2, health });
});
