import { setTimeout as sleep } from 'node:timers/promises';
import { startRun } from '../../src/apps/library/index.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { bardBot } from '../../src/games/cards/bot/bard.ts';
import { keyFor } from '../browser/adventure-page.ts';
import { expect, test } from './player.ts';

const DIALOG = '[role=dialog]';
const PICTURE = '[role=img]';
const hashOf = async (player) => (await player.run()).hash();

/** Does with keys and mouse what the bot has chosen. */
async function carryOut(player, view, command) {
  if (keyFor(command)) await player.driver.press(keyFor(command));
  else if (command.type === 'close') await player.answer('Escape');
  else if (command.type === 'respawn') await player.answer('Enter');
  else if (command.type === 'choose') {
    const { label } = view.dialog.options.find((option) => option.command.option === command.option);
    await player.click(new RegExp(label));
  } else {
    await player.driver.press('i');
    await player.sees(DIALOG, /^Bag$/);
    await player.driver.evaluate((at) => document.querySelectorAll('.bag-grid button')[at].focus(), command.index);
    await player.answer(command.type === 'use' ? 'Enter' : 'x');
    await player.answer('Escape');
  }
}

test('the Intro is played to its end, and the game continues after a reload', async ({ player }) => {
  test.slow();
  await player.open();
  await player.click(/^Adventure/);
  await player.click(/^Set out/);
  await player.sees(PICTURE, /./);
  const bot = adventurer();
  for (let view; (view = (await player.run()).view()).zone.id !== 'hills'; await sleep(100)) {
    const command = bot.act(view);
    if (command) await carryOut(player, view, command);
  }
  await player.sees(PICTURE, /^Hills$/);
  const { hero } = (await player.run()).view();

  await player.reload();
  await player.click(/^Continue/);
  await player.sees(PICTURE, /^Hills$/);
  const run = await player.run();
  expect(run.summary.finished).toEqual(['intro']);
  expect(run.view().hero).toMatchObject({ x: hero.x, y: hero.y, earned: hero.earned });
  await expect.poll(async () => (await player.run()).view().tick).toBeGreaterThan(run.view().tick);
});

test('a card fight is won', async ({ player }) => {
  await player.open('?game=cards&seed=tour');
  await player.sees(DIALOG, /^Fight$/);
  await expect.poll(async () => (await player.run()).view().phase).toBe('fight');
  const [twin, bot] = [await player.run(), bardBot()];
  for (let view; (view = twin.view()).fight;) {
    const command = bot.act(view);
    twin.send(command);
    const card = view.fight.hand.findIndex(({ id }) => id === command.card);
    await player.answer(command.type === 'place' ? 'asdfghjk'[card] : 'Enter');
    await expect.poll(() => hashOf(player)).toBe(twin.hash());
    await expect.poll(() => player.names('[aria-busy=true]'), { timeout: 60_000 }).toEqual([]);
  }
  await player.sees(DIALOG, /^Choose an augment$/);
});

test('a hero of Valor moves, as the rules in Node have it', async ({ player }) => {
  const twin = startRun('valor', { seed: 'keys' });
  await player.open('?game=valor&seed=keys');
  await player.sees('button', /Your move/);
  await player.answer('ArrowUp');
  expect(twin.send({ type: 'move', direction: 'north' })).toEqual({ ok: true });
  await expect.poll(() => hashOf(player)).toBe(twin.hash());
  await player.sees('button', new RegExp(`(?=.*Your move).*${twin.view().heroes[1].name}`));
});

test('a guest joins the City, and is heard there', async ({ player }) => {
  await player.open();
  await player.click(/^Online/);
  await player.click(/^City (?!,)/);
  await player.sees(PICTURE, /City/);
  await player.answer('t');
  await player.sees(DIALOG, /^Chat$/);
  for (const key of 'hello') await player.driver.press(key);
  await player.answer('Enter');
  await player.sees('[role=log] > *', /hello/);
});
