// Bots that are not ours: a module, or a program that talks JSON lines.
import { spawn } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { GameId } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { quote } from '../../core/options.ts';
import type { Run } from '../../core/run/run.ts';
import { tooSlow } from './job.ts';

/** Nothing that it answers is trusted yet. */
export interface Outsider {
  ask(run: Run): Promise<{ readonly command?: unknown; readonly idleTicks?: unknown }>;
  end?(): void;
}

interface ModuleBot {
  act(view: unknown, legal: () => unknown, imagine: (seed: string | number) => Run): unknown;
  readonly idleTicks?: unknown;
}

type Maker = (setting: { game: GameId; seed: string }) => ModuleBot | undefined | Promise<ModuleBot | undefined>;

/** A fault here is the caller's mistake, and no lost run. */
export async function makerIn(url: string): Promise<Maker> {
  const { default: maker } = (await import(url)) as { default: unknown };
  if (typeof maker !== 'function') throw new Error('Its default export must be a function that returns a bot.');
  return maker as Maker;
}

function imagine(run: Run, seed: string | number | undefined): Run {
  // A copy without a seed would foretell every die, and any copy of a real-time game has the unexplored map.
  if (seed === undefined) throw new Error('imagine() needs a seed.');
  if (run.rules.advance) throw new Error('imagine() is for games of turns.');
  return run.clone({ seed });
}

export async function moduleBot(make: Maker, game: GameId, seed: string): Promise<Outsider> {
  const bot = await make({ game, seed });
  if (typeof bot?.act !== 'function') throw new Error('What the default export returned has no act().');
  return {
    async ask(run) {
      // It gets a copy, so that nothing that it does to the view can change the game.
      const command = await bot.act(
        run.view(),
        () => run.legal(),
        (its) => imagine(run, its),
      );
      return { command, idleTicks: bot.idleTicks };
    },
  };
}

/** Starts a program for one run. It may answer with a command, with `null`, or with a number of ticks to wait. */
export function programBot(command: string, patience: number): Outsider {
  const child = spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] });
  const ended = new Promise<never>((_, reject) => {
    child
      .on('error', reject)
      .on('close', (code) => reject(new Error(`It ended, with the code ${code ?? 'of a signal'}.`)));
  });
  ended.catch(() => undefined);
  // A program that has ended is reported by `ended`.
  child.stdin.on('error', () => undefined);
  const output = child.stdout.setEncoding('utf8')[Symbol.asyncIterator]() as AsyncIterator<string, undefined>;
  let unread = '';

  async function nextLine(): Promise<string> {
    while (!unread.includes('\n')) {
      if (unread.length > LIMITS.inputLineBytes)
        throw new Error(`It wrote a line of over ${LIMITS.inputLineBytes} bytes.`);
      unread += (await output.next()).value ?? (await ended);
    }
    const end = unread.indexOf('\n');
    const line = unread.slice(0, end);
    unread = unread.slice(end + 1);
    return line;
  }

  return {
    async ask(run) {
      child.stdin.write(`${JSON.stringify({ view: run.view(), legal: run.legal() })}\n`);
      const waiting = new AbortController();
      const late = sleep(patience, undefined, waiting).then(() => Promise.reject(new Error(tooSlow(patience))));
      const answer = parsed(await Promise.race([nextLine(), late]).finally(() => waiting.abort()));
      return typeof answer === 'number' ? { idleTicks: answer - 1 } : { command: answer };
    },
    end() {
      for (const pipe of [child.stdin, child.stdout]) pipe.destroy();
      child.kill('SIGKILL');
    },
  };
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    throw new Error(`It answered ${quote(line.trim())}, which is not JSON.`);
  }
}
