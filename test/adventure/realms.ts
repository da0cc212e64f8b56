// Plays the part of a realm that belongs to its tribe, with the real bot.
import { seconds } from '../../src/core/time.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { allegiance } from '../../src/games/adventure/chapters/tribes/bot/tribes.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { noteDeed } from '../../src/games/adventure/engine/quests/deeds.ts';
import { joinTribe } from '../../src/games/adventure/engine/tribes/membership.ts';
import { inPlace } from './staging.ts';

/** Lets a bot play, through any deaths, until `isDone(game)` or the limit. */
export function playUntil(game, isDone, { bot = adventurer(), limit = seconds(60 * 60) } = {}) {
  const end = game.tick + limit;
  while (game.tick < end && !isDone(game)) {
    const command = bot.act(game.run.glance());
    if (command) game.run.send(command);
    game.run.tick();
  }
  return game;
}

/**
 * From a realm's portal to its chief's key, for a hero who has beaten its dungeon or who `delves` it on the way.
 * `member` is a tribe that they have joined elsewhere, and the rest of the options are the bot's plan.
 * Returns the game, and how the key was got.
 */
export function playForKey(id, { seed = 'key', class: heroClass, member, delves = false, ...plan } = {}) {
  const { realm, dungeon } = CONTENT.tribes.get(id);
  const game = inPlace(realm, { seed, class: heroClass });
  if (member) joinTribe(game.stage, game.hero, member);
  if (!delves) noteDeed(game.hero, `finish:${dungeon}`);
  playUntil(game, () => game.held(`${id}-key`), { bot: adventurer(allegiance(CONTENT, plan)) });
  const { deeds } = game.hero;
  const way = deeds[`beat:${id}-chief`] ? 'fight' : deeds[`complete:${id}-key`] ? 'quest' : game.view().goal.text;
  return { game, way };
}
