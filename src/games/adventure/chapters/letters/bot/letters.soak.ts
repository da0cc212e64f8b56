import { expect, test } from 'vitest';
import { CLASSES, playBoss, practice, standAndHit } from '../../../../../../test/adventure/bouts.ts';
import { LETTERED } from '../../../../../../test/adventure/lettered.ts';
import { seconds } from '../../../../../core/time.ts';
import { join } from '../../../engine/hero/join.ts';
import { outfit } from '../../../testing/outfit.ts';
import { adventurer } from '../../players.ts';

const limit = seconds(420);
const games = (seeds) =>
  LETTERED.flatMap((boss) =>
    CLASSES.flatMap((heroClass) => Array.from({ length: seeds }, (_, seed) => [boss, heroClass, `s${seed}`])),
  );

test.each(games(10))('%s falls to a %s in one life on the seed %s', (boss, heroClass, seed) => {
  expect(playBoss(boss, { class: heroClass, seed, limit }).outcome).toBe('won');
});

test.each(games(2))('%s slays a %s who only stands and hits on the seed %s', (boss, heroClass, seed) => {
  expect(standAndHit(boss, { class: heroClass, seed, limit }).outcome).toBe('died');
});

test.each(games(2).filter(([boss]) => /fire|water|earth/.test(boss)))(
  '%s falls to a %s as the last of the three, on the seed %s',
  (boss, heroClass, seed) => {
    expect(playBoss(boss, { class: heroClass, seed, limit, danger: 7 }).outcome).toBe('won');
  },
);

test.each(LETTERED)('%s falls to two heroes, and pays both', (boss) => {
  const game = practice(boss);
  const comrade = game.as(join(game.stage, { name: 'Wren', class: 'mage' }).id);
  outfit(game.stage, comrade.hero, {
    level: game.view().hero.stats.level,
    items: { 'diamond-weapon': 1, 'gold-shield': 1 },
  });
  const seats = [game, comrade].map((seat) => [seat, adventurer()]);
  const wins = () => seats.map(([seat]) => seat.hero.deeds[`beat:${boss}`] ?? 0);
  while (game.tick < 2 * limit && !wins().includes(1)) {
    for (const [seat, bot] of seats) {
      const command = bot.act(game.run.glance(seat.hero.id));
      if (command) seat.send(command);
    }
    game.wait();
  }
  expect(wins()).toEqual([1, 1]);
});
