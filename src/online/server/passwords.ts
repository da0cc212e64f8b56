import { createHash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Mutex } from 'async-mutex';
import { OnlineError } from '../net/faults.ts';
import { ONLINE_LIMITS } from '../net/messages.ts';

/** A hash names its own cost, so this can rise and old hashes still work. */
const COST = { N: 1 << 15, r: 8, p: 3 };
const MOST_WAITING = 32;

const mutex = new Mutex();
let waiting = 0;

/** One at a time and off the main thread, so that a crowd at the door slows no game. */
async function derive(password: string, salt: string, cost: typeof COST): Promise<Buffer> {
  if (waiting >= MOST_WAITING) throw new OnlineError('full', 'Many are signing in just now. Try again in a moment.');
  waiting++;
  const job = (): Promise<Buffer> =>
    new Promise((resolve, reject) => {
      const options = { ...cost, maxmem: 256 * cost.N * cost.r };
      scrypt(password.normalize('NFKC'), salt, 32, options, (error, key) => (error ? reject(error) : resolve(key)));
    });
  return mutex.runExclusive(job).finally(() => waiting--);
}

export function randomText(bytes = 16): string {
  return randomBytes(bytes).toString('base64url');
}

export function ensureLength(password: string): void {
  const { shortestPassword, longestPassword } = ONLINE_LIMITS;
  if (password.length < shortestPassword || password.length > longestPassword)
    throw new OnlineError('invalid', `A password has ${shortestPassword} to ${longestPassword} characters.`);
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomText();
  return ['scrypt', COST.N, COST.r, COST.p, salt, (await derive(password, salt, COST)).toString('base64url')].join('$');
}

export async function isPassword(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split('$');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'base64url'));
}

/** A token is random and long, so a quick hash is enough. */
export function hashToken(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
