import { LIMITS } from '../../core/limits.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { OnlineError } from '../net/faults.ts';
import type { Profile } from '../net/messages.ts';
import { Allowances, type Allowance } from './allowance.ts';
import { hashPassword, isPassword } from './passwords.ts';
import type { Services } from './services.ts';
import { accountNamed, addAccount, addGuest, keyOf, promoteGuest, type Account } from './store/accounts.ts';
import { addCharacter, charactersOf, deleteCharacter } from './store/characters.ts';
import { holderOf } from './store/leases.ts';
import { StorageError } from './store/monitor.ts';

const HOUR = 3600;
const GUEST_CLASS = 'scout';
const TAKEN = 'That name is taken.';
const TOO_MANY_TRIES = 'Too many wrong passwords. Wait a few minutes.';

/** Only what the font can draw, so that no name can pass for another. */
function checkedName(given: string): string {
  const name = given.trim();
  const key = keyOf(name);
  if (name.length > LIMITS.nameLength || key.length < 2 || !/^[!-~]+( [!-~]+)*$/.test(name))
    throw new OnlineError('invalid', `A name has 2 to ${LIMITS.nameLength} plain letters, digits or signs.`);
  if (/^guest\d*$/.test(key) || /^bot\b/i.test(name))
    throw new OnlineError('refused', 'That name is kept for guests and bots.');
  return name;
}

/** Tries that storage has failed do not count, or those who kept trying would be locked out once it is back. */
function refundOnFault<T>(spent: readonly Allowance[], work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    if (error instanceof StorageError) for (const allowance of spent) allowance.giveBack();
    throw error;
  });
}

/** Guests, accounts and characters, and how often each may be asked for. */
export class Members {
  private readonly newcomers: Allowances;
  private readonly allNewcomers: Allowances;
  private readonly triesByAddress: Allowances;
  /** By name and address, and more loosely by name alone, so that one stranger cannot lock an owner out. */
  private readonly tries = new Allowances(5, 300, TOO_MANY_TRIES);
  private readonly triesByName = new Allowances(50, 300, TOO_MANY_TRIES);
  private readonly births = new Allowances(12, HOUR, 'That is enough new characters for now.');

  constructor(private readonly services: Services) {
    const { perAddress, maxPlayers } = services.options;
    this.newcomers = new Allowances(2 * perAddress, HOUR, 'Too many have joined from your address. Try again later.');
    this.allNewcomers = new Allowances(4 * maxPlayers, HOUR, 'Too many have joined just now. Try again later.');
    this.triesByAddress = new Allowances(perAddress, 300, TOO_MANY_TRIES);
  }

  async guest(address: string): Promise<Account> {
    const { store } = this.services;
    const spent = [this.newcomers.spend(address), this.allNewcomers.spend('')];
    const guest = await refundOnFault(spent, addGuest(store));
    await refundOnFault(spent, addCharacter(store, guest.id, GUEST_CLASS));
    return guest;
  }

  async register(address: string, given: string, password: string, current?: Account): Promise<Account> {
    const { store, log } = this.services;
    const name = checkedName(given);
    if (await accountNamed(store, name)) throw new OnlineError('refused', TAKEN);
    const spent = [this.newcomers.spend(address), this.allNewcomers.spend('')];
    const hash = await hashPassword(password);
    const account = await refundOnFault(
      spent,
      current?.password === null ? promoteGuest(store, current.id, name, hash) : addAccount(store, name, hash),
    );
    if (!account) throw new OnlineError('refused', TAKEN);
    log.info({ name }, 'registered');
    return account;
  }

  /** Only wrong tries count. */
  async signIn(address: string, name: string, password: string): Promise<Account> {
    const key = keyOf(name).slice(0, LIMITS.nameLength);
    const spent = [
      this.triesByAddress.spend(address),
      this.tries.spend(`${key} ${address}`),
      this.triesByName.spend(key),
    ];
    const account = await refundOnFault(spent, accountNamed(this.services.store, name));
    if (!account?.password || !(await isPassword(password, account.password)))
      throw new OnlineError('refused', 'The name or the password is wrong.');
    for (const allowance of spent) allowance.giveBack();
    if (account.is_banned) throw new OnlineError('banned');
    return account;
  }

  async addCharacter(account: Account, heroClass: string): Promise<void> {
    const { classes } = CONTENT;
    if (account.password === null)
      throw new OnlineError('refused', 'A guest has one Scout. Register, and you keep it.');
    if (!classes.has(heroClass))
      throw new OnlineError('invalid', `There is no such class. Choose from: ${classes.ids.join(', ')}.`);
    const spent = [this.births.spend(account.id)];
    await refundOnFault(spent, addCharacter(this.services.store, account.id, heroClass));
  }

  async deleteCharacter(account: Account, id: string): Promise<void> {
    if (account.password === null) throw new OnlineError('refused', 'A guest keeps the one Scout.');
    await deleteCharacter(this.services.store, account.id, id);
  }

  async profile({ id, name, password }: Account): Promise<Profile> {
    const { store } = this.services;
    const holder = await holderOf(store, id);
    return {
      name,
      isGuest: password === null,
      characters: await charactersOf(store, id),
      seat: holder?.isCurrent ? { room: holder.room, character: holder.character } : undefined,
    };
  }
}
