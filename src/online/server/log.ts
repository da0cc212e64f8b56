import { format } from 'node:util';
import { Logger as ColyseusLogger } from '@colyseus/core/Logger';
import { pino, type Logger } from 'pino';
import { Allowance } from './allowance.ts';

/** A log that holds its lines back until `open`, so that a server's first words are its address, or one line of fault. */
export function heldLog(level: string): { log: Logger; open: () => void } {
  let held: string[] | undefined = [];
  const write = (line: string): void => {
    if (held) held.push(line);
    else process.stderr.write(line);
  };
  const open = (): void => {
    const lines = held ?? [];
    held = undefined;
    lines.forEach(write);
  };
  return { log: pino({ level }, { write }), open };
}

/** Passes on one call in so many seconds, for a fault that would otherwise be logged at every request. */
export function throttled<T>(seconds: number, say: (what: T) => void): (what: T) => void {
  const allowance = new Allowance(1, 1 / seconds);
  return (what) => {
    if (allowance.take()) say(what);
  };
}

/** Colyseus logs as the console does, and counts a client's mistake among its errors. */
export function colyseusLogger(log: Logger): ColyseusLogger {
  const as =
    (level: 'debug' | 'warn') =>
    (...parts: unknown[]) =>
      log[level]({ from: 'colyseus' }, format(...parts));
  return Object.assign(new ColyseusLogger(), {
    trace: as('debug'),
    debug: as('debug'),
    info: as('debug'),
    warn: as('warn'),
    error: as('warn'),
  });
}
