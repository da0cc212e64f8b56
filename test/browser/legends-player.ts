import { load } from '../../src/core/run/open.ts';
import { start } from '../../src/core/run/start.ts';
import { advisePartyMove } from '../../src/games/legends/bot/party.ts';
import { adviseValorMove } from '../../src/games/legends/bot/valor.ts';
import { OUR_ROSTER } from '../../src/games/legends/content/roster.ts';
import { party } from '../../src/games/legends/rules/party/game.ts';
import { valor } from '../../src/games/legends/rules/valor/game.ts';
import { inTheHills } from '../adventure/staging.ts';
import { continueRun, peek } from './adventure-page.ts';
import { expect } from './page.ts';

const GAMES = new Map([party, valor].map((game) => [game.id, game]));
const ADVICE = { party: advisePartyMove, valor: adviseValorMove };

/** A run beside the page's, from the same seed. It tells a test what the page should be showing. */
export function twin(game, options) {
  const run = start(GAMES, game, options);
  const advise = () => ADVICE[game](run.view());
  /** Lets the bot play until the view passes a test. `play` makes each move on the page. */
  const playUntil = async (isThere, play = async () => {}) => {
    for (let count = 0; !isThere(run.view()); count++) {
      expect(count, 'commands on the way').toBeLessThan(1500);
      const command = advise();
      await play(command, run.view());
      expect(run.send(command)).toEqual({ ok: true });
    }
  };
  /** Plays up to the command that would make the view pass a test, and returns that command. */
  const stopBefore = (isThere, choose = advise) => {
    for (;;) {
      const [command, trial] = [choose(), load(GAMES, run.save({ compress: false }))];
      trial.send(command);
      if (isThere(trial.view())) return command;
      expect(run.send(command)).toEqual({ ok: true });
    }
  };
  return { run, playUntil, stopBefore };
}

export function isBossMarking({ monsters }) {
  return monsters.some(({ isBoss, marks, hp }) => isBoss && hp > 0 && marks.length > 0);
}

/** Checks that the page's run has taken just these commands since it stood where `run` does. */
export async function expectOnly(page, run, ...commands) {
  for (const command of commands) expect(run.send(command)).toEqual({ ok: true });
  await expect.poll(async () => (await peek(page)).tick).toBe(run.view().tick);
  expect((await peek(page)).heroes).toEqual(run.view().heroes);
}

/** Our tables, with every name 24 letters long. Every other one has no space to break at. */
export const LONG_TABLES = Object.fromEntries(
  Object.entries(OUR_ROSTER).map(([kind, rows]) => [
    kind,
    rows.map((row, at) => {
      const name = `${row.name} of the Western Wildwoods`;
      return { ...row, name: (at % 2 ? name.replaceAll(' ', '') : name).slice(0, 23) + 'x' };
    }),
  ]),
);

/** A match of Valor that one more pass will lose. */
export function valorAboutToBeLost(options = {}) {
  const { run, stopBefore } = twin('valor', { seed: 'idle', ...options });
  run.send({ type: 'teleport', to: { x: 4, y: 7 } });
  stopBefore(
    (view) => view.outcome === 'lost',
    () => ({ type: 'pass' }),
  );
  return run;
}

export async function sitAtTheWarTable(page) {
  await continueRun(page, inTheHills().face('war-table').run);
  await page.keyboard.press('KeyE');
  await page.getByRole('button', { name: 'Legends of Valor' }).click();
  await expect(page.getByRole('navigation', { name: 'Actions' })).toBeVisible();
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
