import type { Command } from 'commander';
import type * as Operator from '../../online/server/operator.ts';
import type { StoreOptions } from '../../online/server/store/open.ts';
import { example } from './arguments.ts';
import { withDatabase } from './serve.ts';

type Action = (operator: typeof Operator, options: StoreOptions, argument: string) => Promise<string>;

const ACTIONS: Readonly<Record<string, readonly [argument: string, sample: string, act: Action]>> = {
  ban: ['<name>', 'Wren', ({ setBan }, options, name) => setBan(options, name, true).then(() => 'Banned.')],
  unban: [
    '<name>',
    'Wren',
    ({ setBan }, options, name) => setBan(options, name, false).then(() => 'No longer banned.'),
  ],
  'reset-password': ['<name>', 'Wren', ({ resetPassword }, options, name) => resetPassword(options, name)],
  backup: ['<file>', 'friday.db', ({ backUp }, options, file) => backUp(options, file).then(() => 'Backed up.')],
};

/** The commands for whoever runs a server. They work while it runs. */
export function define(command: Command): void {
  const [argument, sample, act] = ACTIONS[command.name()]!;
  withDatabase(command.argument(argument))
    .addHelpText('after', example(`${command.name()} ${sample}`))
    .action(async (given: string, options: StoreOptions) => {
      console.log(await act(await import('../../online/server/operator.ts'), options, given));
    });
}
