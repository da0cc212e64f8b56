import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { example } from './arguments.ts';
import { oneLine } from './output.ts';

type Loader = () => Promise<{ define(command: Command): void }>;

const COMMANDS: readonly (readonly [name: string, argument: string, description: string, load: Loader])[] = [
  ['serve', '', 'serve the game and its online modes to browsers', () => import('./serve.ts')],
  [
    'play',
    '[game]',
    'play in the terminal, going on from the last save; Ctrl-C saves and quits',
    () => import('./play.ts'),
  ],
  ['sim', '<game>', 'let a bot play, and report how it went', () => import('./sim.ts')],
  ['watch', '<file>', 'watch the replay of a run', () => import('./watch.ts')],
  ['map', '<place>', 'draw a generated place, as text or as a picture', () => import('./map.ts')],
  ['heroes', '', 'make and outfit heroes through numbered menus; answers may be piped in', () => import('./heroes.ts')],
  ['codex', '[words...]', 'look up the creatures, items, cards and places of every game', () => import('./codex.ts')],
  ['tables', '<path>', 'check your own tables for the Legends games', () => import('./tables.ts')],
  [
    'replay',
    '<report>',
    'bring about again the fault in a report from the page or the terminal',
    () => import('./replay.ts'),
  ],
  ['accounts', '', "list a server's accounts", () => import('./operator.ts')],
  ['moderator', '<name>', 'let an account kick, mute, ban and announce from the game', () => import('./operator.ts')],
  ['rename', '<old> <new>', 'give an account another name', () => import('./operator.ts')],
  ['erase', '<name>', 'delete an account for good, with all that it has', () => import('./operator.ts')],
  ['ban', '<name>', 'put an online account out, and keep it out', () => import('./operator.ts')],
  ['unban', '<name>', 'let a banned account back in', () => import('./operator.ts')],
  ['reset-password', '<name>', 'print a new password for an account, and sign it out', () => import('./operator.ts')],
  ['backup', '<file>', "copy a server's embedded database to a new file", () => import('./operator.ts')],
];

/** Lists every command, and loads the code of only the one that some arguments name. */
export async function createProgram(args: readonly string[] = []): Promise<Command> {
  const program = new Command('glyphbound')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', example('serve'))
    .configureOutput({ outputError: (message, write) => write(oneLine(message)) });
  const named = args.find((word) => word !== 'help' && !word.startsWith('-'));
  for (const [name, argument, description, load] of COMMANDS) {
    const command = program.command(name).description(description);
    if (name === named) (await load()).define(command);
    else if (argument) command.arguments(argument);
  }
  return program;
}
