import { bardBot, casualBot } from '../src/games/cards/bot/bard.ts';
import { sweep } from '../src/games/cards/bot/sweep.ts';
import type { Row } from './row.ts';

const RUNS = 100;

/** How fast bots play Bard of Cards. `npm run balance` measures how well. */
export function benchCards(): Row[] {
  return Object.entries({ best: () => bardBot(), casual: casualBot }).map(([name, makeBot]) => {
    const start = performance.now();
    sweep(RUNS, makeBot);
    return { name: `Cards: a run of ${name}`, value: (performance.now() - start) / RUNS, unit: 'ms' };
  });
}
