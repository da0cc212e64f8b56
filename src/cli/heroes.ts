import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { runWorkshop } from '../terminal/workshop/workshop.ts';
import { example } from './arguments.ts';

export function addHeroes(program: Command): void {
  program
    .command('heroes')
    .description('make and outfit heroes through numbered menus; answers may be piped in')
    .addHelpText('after', example('heroes'))
    .action(async () => {
      const { stdin, stdout } = process;
      const input = createInterface({ input: stdin, crlfDelay: Infinity });
      // The iterator keeps the lines that a pipe delivers ahead of their questions.
      const lines = input[Symbol.asyncIterator]();
      const read = async (): Promise<string | undefined> => {
        if (stdin.isTTY) stdout.write('> ');
        const line = await lines.next();
        if (line.done && stdin.isTTY) stdout.write('\n');
        return line.done ? undefined : line.value;
      };
      try {
        await runWorkshop({ read, print: (text) => console.log(text) });
      } finally {
        input.close();
        // A pipe that its writer keeps open would keep this process alive.
        stdin.destroy();
      }
    });
}
