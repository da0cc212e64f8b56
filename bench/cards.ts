import { bardBot } from '../src/games/cards/bot/bard.ts';
import { BUILDS, lossShares, percentWon, sweep } from '../src/games/cards/bot/sweep.ts';
import { INSTRUMENTS } from '../src/games/cards/content/instruments.ts';
import { randomBot } from '../src/kit/bots/bot.ts';
import type { Row } from './row.ts';

/** The speed and balance of Bard of Cards. docs/cards.md has the figures. */
export function benchCards(): Row[] {
  const best = (): ReturnType<typeof bardBot> => bardBot();
  const wins = (name: string, ends: Parameters<typeof percentWon>[0], target?: number): Row => ({
    name: `Cards won: ${name}`,
    value: percentWon(ends),
    unit: '%',
    target,
  });
  const ofInstruments = INSTRUMENTS.ids.flatMap((instrument): Row[] => {
    const start = performance.now();
    const ends = sweep(1000, best, { instrument });
    const seconds = (performance.now() - start) / 1000;
    const [foe, share] = lossShares(ends)[0] ?? ['none', 0];
    return [
      { name: `Cards: 1,000 runs, ${instrument}`, value: seconds, unit: 's', target: 30 },
      wins(instrument, ends, 90),
      { name: `Cards: ${instrument} losses to ${foe}`, value: share, unit: '%', target: 50 },
    ];
  });
  return [
    ...ofInstruments,
    wins('random bot', sweep(1000, randomBot), 2),
    ...[0, 5, 10].map((level) => wins(`level ${level}`, sweep(200, best, { level }))),
    ...Object.entries(BUILDS).map(([name, taste]) =>
      wins(
        `${name} build`,
        sweep(200, () => bardBot(taste)),
      ),
    ),
  ];
}
