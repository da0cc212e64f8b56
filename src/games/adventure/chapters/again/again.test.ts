import { expect, test } from 'vitest';
import { playOn, practice } from '../../../../../test/adventure/bouts.ts';
import { field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { DIRECTIONS, ahead, samePoint } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { weapon } from '../../testing/scenario.ts';
import { WRITINGS } from './writing.ts';

/** A hero who has won, and stands in one of two halos. */
function winner() {
  const game = fight(field('H@H'), {
    level: 20,
    letters: 'AXE',
    worn: [weapon('Sword')],
    items: { coin: 50, 'gold-key': 1 },
  });
  Object.assign(game.hero.deeds, { 'beat:whole-alphabet': 1, 'read:ending': 1 });
  return game.walk('west').walk('east', 2).interact();
}

const labels = (game) => game.view().dialog.options.map(({ label }) => label);

test('a halo offers a second journey only to a winner, and asks first', () => {
  const game = winner();
  const { seed } = game.world.saga;
  expect(game.choose('second-journey', 'cancel').world.saga.seed).toBe(seed);
  expect(labels(game)).toContain('Begin a second journey');
  game.hero.deeds['beat:whole-alphabet'] = 0;
  expect(labels(game)).not.toContain('Begin a second journey');
});

test('it has a new world and the same hero, with every letter and none of the old keys', () => {
  const game = winner();
  const { seed } = game.world.saga;
  const { zone, hero, goal, lostLetters } = game.choose('second-journey', 'confirm').wait().reload().view();
  expect(game.world.saga.seed).not.toBe(seed);
  expect([zone.id, zone.danger > 8, goal.quest, lostLetters.length]).toEqual(['hills', true, 'the-locked-door', 20]);
  expect([hero.stats.level, hero.letters, hero.found.length, hero.purse]).toEqual([20, 'AXE', 26, { coin: 50 }]);
  expect([game.run.outcome, [...game.world.shelved.keys()]]).toEqual(['playing', []]);
});

test('a creature writes a letter under a hero who keeps away, but only on a second journey', () => {
  const outcomes = [undefined, 1].map((journeys) => {
    const game = fight('@~~x', { foe: 'eye', level: 20 });
    Object.assign(game.creatures[0], { mood: 'angry' });
    game.world.saga.journeys = journeys;
    const moves = new Set();
    while (game.tick < seconds(6)) moves.add(game.wait().creatures[0].intent?.move.split('-')[0]);
    return [moves.has('write'), hitsOn(game).length > 0];
  });
  expect([outcomes[0][0], outcomes[1]]).toEqual([false, [true, true]]);
});

test.each(WRITINGS)('$id marks the tile of its foe, and leaves a clear one a step away', (move) => {
  const foe = { x: 5, y: 5 };
  const tiles = move.tiles({ foe }, 'west');
  const isMarked = (at) => tiles.some((tile) => samePoint(tile, at));
  expect([isMarked(foe), DIRECTIONS.every((direction) => isMarked(ahead(foe, direction)))]).toEqual([true, false]);
});

test('a boss signs its fight, but only on a second journey', () => {
  const tags = [undefined, 1].map((journeys) => {
    const game = playOn(practice('champion-hound'), {
      isDone: ({ stage }) => stage.zone.bouts[0].state === 'fighting',
    });
    game.world.saga.journeys = journeys;
    game.hero.safeUntil = seconds(60);
    return game.wait(seconds(7) + 5).stage.zone.bouts[0].threats.some(({ tag }) => tag === 'signature');
  });
  expect(tags).toEqual([false, true]);
});
