#!/usr/bin/env node
import { oneLine } from './output.ts';
import { createProgram } from './program.ts';

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => process.exit(error.code === 'EPIPE' ? 0 : 1));

const program = await createProgram(process.argv.slice(2));
try {
  // Commander answers help on an unknown command with a page of usage that never names the mistake.
  const [first, topic = 'help'] = process.argv.slice(2);
  const topics = ['help', ...program.commands.map((command) => command.name())];
  if (first === 'help' && !topics.includes(topic)) throw new Error(`unknown command '${topic}'`);
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
} catch (error) {
  process.stderr.write(oneLine(error instanceof Error ? error.message : String(error)));
  process.exitCode = 1;
}
