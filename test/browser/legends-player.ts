import { advisePartyMove } from '../../src/bots/legends/party.ts';
import { adviseValorMove } from '../../src/bots/legends/valor.ts';
import { party } from '../../src/legends/party/game.ts';
import { valor } from '../../src/legends/valor/game.ts';
import { start } from '../../src/run/open.ts';
import { expect } from './page.ts';

const GAMES = new Map([party, valor].map((game) => [game.id, game]));
const ADVICE = { party: advisePartyMove, valor: adviseValorMove };

/** A run beside the page's, from the same seed. It tells a test what the page should be showing. */
export function twin(game, options) {
  const run = start(GAMES, game, options);
  const advise = () => ADVICE[game](run.view());
  /** Lets the bot play until the view passes a test. `play` makes each move on the page. */
  const playUntil = async (isThere, play = async () => {}) => {
    while (!isThere(run.view())) {
      const command = advise();
      await play(command, run.view());
      expect(run.send(command)).toEqual({ ok: true });
    }
  };
  return { run, playUntil };
}

/** Drops files on the page, each given as its name and its text or bytes. */
export async function dropFiles(page, files) {
  const encoded = Object.entries(files).map(([name, content]) => [name, [...Buffer.from(content)]]);
  await page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of list) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, encoded);
}

/** Imports a run as a player would, and continues it. */
export async function resume(page, run) {
  await page.goto('/');
  await expect(page.getByRole('button', { name: 'Settings' })).toBeVisible();
  await dropFiles(page, { 'run.glyphsave': run.save() });
  await expect(page.getByText('Imported')).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByRole('navigation', { name: 'Actions' })).toBeVisible();
}
