import type { GameId, StartOptions } from '../../core/game.ts';
import { Outfitter } from '../../games/adventure/chapters/delve/terminal/outfit.ts';
import { pastRunsIn } from '../../games/adventure/chapters/delve/terminal/past-runs.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import type { RealTimeFronts } from '../../games/adventure/terminal.ts';
import { INSTRUMENTS } from '../../games/cards/content/instruments.ts';
import { CARDS_TURNS } from '../../games/cards/terminal/front.ts';
import { PARTY_TURNS } from '../../games/legends/terminal/party.ts';
import { VALOR_TURNS } from '../../games/legends/terminal/valor.ts';
import { YELLOW } from '../../glyphs/palette.ts';
import { playFullScreen, type Front } from '../../kit/terminal/full-screen.ts';
import { Menus } from '../../kit/terminal/menus.ts';
import type { Page } from '../../kit/terminal/page.ts';
import { tinted } from '../../kit/terminal/screen/text.ts';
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
    advance: (seconds) => current().advance?.(seconds) ?? false,
  };
}

const BY_CLASS = { option: 'class', title: 'Choose your hero', choices: CONTENT.classes.all };
const QUESTIONS: Partial<
  Record<GameId, { option: string; title: string; choices: readonly { id: string; name: string; text: string }[] }>
> = {
  adventure: BY_CLASS,
  delve: BY_CLASS,
  cards: { option: 'instrument', title: 'Choose your instrument', choices: INSTRUMENTS.all },
};

/** Asks what a new game is to be played with. Gives nothing if the player leaves instead. */
export async function askFirst(game: GameId, folder: string): Promise<StartOptions | undefined> {
  const question = QUESTIONS[game];
  if (!question) return {};
  let chosen: StartOptions | undefined;
  const outfitter = game === 'delve' ? new Outfitter(pastRunsIn(folder)) : undefined;
  await playFullScreen((quit) => {
    const entries = question.choices.map(({ id, name, text }) => ({
      label: name,
      detail: () => [text],
      act: () => {
        chosen = { [question.option]: id, ...outfitter?.options };
        quit();
      },
    }));
    const page = (): Page => ({ title: question.title, entries: [...entries, ...(outfitter?.entries() ?? [])] });
    const menus = new Menus({ dialog: page, leaveDialog: quit, send: () => false, refuse: () => undefined });
    return {
      press: (key) => menus.press(key),
      draw(grid) {
        grid.centre((grid.height >> 1) - 7, tinted('░▒▓█  G L Y P H B O U N D  █▓▒░', YELLOW));
        menus.draw(grid, { x: (grid.width - 76) >> 1, y: 0, width: 76, height: (grid.height >> 1) + 4 });
      },
    };
  });
  return chosen;
}
