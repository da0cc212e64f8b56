import type { NextFunction, Request, Response } from 'express';
import { OnlineError } from '../net/faults.ts';
import { ONLINE_LIMITS } from '../net/messages.ts';

/** Time for a client that is still sending to read its refusal. */
const LINGER_MS = 1000;

/** Node would read the rest of a refused request, however long it is. This hangs up instead. */
export function dropUnreadBody(request: Request, response: Response, next: NextFunction): void {
  response.once('finish', () => {
    if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
  });
  next();
}

export const claimsTooMuch = (request: Request): boolean =>
  Number(request.get('Content-Length')) > ONLINE_LIMITS.bodyBytes;

/** Unlike `express.json`, it refuses a body that is too large at once, without waiting for its end. */
export async function readJson(request: Request, _response: Response, next: NextFunction): Promise<void> {
  if (claimsTooMuch(request)) throw new OnlineError('too-large');
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
      if ((size += chunk.length) > ONLINE_LIMITS.bodyBytes) throw new OnlineError('too-large');
      chunks.push(chunk);
    }
    if (size > 0) request.body = JSON.parse(Buffer.concat(chunks).toString()) as unknown;
  } catch (error) {
    throw error instanceof OnlineError ? error : new OnlineError('invalid');
  }
  next();
}
