import { loadRun } from '../../src/apps/library/index.ts';
import { TICKS_PER_SECOND } from '../../src/core/time.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { latestSave, peek, pressFor } from './adventure-page.ts';
import { showFrames } from './held-time.ts';
import { expect } from './page.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;

export const passTicks = (page, ticks) => showFrames(page, ticks, TICK_MS);

/** The run in a page whose time is held. Half a tick passes, so that rounding cannot move a tick to another frame. */
export async function twinOf(page) {
  await showFrames(page, 1, TICK_MS / 2);
  await peek(page);
  return loadRun(await latestSave(page));
}

export async function expectInStep(page, twin) {
  await expect.poll(async () => loadRun(await latestSave(page)).hash()).toBe(twin.hash());
}

/** The bot plays the twin until a view satisfies `isDone`, and each of its choices is played in the page with real keys. */
export async function followBot(page, twin, isDone, bot = adventurer()) {
  let owed = 0;
  while (!isDone(twin.glance())) {
    const view = twin.glance();
    const command = bot.act(view);
    if (view.tick > 9000) throw new Error(`The bot is stuck at: ${view.goal?.text}`);
    if (command) {
      await passTicks(page, owed);
      owed = 0;
      await pressFor(page, view, command);
      // The keys for these aim by themselves.
      twin.send(['attack', 'cast', 'activate', 'dodge'].includes(command.type) ? { type: command.type } : command);
    }
    // Solo play stands still for a dialog.
    if (twin.glance().dialog) continue;
    twin.tick();
    owed++;
  }
  await passTicks(page, owed);
}

/** As `followBot`, for a run that is saved, and whose save must then match the twin. */
export async function playInStep(page, twin, isDone) {
  await followBot(page, twin, isDone);
  await expectInStep(page, twin);
}
