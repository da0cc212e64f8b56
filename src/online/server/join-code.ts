import { OnlineError } from '../net/faults.ts';
import { Allowances } from './allowance.ts';
import { hashToken } from './passwords.ts';
import type { ServeOptions } from './services.ts';

/** A code is read off a board or heard across a room, so its case, spaces and dashes do not count. */
export const codeKey = (code: string): string => code.normalize('NFKC').toLowerCase().replace(/[\s-]/g, '');

/** Guards a closed server. */
export class JoinCode {
  private readonly tries: Allowances;
  /** Hashes are compared, so that the time taken tells nothing of the code. */
  private readonly hash?: string;

  constructor(private readonly options: Pick<ServeOptions, 'joinCode' | 'perAddress' | 'name'>) {
    this.tries = new Allowances(2 * options.perAddress, 300, 'Too many wrong join codes. Wait a few minutes.');
    this.hash = options.joinCode && hashToken(codeKey(options.joinCode));
  }

  /** Throws unless the server is open, or `header` holds its code. Only wrong tries count. */
  check(address: string, header = ''): void {
    if (!this.hash) return;
    const given = codeKey(new URLSearchParams(`code=${header}`).get('code')!);
    if (given === '')
      throw new OnlineError(
        'join-code',
        `${this.options.name ?? 'This server'} is closed. Its host has the join code.`,
      );
    const spent = this.tries.spend(address);
    if (hashToken(given) !== this.hash) throw new OnlineError('join-code', 'That is not the join code.');
    spent.giveBack();
  }
}
