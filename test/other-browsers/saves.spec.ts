import { expect, test } from './player.ts';

test('a reload loses nothing, not even the step taken just before it', async ({ player }) => {
  await player.open('?game=adventure&seed=reload');
  await player.sees('[role=img]', /./);
  const { hero } = (await player.run()).view();
  // Without frames no time passes in the game, so only the reload can cause a save.
  await player.driver.evaluate(async () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
    await new Promise(request);
  });
  await player.answer('ArrowRight');

  await player.reload();
  await player.click(/^Continue/);
  await player.sees('[role=img]', /./);
  expect((await player.run()).view().hero).toMatchObject({ x: hero.x + 1, y: hero.y });
});
