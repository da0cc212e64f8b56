// Bots play a Free for all or Tribes by its real rules, with no server.
import { seconds } from '../../src/core/time.ts';
import { seatBot } from '../../src/games/adventure/chapters/seats.ts';
import { isReady } from '../../src/games/adventure/engine/creatures/actions.ts';
import { seatsOf, viewOf } from '../../src/games/adventure/engine/modes/match-view.ts';
import { gathering } from '../../src/games/adventure/testing/gathering.ts';

const CLASSES = ['knight', 'mage', 'hunter', 'scout'];

/** A match that has begun. Each entrant is a kind, or else what `enter` takes. */
export function begun(mode, entrants, seed = 'contest') {
  const game = gathering(mode, seed);
  const seats = entrants.map((entrant, at) =>
    game.enter(`Hero ${at + 1}`, { class: 'knight', ...(typeof entrant === 'string' ? { kind: entrant } : entrant) }),
  );
  game.match.begin();
  return { ...game, seats, view: (seat) => viewOf(game.match, seat) };
}

/** As the server does it. `watch` sees the match after each tick. */
export function playOn(match, seats, { minutes = 16, watch = () => {} } = {}) {
  const { world, mode } = match;
  const bots = seats.map((seat) => ({ seat, bot: seatBot(mode.id, `${world.saga.seed} ${seat.key}`), wakesAt: 0 }));
  const roster = seatsOf(match);
  for (const end = world.saga.tick + seconds(60 * minutes); match.phase !== 'over' && world.saga.tick < end;) {
    for (const player of bots) {
      const { seat, bot } = player;
      if (world.saga.tick < player.wakesAt || !isReady(world.stageOf(seat.hero), seat.hero)) continue;
      const command = bot.act(viewOf(match, seat, roster), () => match.legal(seat));
      player.wakesAt = world.saga.tick + 1 + bot.idleTicks;
      if (command) match.send(seat, command);
    }
    watch(match, match.advance());
  }
  return match;
}

export function playMatch(mode, count, seed, options = {}) {
  const entrants = Array.from({ length: count }, (_, at) => ({ kind: 'bot', class: CLASSES[at % CLASSES.length] }));
  const { match, seats } = begun(mode, entrants, seed);
  return playOn(match, seats, options);
}

export const minutesOf = (match) => match.world.saga.tick / seconds(60);
