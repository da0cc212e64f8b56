// The menus before a game: which one to play, and with what.
import { existsSync, statSync } from 'node:fs';
import { GAME_IDS, type GameId, type StartOptions } from '../../core/game.ts';
import type { Run } from '../../core/run/run.ts';
import { Outfitter } from '../../games/adventure/chapters/delve/terminal/outfit.ts';
import { pastRunsIn } from '../../games/adventure/chapters/delve/terminal/past-runs.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { INSTRUMENTS } from '../../games/cards/content/instruments.ts';
import { LIGHT_RED, YELLOW } from '../../glyphs/palette.ts';
import { GAME_NAMES } from '../../kit/codex/search.ts';
import { playFullScreen } from '../../kit/terminal/full-screen.ts';
import { Menus } from '../../kit/terminal/menus.ts';
import type { Entry, Page } from '../../kit/terminal/page.ts';
import { SaveFile, replayBeside, savesIn } from '../../kit/terminal/save-file.ts';
import { tinted } from '../../kit/terminal/screen/text.ts';
import { loadAny } from '../library/runs.ts';
import { CODEX } from './codex-pages.ts';

/** Shows a page under the name of the game until something is picked. Gives nothing if the player leaves instead. */
async function ask<T>(pageOf: (pick: (answer: T) => () => void) => Page): Promise<T | undefined> {
  let chosen: T | undefined;
  await playFullScreen((quit) => {
    let refusal: string | undefined;
    const pick = (answer: T) => (): void => {
      chosen = answer;
      quit();
    };
    const menus = new Menus({
      dialog: () => pageOf(pick),
      leaveDialog: quit,
      escapeWord: () => 'quit',
      send: () => false,
      refuse: (reason) => (refusal = reason),
    });
    return {
      press(key) {
        refusal = undefined;
        menus.press(key);
      },
      draw(grid) {
        const top = Math.max(1, (grid.height >> 1) - 11);
        grid.centre(top, tinted('░▒▓█  G L Y P H B O U N D  █▓▒░', YELLOW));
        const area = { x: (grid.width - 76) >> 1, y: top + 2, width: 76, height: menus.hasPages ? 21 : 16 };
        menus.draw(grid, area, refusal === undefined ? undefined : tinted(refusal, LIGHT_RED));
      },
    };
  });
  return chosen;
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
  const outfitter = game === 'delve' ? new Outfitter(pastRunsIn(folder)) : undefined;
  const id = await ask<string>((pick) => {
    const entries = question.choices.map((choice) => ({
      label: choice.name,
      detail: () => [choice.text],
      act: pick(choice.id),
    }));
    return { title: question.title, entries: [...entries, ...(outfitter?.entries() ?? [])] };
  });
  return id === undefined ? undefined : { [question.option]: id, ...outfitter?.options };
}

export type Errand = { readonly game: GameId; readonly isNew: boolean } | { readonly replay: string };

/** An adventure goes on after it is won. */
export function isOver({ outcome, rules }: Run): boolean {
  return outcome !== 'playing' && rules.id !== 'adventure';
}

/** A damaged save is explained when it is played. */
function runAt(path: string): Run | undefined {
  try {
    return loadAny(new SaveFile(path).read()!);
  } catch {
    return undefined;
  }
}

const LONGEST_HISTORY = 50;

/** The finished runs in a folder, the newest first. */
function historyIn(folder: string, pick: (errand: Errand) => () => void): Page {
  const saves = GAME_IDS.filter((game) => game !== 'adventure')
    .flatMap((game) => savesIn(folder, game).map((path) => ({ game, path, at: statSync(path).mtime })))
    .sort((a, b) => b.at.getTime() - a.at.getTime())
    .slice(0, LONGEST_HISTORY);
  const entries = saves.flatMap(({ game, path, at }): Entry[] => {
    const [run, replay] = [runAt(path), replayBeside(path)];
    if (!run || !isOver(run)) return [];
    const { title, place } = run.summary;
    return [
      {
        label: `${GAME_NAMES[game]}: ${run.outcome} at ${place}`,
        note: at.toLocaleDateString('en-CA'),
        detail: () => [title],
        disabled: existsSync(replay) ? undefined : 'It has no replay.',
        act: pick({ replay }),
      },
    ];
  });
  return entries.length > 0
    ? { title: 'History', entries, hint: 'watches it' }
    : { title: 'History', lines: ['No run has ended yet.'] };
}

/** The title menu. */
export function askGame(folder: string): Promise<Errand | undefined> {
  const unfinished = new Map(
    GAME_IDS.map((game) => {
      const [last] = savesIn(folder, game);
      const run = last === undefined ? undefined : runAt(last);
      return [game, run && !isOver(run) ? run.summary : undefined];
    }),
  );
  let history: Page | undefined;
  return ask<Errand>((pick) => {
    const games = GAME_IDS.map((game): Entry => {
      const [label, summary] = [GAME_NAMES[game], unfinished.get(game)];
      const fresh = { label: 'New game', act: pick({ game, isNew: true }) };
      if (!summary) return { ...fresh, label };
      const entries = [{ label: `Continue: ${summary.title}`, act: pick({ game, isNew: false }) }, fresh];
      return { label, note: summary.place, opens: () => ({ title: label, entries }) };
    });
    const past = { label: 'History', opens: () => (history ??= historyIn(folder, pick)) };
    return { title: 'Choose a game', entries: [...games, past, CODEX] };
  });
}
