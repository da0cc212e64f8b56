import { PLAYERS } from '../../src/apps/cli/players.ts';
import { startRun } from '../../src/apps/library/index.ts';
import { randomBot } from '../../src/kit/bots/bot.ts';
import { playOut } from '../../src/kit/bots/play-out.ts';

/** The share of games that a bot wins, and how many never ended. */
export function playMany(game, bot, count) {
  const outcomes = Array.from({ length: count }, (_, index) => {
    const seed = `balance-${index}`;
    const player = bot === 'best' ? PLAYERS[game].best(seed) : randomBot(seed);
    return playOut(startRun(game, { seed }), player, { maxTicks: PLAYERS[game].tickLimit }).outcome;
  });
  const countOf = (wanted) => outcomes.filter((outcome) => outcome === wanted).length;
  return { wins: countOf('won') / count, unfinished: countOf('unfinished') };
}
