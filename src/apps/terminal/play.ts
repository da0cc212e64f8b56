import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { GameId, StartOptions } from '../../core/game.ts';
import { hashValue } from '../../core/hash.ts';
import type { Run } from '../../core/run/run.ts';
import { loadTerminalFronts } from '../../games/adventure/terminal.ts';
import { InputError, STOP_SIGNALS, withConsole } from '../../kit/terminal/console.ts';
import { hasFullScreen, playFullScreen } from '../../kit/terminal/full-screen.ts';
import { SaveFile, freePath, savesIn } from '../../kit/terminal/save-file.ts';
import { TerminalSession } from '../../kit/terminal/session.ts';
import { loadAny, startAny } from '../library/runs.ts';
import { CODEX } from './codex-pages.ts';
import { TURN_GAMES, frontFor } from './fronts.ts';
import { playNumbered } from './numbered.ts';
import { askFirst, askGame, isOver } from './title.ts';
import { checked, replayAt, watch } from './watch.ts';

export interface Wishes {
  readonly game: GameId;
  readonly options: StartOptions;
  readonly folder: string;
  /** The one file to play in, whether it exists yet or not. */
  readonly file?: string;
  readonly isNew: boolean;
  readonly wantsLines: boolean;
}

function resume(file: SaveFile, game: GameId): Run {
  const bytes = file.read()!;
  try {
    const run = loadAny(bytes);
    const saved = run.snapshot().games[0]!.id;
    if (saved !== game) throw new Error(`It is a save of ${saved}, not of ${game}.`);
    return run;
  } catch (error) {
    const older = existsSync(file.previous) ? `The save before it is ${file.previous}. ` : '';
    const advice = `${older}Choose a file with --save, or start afresh with --new.`;
    throw new Error(`${file.path}: ${(error as Error).message} ${advice}`, { cause: error });
  }
}

async function openSession(
  { game, options, folder, file, isNew }: Wishes,
  hasScreen: boolean,
): Promise<TerminalSession | undefined> {
  if (game === 'adventure' && (options.place ?? options.boss) !== undefined)
    return new TerminalSession(startAny(game, options), folder);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  const hasOptions = Object.keys(given).length > 0;
  // A game that is started with options is named after them, so that the same command goes on with it.
  const stem = hasOptions ? `${game}-${hashValue(given).slice(0, 6)}` : game;
  const last =
    file ??
    (isNew ? undefined : savesIn(folder, game).find((path) => basename(path).startsWith(hasOptions ? stem : '')));
  if (last !== undefined && existsSync(last)) {
    if (isNew) throw new Error(`${last} exists already, and --new never overwrites a save.`);
    const kept = new SaveFile(last);
    const run = resume(kept, game);
    if (file !== undefined || !isOver(run)) return new TerminalSession(run, folder, kept);
  }
  const chosen = hasOptions || !hasScreen ? options : await askFirst(game, folder);
  if (!chosen) return undefined;
  const session = new TerminalSession(startAny(game, chosen), folder, new SaveFile(file ?? freePath(folder, stem)));
  session.end();
  return session;
}

/** Plays until the player quits, the input ends or the process is told to stop, and then saves. */
export async function play(wishes: Wishes): Promise<void> {
  const { game, wantsLines } = wishes;
  const hasScreen = hasFullScreen() && !wantsLines;
  if (!hasScreen && !TURN_GAMES[game]) {
    throw new Error(
      `${game} runs in real time, so it needs a terminal. ${Object.keys(TURN_GAMES).join(', ')} can be piped.`,
    );
  }
  const realTime = await loadTerminalFronts();
  const session = await openSession(wishes, hasScreen);
  if (!session) return;
  session.extras = [CODEX];
  // A terminal that is closed fails the next write, which ends the process, and may send its signal more than once.
  const save = (): void => session.save();
  process.on('exit', save);
  for (const signal of STOP_SIGNALS) process.on(signal, () => undefined);
  try {
    await (hasScreen
      ? playFullScreen((quit) => frontFor(realTime, session, quit))
      : withConsole((console) => playNumbered(session, TURN_GAMES[game]!, console)));
  } catch (error) {
    throw error instanceof InputError ? new Error(`${error.message} ${session.end()}`) : session.fail(error);
  } finally {
    process.off('exit', save);
  }
  console.log(session.end());
  // The same seed would be the same run, and the same file is taken.
  const options = { ...wishes.options, seed: undefined };
  if (session.wantsAnother) await play({ ...wishes, options, file: undefined, isNew: true });
}

/** Asks which game to play. A replay leads back to the question. */
export async function playFromTitle(
  folder: string,
  optionsFor: (game: GameId) => Promise<StartOptions>,
): Promise<void> {
  const errand = await askGame(folder);
  if (!errand) return;
  if ('game' in errand) return play({ ...errand, folder, options: await optionsFor(errand.game), wantsLines: false });
  await watch(checked(replayAt(errand.replay)));
  return playFromTitle(folder, optionsFor);
}
