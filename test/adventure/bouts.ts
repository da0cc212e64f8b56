// Plays any boss in its practice run, with the real bot or with one that only stands and hits.
import { Catalog } from '../../src/core/catalog.ts';
import { inLine, stepsBetween, samePoint, toward } from '../../src/core/grid.ts';
import { load } from '../../src/core/run/open.ts';
import { start } from '../../src/core/run/start.ts';
import { seconds } from '../../src/core/time.ts';
import { Chart } from '../../src/games/adventure/bot/chart.ts';
import { foesOf } from '../../src/games/adventure/bot/fighting.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { practicePlace } from '../../src/games/adventure/chapters/practice/chapter.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { adventureWith } from '../../src/games/adventure/engine/adventure-with.ts';
import { styleOf } from '../../src/games/adventure/engine/combat/weapons.ts';
import { Seat } from '../../src/games/adventure/testing/seat.ts';

export const CLASSES = CONTENT.classes.ids;

/** A practice run as a scenario's seat, at the boss's usual danger or another, with the kit for that danger. It may go on from a save. */
export function practice(boss, { danger, class: heroClass = 'knight', seed = 'bout', content = CONTENT, save } = {}) {
  const place = practicePlace(content.bosses.get(boss), danger);
  const places = new Catalog('place', [...content.places.all.filter(({ id }) => id !== place.id), place]);
  const rules = adventureWith({ ...content, places });
  const fixture = { key: {}, events: [] };
  const game = {
    ...rules,
    create: (options) => (fixture.world = rules.create(options)),
    restore: (chunks) => (fixture.world = rules.restore(chunks)),
  };
  fixture.registry = new Map([[game.id, game]]);
  fixture.run = save
    ? load(fixture.registry, save)
    : start(fixture.registry, game.id, { seed, boss, class: heroClass });
  return new Seat(fixture, 1);
}

/** Walks up to the nearest foe and hits it, and heeds no warning. */
export class Brute {
  act(view) {
    const { hero } = view;
    if (!hero.isReady || hero.fate) return undefined;
    (this.chart ??= new Chart(CONTENT, view.zone)).learn(view);
    const foes = foesOf(view);
    const { range } = styleOf(CONTENT, hero);
    const inReach = foes.find((foe) => inLine(hero, foe) && stepsBetween(hero, foe) <= range);
    if (inReach) return { type: 'attack', direction: inLine(hero, inReach) };
    const goal = foes[0] ?? view.goal.target;
    const around = (_tile, prop) => (prop?.isSolid ? Infinity : 0);
    const next = goal && this.chart.route(hero, (at) => samePoint(at, goal), around, goal)?.[0];
    return next && { type: 'move', direction: toward(hero, next) };
  }
}

/** Lets a bot play until `isDone(game)`, the win, its first death or the limit. */
export function playOn(game, { bot = adventurer(), limit = seconds(300), isDone = () => false } = {}) {
  const end = game.tick + limit;
  while (game.tick < end && game.run.outcome === 'playing' && !game.hero.fate && !isDone(game)) {
    const command = bot.act(game.run.glance());
    if (command) game.send(command);
    game.wait();
    // A save with a fraction of a hundredth in it would be refused.
    const odd = [game.hero, ...game.stage.awake].find(({ health }) => !Number.isInteger(health));
    if (odd) throw new Error(`The health of ${odd.breed ?? 'the hero'} is ${odd.health}, which is not whole.`);
  }
  return game;
}

/** One life against a boss. `outcome` is `won`, `died` or `unfinished`; `hurt` is the harm taken, in lives. */
export function playBoss(boss, options = {}) {
  const game = practice(boss, options);
  const { maxHealth } = game.view().hero.stats;
  playOn(game, options);
  const harm = game.eventsOf('hit').reduce((sum, { actor, damage }) => sum + (actor === 1 ? damage : 0), 0);
  const outcome = game.run.outcome === 'won' ? 'won' : game.hero.fate ? 'died' : 'unfinished';
  return { game, outcome, seconds: game.tick / seconds(1), hurt: harm / maxHealth };
}

export const standAndHit = (boss, options = {}) => playBoss(boss, { ...options, bot: new Brute() });
