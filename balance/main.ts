// Lets the ladder of bots play the games named as arguments, or all of them, and holds the results against the targets.
import { mkdirSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { Worker, isMainThread, parentPort } from 'node:worker_threads';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter.mjs';
import { printTable, progress } from '../src/apps/cli/output.ts';
import { oneOf } from '../src/core/options.ts';
import { pageOf } from './page.ts';
import { STUDIES } from './studies.ts';
import { cellsOf, isMiss, type Report } from './study.ts';

const PAGE = 'shots/balance.html';

const play = async (game: string, job: unknown): Promise<unknown> => (await STUDIES[game]!()).play(job);

async function playAll(game: string, jobs: unknown[], threads: number): Promise<{ job: unknown; result: unknown }[]> {
  const played = jobs.map((job): { job: unknown; result: unknown } => ({ job, result: undefined }));
  const [waiting, report] = [played.entries(), progress()];
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL(import.meta.url));
    const playThere = wrap<typeof play>(nodeEndpoint(worker));
    for (const [index, entry] of waiting) {
      if (process.stderr.isTTY) report(`${game}: ${index + 1} of ${jobs.length}`);
      entry.result = await playThere(game, entry.job);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: threads }, work));
  return played;
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: 'balance' },
      seeds: { type: 'string' },
      threads: { type: 'string', default: String(availableParallelism()) },
    },
  });
  const known = Object.keys(STUDIES);
  const reports = new Map<string, Report>();
  for (const game of positionals.length > 0 ? positionals.map((name) => oneOf('game', name, known)) : known) {
    const study = await STUDIES[game]!();
    const seeds = Array.from({ length: Number(values.seeds ?? study.seeds) }, (_, at) => `${values.seed}-${at + 1}`);
    const report = study.report(await playAll(game, study.jobs(seeds), Number(values.threads)));
    reports.set(game, report);
    for (const { title, figures } of report.sections) {
      console.log(`\n${game}: ${title}`);
      printTable(figures.map(cellsOf));
    }
  }
  mkdirSync('shots', { recursive: true });
  writeFileSync(PAGE, pageOf(reports));
  const misses = [...reports.values()].flatMap(({ sections }) =>
    sections.flatMap(({ figures }) => figures.filter(isMiss)),
  );
  console.log(`\n${misses.length} missed. The curves are in ${PAGE}.`);
  process.exitCode = misses.length > 0 ? 1 : 0;
}

if (isMainThread) await main();
else expose(play, nodeEndpoint(parentPort!));
