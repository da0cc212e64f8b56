import type { Command } from 'commander';
import type * as Operator from '../../online/server/operator.ts';
import type { StoreOptions } from '../../online/server/store/open.ts';
import { example } from './arguments.ts';
import { printJson, printTable } from './output.ts';
import { withDatabase } from './serve.ts';

type Options = StoreOptions & { readonly json?: boolean; readonly remove?: boolean };

interface Action {
  readonly args: readonly string[];
  readonly flag?: readonly [flag: string, description: string];
  readonly sample: string;
  /** Resolves with what is left to print. */
  act(operator: typeof Operator, options: Options, ...args: string[]): Promise<string | undefined>;
}

function printAccounts(accounts: readonly Operator.AccountSummary[]): void {
  const rows = accounts.map(({ name, characters, lastSeen, isGuest, isModerator, isMuted, isBanned, isOnline }) => {
    const notes = [
      isGuest && 'guest',
      isModerator && 'moderator',
      isMuted && 'muted',
      isBanned && 'banned',
      isOnline && 'online',
    ];
    return [name, characters, lastSeen.slice(0, 10), notes.filter(Boolean).join(', ')];
  });
  printTable([['Name', 'Characters', 'Last seen', 'Is'], ...rows]);
}

const ACTIONS: Readonly<Record<string, Action>> = {
  accounts: {
    args: [],
    flag: ['--json', 'print them as JSON'],
    sample: '--json',
    act: ({ listAccounts }, options) =>
      listAccounts(options)
        .then(options.json ? printJson : printAccounts)
        .then(() => undefined),
  },
  ban: {
    args: ['<name>'],
    sample: 'Wren',
    act: ({ setBan }, options, name) => setBan(options, name, true).then(() => 'Banned.'),
  },
  unban: {
    args: ['<name>'],
    sample: 'Wren',
    act: ({ setBan }, options, name) => setBan(options, name, false).then(() => 'No longer banned.'),
  },
  moderator: {
    args: ['<name>'],
    flag: ['--remove', 'take the powers away again'],
    sample: 'Wren',
    act: ({ setModerator }, options, name) =>
      setModerator(options, name, !options.remove).then(() =>
        options.remove ? 'No longer a moderator.' : 'Now a moderator. Moderate is in their lobby once they reload.',
      ),
  },
  rename: {
    args: ['<old>', '<new>'],
    sample: 'Wren Robin',
    act: ({ renameAccount }, options, old, name) => renameAccount(options, old, name).then(() => 'Renamed.'),
  },
  erase: {
    args: ['<name>'],
    sample: 'Wren',
    act: ({ eraseAccount }, options, name) => eraseAccount(options, name).then(() => 'Erased.'),
  },
  'reset-password': {
    args: ['<name>'],
    sample: 'Wren',
    act: ({ resetPassword }, options, name) => resetPassword(options, name),
  },
  backup: {
    args: ['<file>'],
    sample: 'friday.db',
    act: ({ backUp }, options, file) => backUp(options, file).then(() => 'Backed up.'),
  },
};

/** The commands for whoever runs a server. They work while it runs. */
export function define(command: Command): void {
  const action = ACTIONS[command.name()]!;
  for (const argument of action.args) command.argument(argument);
  if (action.flag) command.option(...action.flag);
  withDatabase(command)
    .addHelpText('after', example(`${command.name()} ${action.sample}`))
    .action(async () => {
      const said = await action.act(await import('../../online/server/operator.ts'), command.opts(), ...command.args);
      if (said !== undefined) console.log(said);
    });
}
