import { expect } from 'vitest';
import { Adventurer } from '../src/bots/adventure/adventurer.ts';
import { allegiance } from '../src/bots/adventure/tribes.ts';
import { seconds } from '../src/core/time.ts';

/** The bot plays a run until a view satisfies `isDone`. */
export function playUntil(run, isDone, plan = {}) {
  const bot = new Adventurer(allegiance(plan));
  for (let tick = 0; tick < seconds(50 * 60) && !isDone(run.glance()); tick++) {
    const command = bot.act(run.glance());
    if (command) run.send(command);
    run.tick();
  }
  const view = run.glance();
  expect(isDone(view), `stuck in ${view.zone.id} at: ${view.goal.text}`).toBe(true);
}

export const hasEarthKey = ({ hero }) => hero.purse['earth-key'] > 0;
