import { Command } from 'commander';
import manifest from '../../../package.json' with { type: 'json' };
import { example } from './arguments.ts';
import { addCodex } from './codex.ts';
import { addHeroes } from './heroes.ts';
import { addMap } from './map.ts';
import { addPlay } from './play.ts';
import { addReplay } from './replay.ts';
import { addOperator } from './operator.ts';
import { oneLine } from './output.ts';
import { addServe } from './serve.ts';
import { addSim } from './sim.ts';
import { addTables } from './tables.ts';

const COMMANDS = [addServe, addPlay, addSim, addMap, addHeroes, addCodex, addTables, addReplay, addOperator];

export function createProgram(): Command {
  const program = new Command('glyphbound')
    .description(manifest.description)
    .version(manifest.version)
    .addHelpText('after', example('serve'))
    .configureOutput({ outputError: (message, write) => write(oneLine(message)) });
  for (const add of COMMANDS) add(program);
  return program;
}
