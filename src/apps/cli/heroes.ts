import type { Command } from 'commander';
import { runWorkshop } from '../../games/heroes/terminal/workshop.ts';
import { withConsole } from '../../kit/terminal/console.ts';
import { example } from './arguments.ts';

export function define(command: Command): void {
  command.addHelpText('after', example('heroes')).action(() => withConsole(runWorkshop));
}
