import { startRun } from '../../src/apps/library/index.ts';
import { DELVERS } from '../../src/games/adventure/chapters/delve/bot/players.ts';
import { delve, type DelveView } from '../../src/games/adventure/chapters/delve/game.ts';
import { placeOf, routeOf } from '../../src/games/adventure/chapters/delve/route.ts';
import { travel } from '../../src/games/adventure/engine/hero/travel.ts';
import { outfit } from '../../src/games/adventure/testing/outfit.ts';
import { staged } from './dungeon-staging.ts';

/** A run of Delve, on any floor of its route. */
export function inDelve({
  seed = 'delve',
  class: heroClass = 'knight',
  difficulty = 'normal',
  floor = 1,
  ...outfitting
} = {}) {
  const game = staged(delve, { seed, class: heroClass, difficulty, name: 'Wren' });
  if (floor > 1) travel(game.stage, game.hero, placeOf(floor, routeOf(seed)[floor - 1].theme));
  outfit(game.stage, game.hero, outfitting);
  return game.wait();
}

/** Lets the bot play a real run until a view satisfies `isDone`, or the run ends. */
export function delveUntil(options, isDone: (view: DelveView) => boolean = () => false) {
  const [run, bot] = [startRun('delve', options), DELVERS.best(options.seed)];
  while (run.outcome === 'playing' && !isDone(run.glance())) {
    if (run.glance().tick > DELVERS.tickLimit) throw new Error(`The bot is stuck at: ${run.glance().goal.text}`);
    const command = bot.act(run.glance(), () => run.legal());
    if (command) run.send(command);
    run.tick();
  }
  return run;
}
