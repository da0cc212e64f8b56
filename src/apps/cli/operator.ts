import type { Command } from 'commander';
import type * as Operator from '../../online/server/operator.ts';
import type { StoreOptions } from '../../online/server/store/open.ts';
import { example } from './arguments.ts';
import { withDatabase } from './serve.ts';

type Action = (operator: typeof Operator, options: StoreOptions, argument: string) => Promise<string>;

/** The commands for whoever runs a server. They work while it runs. */
export function addOperator(program: Command): void {
  const add = (usage: string, description: string, sample: string, act: Action): void => {
    withDatabase(program.command(usage).description(description))
      .addHelpText('after', example(sample))
      .action(async (argument: string, options: StoreOptions) => {
        console.log(await act(await import('../../online/server/operator.ts'), options, argument));
      });
  };
  add('ban <name>', 'put an online account out, and keep it out', 'ban Wren', async ({ setBan }, options, name) => {
    await setBan(options, name, true);
    return 'Banned.';
  });
  add('unban <name>', 'let a banned account back in', 'unban Wren', async ({ setBan }, options, name) => {
    await setBan(options, name, false);
    return 'No longer banned.';
  });
  add(
    'reset-password <name>',
    'print a new password for an account, and sign it out',
    'reset-password Wren',
    ({ resetPassword }, options, name) => resetPassword(options, name),
  );
  add(
    'backup <file>',
    "copy a server's embedded database to a new file",
    'backup friday.db',
    async ({ backUp }, options, file) => {
      await backUp(options, file);
      return 'Backed up.';
    },
  );
}
