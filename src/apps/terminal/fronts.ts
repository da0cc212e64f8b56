import type { GameId } from '../../core/game.ts';
import type { RealTimeFronts } from '../../games/adventure/terminal.ts';
import { CARDS_TURNS } from '../../games/cards/terminal/front.ts';
import { PARTY_TURNS } from '../../games/legends/terminal/party.ts';
import { VALOR_TURNS } from '../../games/legends/terminal/valor.ts';
import type { Front } from '../../kit/terminal/full-screen.ts';
import type { TerminalSession } from '../../kit/terminal/session.ts';
import { TurnFront } from '../../kit/terminal/turns/front.ts';
import type { TurnGame } from '../../kit/terminal/turns/turn-game.ts';

export const TURN_GAMES: Partial<Record<GameId, TurnGame>> = {
  cards: CARDS_TURNS,
  party: PARTY_TURNS,
  valor: VALOR_TURNS,
};

/** The front of whichever game the run is in, which changes at a tavern. */
export function frontFor(realTime: RealTimeFronts, session: TerminalSession, quit: () => void): Front {
  let shown: { game: GameId; front: Front } | undefined;
  const current = (): Front => {
    const { game } = session.run;
    const turns = TURN_GAMES[game];
    if (shown?.game !== game)
      shown = {
        game,
        front: turns ? new TurnFront(session, turns, quit) : realTime[game as keyof RealTimeFronts](session, quit),
      };
    return shown.front;
  };
  return {
    press: (key) => current().press(key),
    draw: (grid) => current().draw(grid),
    follow: (events) => current().follow?.(events),
    advance: (seconds) => current().advance?.(seconds) ?? false,
  };
}
