import { startRun } from '../../src/apps/library/index.ts';
import { bardBot } from '../../src/games/cards/bot/bard.ts';

/** Lets the best bot play a run on, until its view is the one wanted or the run ends. */
export function playUntil(run, isWanted = () => false) {
  const bot = bardBot();
  while (!isWanted(run.glance()) && run.outcome === 'playing') run.send(bot.act(run.glance(), () => run.legal()));
  run.tick();
  return run;
}

/** The first of a row of seeds on which honest play comes to the view wanted, by `lastFloor`. */
export function runAt(isWanted, options = {}, lastFloor = 15) {
  for (let seed = 0; seed < 200; seed++) {
    const run = playUntil(startRun('cards', { seed, ...options }), (view) => isWanted(view) || view.floor > lastFloor);
    if (isWanted(run.glance())) return run;
  }
  throw new Error('No run came to that view.');
}

export const isFull = (fight) => !fight.staff.includes(null);
