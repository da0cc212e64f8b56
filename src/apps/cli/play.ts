import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import type { GameId } from '../../core/game.ts';
import { oneOf } from '../../core/options.ts';
import { GAMES } from '../library/games.ts';
import { play, type Wishes } from '../terminal/play.ts';
import { example } from './arguments.ts';
import { tablesFor } from './tables.ts';

interface Flags {
  seed?: string;
  class?: string;
  difficulty?: string;
  instrument?: string;
  kit?: string;
  letter?: string;
  modifiers?: string;
  place?: string;
  boss?: string;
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

export function define(command: Command): void {
  const games = [...GAMES.keys()] as GameId[];
  command
    .argument('<game>', games.join(', '))
    .option('--seed <seed>', 'any text; the same options find their own save again')
    .option('--class <class>', 'scout, knight, mage or hunter')
    .option('--difficulty <difficulty>', 'easy, normal or hard')
    .option('--instrument <instrument>', 'for cards')
    .option('--kit <kit>', 'for delve: in place of the gear of the class')
    .option('--letter <letter>', 'for delve: a letter to start with')
    .option('--modifiers <names>', 'for delve: rules to add, with commas between')
    .option('--place <place>', 'start a practice run there, which is not saved')
    .option('--boss <boss>', 'start a practice run against this boss')
    .option('--tables <dir>', 'play party or valor with your own tables')
    .option('--data <dir>', 'folder for saves (default: glyphbound in your user data folder)')
    .option('--save <file>', 'play in this file, such as one that the page exported')
    .option('--new', 'start a new game, and keep the old saves')
    .option('--lines', 'numbered lines in place of the full screen, as when there is no terminal')
    .addHelpText('after', example('play adventure --class mage'))
    .action(async (name: string, { data, save, new: isNew = false, lines = false, tables, ...options }: Flags) => {
      const game = oneOf('game', name, games);
      for (const [flag, path] of Object.entries({ data, save }))
        if (path === '') throw new Error(`--${flag} needs a path.`);
      const wishes: Wishes = { game, folder: data ?? usualFolder(), file: save, isNew, wantsLines: lines, options };
      await play({ ...wishes, options: { ...options, tables: await tablesFor(game, tables) } });
    });
}
