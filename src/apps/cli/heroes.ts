import type { Command } from 'commander';
import { withConsole } from '../../kit/terminal/console.ts';
import { runWorkshop } from '../../games/heroes/terminal/workshop.ts';
import { example } from './arguments.ts';

export function addHeroes(program: Command): void {
  program
    .command('heroes')
    .description('make and outfit heroes through numbered menus; answers may be piped in')
    .addHelpText('after', example('heroes'))
    .action(() => withConsole(runWorkshop));
}
