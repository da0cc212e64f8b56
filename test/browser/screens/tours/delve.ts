import { MODIFIERS } from '../../../../src/games/adventure/chapters/delve/modifiers.ts';
import { atDilemma, inDelve, pastTheBoss } from '../../../adventure/delve-staging.ts';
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

  await continueRun(page, pastTheBoss().talkTo('stairs').run);
  await at('delve-stairs', 'Stairs');
  await continueRun(page, atDilemma('oracle').interact().run);
  await at('delve-dilemma', 'Vowel seller');

  await continueRun(page, inDelve({ letters: 'WOLFXE', seed: 'seventh' }).face('reward').interact().run);
  await at('delve-exchange');

  const lost = inDelve({
    letters,
    seed: 'w'.repeat(64),
    floor: 3,
    loadout: { kit: 'sapper', modifiers: MODIFIERS.ids },
  });
  await continueRun(page, lost.slay([lost.hero]).wait(60).run);
  await at('delve-end', 'End of the run');
  await expect(page.getByText(/^Score \d+/)).toBeInViewport();
  await press('Title screen');
  await press(/Delve One life|^Delve$/);
  await at('delve-setup', 'New hero');
  await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
  await press(/^Difficulty/);
  await lookInto({ 'delve-history': /^History/, 'relics-found': /^Letters/ });
  await press(/^Outfit/);
  await at('delve-outfit', 'Outfit');
  for (const list of ['Kit', 'Letter', 'Modifiers', 'Feats']) {
    await press(new RegExp(`^${list}`));
    await at(`delve-${list.toLowerCase()}`, 'Outfit');
    await key('Escape');
  }
  await key('Escape');
  await press(/^Daily run.* on Normal/);
  await expect.poll(async () => (await peek(page)).hero.name).toBe('Ada');
  expect((await peek(page)).difficulty).toBe('normal');
}
