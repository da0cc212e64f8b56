import { PLAYERS } from '../src/apps/library/players.ts';
import { startAny } from '../src/apps/library/runs.ts';
import { LIMITS } from '../src/core/limits.ts';
import { readTables } from '../src/games/legends/tables/read.ts';
import { TableError } from '../src/games/legends/tables/table-error.ts';
import { randomBot, type BotKind } from '../src/kit/bots/bot.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import type { Row } from './row.ts';

const GAMES = 20;
const TRIES = 5;

function playGames(game: 'party' | 'valor', kind: BotKind): Row[] {
  const { best, tickLimit } = PLAYERS[game];
  const began = performance.now();
  for (let index = 0; index < GAMES; index++) {
    const seed = `balance-${index}`;
    const bot = kind === 'best' ? best(seed) : randomBot(seed);
    playOut(startAny(game, { seed }), bot, { maxTicks: tickLimit });
  }
  const name = `${GAMES} games of ${game}, ${kind} bot`;
  return [{ name, value: (performance.now() - began) / 1000, unit: 's' }];
}

/** The quickest of a few tries, in milliseconds, to read or refuse a table. */
async function timeTable(rows: number): Promise<number> {
  const lines = Array.from({ length: rows }, (_, row) => `Blade_${row}\t${100 + row} 1  ${row % 900} 2`);
  const bytes = new TextEncoder().encode(['Name/cost/level/damage/required hands', ...lines].join('\r\n'));
  let quickest = Infinity;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const began = performance.now();
    await readTables([{ name: 'Weaponry.txt', size: bytes.length, read: () => bytes }]).catch((error: unknown) => {
      if (!(error instanceof TableError && rows > LIMITS.tableRows)) throw error;
    });
    quickest = Math.min(quickest, performance.now() - began);
  }
  return quickest;
}

export async function benchLegends(): Promise<Row[]> {
  const full = await timeTable(LIMITS.tableRows);
  const tenth = await timeTable(LIMITS.tableRows / 10);
  return [
    { name: 'Reading a table of 50,000 rows', value: full, unit: 'ms' },
    { name: 'Ten times the table rows', value: full / tenth, unit: 'times the time', target: 12 },
    { name: 'Refusing a table of 100,000 rows', value: await timeTable(2 * LIMITS.tableRows), unit: 'ms' },
    ...(['party', 'valor'] as const).flatMap((game) => [...playGames(game, 'best'), ...playGames(game, 'random')]),
  ];
}
