import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { GAME_IDS } from '../../core/game.ts';
import { oneOf } from '../../core/options.ts';
import { hasFullScreen } from '../../kit/terminal/full-screen.ts';
import { play, playFromTitle } from '../terminal/play.ts';
import { example } from './arguments.ts';
import { startOptionsIn, withStartOptions } from './start-options.ts';

interface Flags {
  tables?: string;
  data?: string;
  save?: string;
  new?: boolean;
  lines?: boolean;
}

function usualFolder(): string {
  const base = process.platform === 'win32' ? process.env.APPDATA : process.env.XDG_DATA_HOME;
  return join(base?.length ? base : join(homedir(), '.local', 'share'), 'glyphbound');
}

async function begin(name: string | undefined, flags: Flags): Promise<void> {
  const { data, save, new: isNew = false, lines = false } = flags;
  for (const [flag, path] of Object.entries({ data, save }))
    if (path === '') throw new Error(`--${flag} needs a path.`);
  const folder = data ?? usualFolder();
  if (name !== undefined) {
    const game = oneOf('game', name, GAME_IDS);
    return play({ game, folder, file: save, isNew, wantsLines: lines, options: await startOptionsIn(game, flags) });
  }
  if (!hasFullScreen() || lines || save !== undefined) throw new Error(`Name a game: ${GAME_IDS.join(', ')}.`);
  return playFromTitle(folder, (game) => startOptionsIn(game, flags));
}

export function define(command: Command): void {
  command
    .argument('[game]', `${GAME_IDS.join(', ')}; without one, a menu asks`)
    .option('--seed <seed>', 'any text; the same options find their own save again');
  withStartOptions(command)
    .option('--data <dir>', 'folder for saves (default: glyphbound in your user data folder)')
    .option('--save <file>', 'play in this file, such as one that the page exported')
    .option('--new', 'start a new game, and keep the old saves')
    .option('--lines', 'numbered lines in place of the full screen, as when there is no terminal')
    .addHelpText('after', example('play adventure --class mage'))
    .action(begin);
}
