import type { Command } from 'commander';
import { withConsole } from '../terminal/console.ts';
import { runWorkshop } from '../terminal/workshop/workshop.ts';
import { example } from './arguments.ts';

export function addHeroes(program: Command): void {
  program
    .command('heroes')
    .description('make and outfit heroes through numbered menus; answers may be piped in')
    .addHelpText('after', example('heroes'))
    .action(() => withConsole(runWorkshop));
}
