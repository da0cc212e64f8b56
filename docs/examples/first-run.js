import { startRun } from 'glyphbound';
import { createBot } from 'glyphbound/bots';

const run = startRun('cards', { seed: 'abc', instrument: 'drum' });
const bot = createBot('cards', 'casual', 'my seed');

while (run.outcome === 'playing') {
  const command = bot.act(run.glance(), () => run.legal());
  if (command) run.send(command);
}
console.log(`The run is ${run.outcome}, on floor ${run.view().floor}.`);
