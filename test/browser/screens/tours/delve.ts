import { RELICS } from '../../../../src/games/adventure/chapters/delve/relics/relics.ts';
import { inDelve } from '../../../adventure/delve-staging.ts';
import { continueRun, peek } from '../../adventure-page.ts';
import { expect } from '../../page.ts';
import { LONG_NAME } from './adventure.ts';

export async function delve({ page, at, press, pick, key, lookInto }) {
  const items = Object.fromEntries(RELICS.all.slice(0, 14).map(({ id }) => [id, 1]));
  const game = inDelve({ items, seed: 'w'.repeat(64) }).enter('boss');
  game.hero.name = LONG_NAME;
  await continueRun(page, game.run);
  await press('Relics', 'KeyJ');
  await pick(page.locator('.relic-alphabet button').nth(9));
  await at('relics', 'Relics');
  await key('Escape');
  await at('delve');
  await key('Escape');
  await at('delve-pause', 'Paused');

  const lost = inDelve({ items, seed: 'w'.repeat(64) });
  await continueRun(page, lost.slay([lost.hero]).wait(60).run);
  await at('delve-end', 'End of the run');
  await expect(page.getByText(/^Score \d+/)).toBeInViewport();
  await press('Title screen');
  await press(/Delve One life|^Delve$/);
  await at('delve-setup', 'New hero');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await press(/^Difficulty/);
  await lookInto({ 'delve-history': /^History/, 'relics-found': /^Relics/ });
  await press(/^Daily run.* on Normal/);
  await expect.poll(async () => (await peek(page)).hero.name).toBe('Ada');
  expect((await peek(page)).difficulty).toBe('normal');
}
