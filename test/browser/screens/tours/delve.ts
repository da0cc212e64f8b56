import { inDelve } from '../../../adventure/delve-staging.ts';
import { continueRun, peek } from '../../adventure-page.ts';
import { expect } from '../../page.ts';
import { LONG_NAME } from './adventure.ts';

export async function delve({ page, at, press, pick, key, lookInto }) {
  // As many as a run that was saved with the first release may have.
  const letters = 'ABCDEFGHIJKLMN';
  const game = inDelve({ letters, seed: 'w'.repeat(64) }).enter('boss');
  game.hero.name = LONG_NAME;
  await continueRun(page, game.run);
  await press(/^Letters/, 'KeyK');
  await pick(page.locator('.letter-grid button').nth(9));
  await at('relics', 'Letters');
  await key('Escape');
  await at('delve');
  await key('Escape');
  await at('delve-pause', 'Paused');

  await continueRun(page, inDelve({ letters: 'WOLFXE', seed: 'seventh' }).face('reward').interact().run);
  await at('delve-exchange');

  const lost = inDelve({ letters, seed: 'w'.repeat(64) });
  await continueRun(page, lost.slay([lost.hero]).wait(60).run);
  await at('delve-end', 'End of the run');
  await expect(page.getByText(/^Score \d+/)).toBeInViewport();
  await press('Title screen');
  await press(/Delve One life|^Delve$/);
  await at('delve-setup', 'New hero');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await press(/^Difficulty/);
  await lookInto({ 'delve-history': /^History/, 'relics-found': /^Letters/ });
  await press(/^Daily run.* on Normal/);
  await expect.poll(async () => (await peek(page)).hero.name).toBe('Ada');
  expect((await peek(page)).difficulty).toBe('normal');
}
