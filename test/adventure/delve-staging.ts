import { startRun } from '../../src/apps/library/index.ts';
import { DELVERS } from '../../src/games/adventure/chapters/delve/bot/players.ts';
import { rareRoomsOn } from '../../src/games/adventure/chapters/delve/dilemmas/dilemmas.ts';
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
  loadout = {},
  ...outfitting
} = {}) {
  const game = staged(delve, { seed, class: heroClass, difficulty, name: 'Wren', ...loadout });
  for (let next = 2; next <= floor; next++)
    travel(game.stage, game.hero, placeOf(next, routeOf(seed)[next - 1][0].theme));
  outfit(game.stage, game.hero, outfitting);
  return game.wait();
}

/** The first of some seeds that passes a test. */
export function seedWhere(passes) {
  for (let seed = 0; seed < 2000; seed++) if (passes(String(seed))) return String(seed);
  throw new Error('No seed passes.');
}

/** On the second floor, facing the thing in a rare room. */
export function atDilemma(prop, options = {}) {
  const hasIt = (seed) => rareRoomsOn(seed, placeOf(2, routeOf(seed)[1][0].theme))[0]?.prop === prop;
  return inDelve({ seed: seedWhere(hasIt), floor: 2, ...options })
    .enter('rare')
    .face(prop);
}

/** On the first floor, with its champion beaten. */
export function pastTheBoss(options = {}) {
  const seed = seedWhere((each) => routeOf(each)[0][0].boss === 'champion-hound');
  const game = inDelve({ seed, ...options }).enter('boss');
  game.walk(game.hero.facing, 2).until(() => game.foes.length > 0);
  return game.until(() => game.slay().props('stairs').length > 0);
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
