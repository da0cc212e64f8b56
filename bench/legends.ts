import { PLAYERS } from '../src/apps/library/players.ts';
import { loadAny, startAny } from '../src/apps/library/runs.ts';
import { LIMITS } from '../src/core/limits.ts';
import { copyState } from '../src/games/legends/rules/rule-book.ts';
import { valor } from '../src/games/legends/rules/valor/game.ts';
import { readTables } from '../src/games/legends/tables/read.ts';
import { TableError } from '../src/games/legends/tables/table-error.ts';
import { randomBot, type BotKind } from '../src/kit/bots/bot.ts';
import { playOut } from '../src/kit/bots/play-out.ts';
import type { Row } from './row.ts';

const GAMES = 20;
const TRIES = 5;

function playGames(game: 'party' | 'valor', kind: BotKind): Row[] {
  const { best, tickLimit } = PLAYERS[game]!;
  const began = performance.now();
  for (let index = 0; index < GAMES; index++) {
    const seed = `balance-${index}`;
    const bot = kind === 'best' ? best(seed) : randomBot(seed);
    playOut(startAny(game, { seed }), bot, { maxTicks: tickLimit });
  }
  const name = `${GAMES} games of ${game}, ${kind} bot`;
  return [{ name, value: (performance.now() - began) / 1000, unit: 's' }];
}

function microsecondsOf(work: () => unknown, times: number): number {
  const began = performance.now();
  for (let count = 0; count < times; count++) work();
  return (1000 * (performance.now() - began)) / times;
}

/** In the middle of a campaign, when the heroes' packs are full. */
function timeCopying(): Row[] {
  const run = startAny('valor', { seed: 'copy' });
  playOut(run, PLAYERS.valor!.best(''), { maxTicks: 300 });
  const { state } = valor.restore(run.snapshot().chunks);
  const copying = microsecondsOf(() => copyState(state), 100_000);
  const reloading = microsecondsOf(() => loadAny(run.save({ compress: false })), 300);
  return [
    { name: 'Copying a Valor match', value: copying, unit: 'µs' },
    { name: 'That, against saving and loading it', value: (100 * copying) / reloading, unit: '%', target: 5 },
  ];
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
    ...timeCopying(),
    ...(['party', 'valor'] as const).flatMap((game) => [...playGames(game, 'best'), ...playGames(game, 'random')]),
  ];
}
