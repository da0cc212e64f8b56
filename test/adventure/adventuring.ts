import { toward } from '../../src/core/grid.ts';
import { Chart } from '../../src/games/adventure/bot/chart.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';

/** Lets the bot play a run until a view satisfies `isDone`. */
export function playUntil(run, isDone, limit = 60_000, bot = adventurer()) {
  for (let tick = 0; tick < limit; tick++) {
    const view = run.glance();
    if (isDone(view)) return run;
    const command = bot.act(view);
    if (command) run.send(command);
    run.tick();
  }
  throw new Error(`Still not there after ${limit} ticks. The goal was: ${run.glance().goal?.text}`);
}

/** Walks the hero to a tile, or into what stands on it, with a player's commands. */
export function walkTo(run, goal) {
  const chart = new Chart(CONTENT, run.glance().zone);
  const isGoal = (at) => at.x === goal.x && at.y === goal.y;
  for (let step = 0; step < 2000; step++) {
    const view = run.glance();
    chart.learn(view);
    const folk = new Set(view.actors.map((actor) => chart.tileOf(actor)));
    const [next] = chart.route(
      view.hero,
      isGoal,
      (tile, prop) => (folk.has(tile) || (prop?.isSolid && prop.kind !== 'door') ? 5000 : 0),
      goal,
    );
    if (!next) return run;
    const isLast = isGoal(next) && (!chart.isOpen(next) || folk.has(chart.tileOf(next)));
    run.send(view.hero.fate ? { type: 'respawn' } : { type: 'move', direction: toward(view.hero, next) });
    do run.tick();
    while (!run.glance().hero.isReady);
    if (isLast) return run;
  }
  throw new Error(`Could not walk to ${goal.x}, ${goal.y}.`);
}
