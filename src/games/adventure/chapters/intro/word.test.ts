import { expect, test } from 'vitest';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../core/time.ts';
import { adventurer } from '../players.ts';

test('within the first minute a word attacks, and the Void takes a letter of the name', () => {
  const game = inPlace('intro');
  game.goTo('loose-word', -2).until(() => game.view().effects.some(({ label }) => label === 'JAB'), seconds(10));
  const bot = adventurer();
  while (game.hero.nameGap === undefined && game.tick < seconds(60)) {
    const command = bot.act(game.run.glance());
    if (command) game.send(command);
    game.wait();
  }
  expect(game.told).toContain('The Void takes a letter of your name. You are Wr_n until you win it back.');
  expect(game.reload().view().hero).toMatchObject({ name: 'Wren', writtenName: 'Wr_n' });
});
