import { LIMITS } from '../../core/limits.ts';
import { CONTENT } from '../../games/adventure/chapters/whole.ts';
import { OnlineError } from '../net/faults.ts';
import type { Profile } from '../net/messages.ts';
import { Allowances, type Allowance } from './allowance.ts';
import { ensureHardToGuess, playerName } from './names.ts';
import { ensureLength, hashPassword, isPassword } from './passwords.ts';
import { refreshSeat } from './room-calls.ts';
import type { Services } from './services.ts';
import {
  accountNamed,
  addAccount,
  addGuest,
  isBannedAddress,
  keyOf,
  promoteGuest,
  restrict,
  type Account,
} from './store/accounts.ts';
import { adventuresOf } from './store/adventures.ts';
import { addCharacter, charactersOf, deleteCharacter } from './store/characters.ts';
import { erase } from './store/erasure.ts';
import { holderOf } from './store/leases.ts';
import { StorageError } from './store/monitor.ts';
import { findRoom } from './store/rooms.ts';

const HOUR = 3600;
const GUEST_CLASS = 'scout';
const TAKEN = 'That name is taken.';
const TOO_MANY_TRIES = 'Too many wrong passwords. Wait a few minutes.';

export const NO_GUESTS = 'This server takes no guests. Sign in to play.';

function hashOfNew(password: string, name: string): Promise<string> {
  ensureLength(password);
  ensureHardToGuess(password, name);
  return hashPassword(password);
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
    const { store, options } = this.services;
    if (!options.guests) throw new OnlineError('refused', NO_GUESTS);
    await this.ensureNoBan(address);
    const spent = [this.newcomers.spend(address), this.allNewcomers.spend('')];
    const guest = await refundOnFault(spent, addGuest(store));
    await refundOnFault(spent, addCharacter(store, guest.id, GUEST_CLASS));
    return guest;
  }

  async register(address: string, given: string, password: string, current?: Account): Promise<Account> {
    const { store, log, options } = this.services;
    if (!options.registration) throw new OnlineError('refused', 'This server takes no new accounts.');
    const name = playerName(given);
    if (current?.password !== null) await this.ensureNoBan(address);
    if (await accountNamed(store, name)) throw new OnlineError('refused', TAKEN);
    const spent = [this.newcomers.spend(address), this.allNewcomers.spend('')];
    const hash = await hashOfNew(password, name);
    const account = await refundOnFault(
      spent,
      current?.password === null ? promoteGuest(store, current.id, name, hash) : addAccount(store, name, hash),
    );
    if (!account) throw new OnlineError('refused', TAKEN);
    log.info({ name }, 'registered');
    return account;
  }

  /** Only wrong tries count. */
  async signIn(
    address: string,
    name: string,
    password: string,
    wrong = 'The name or the password is wrong.',
  ): Promise<Account> {
    const key = keyOf(name).slice(0, LIMITS.nameLength);
    const spent = [
      this.triesByAddress.spend(address),
      this.tries.spend(`${key} ${address}`),
      this.triesByName.spend(key),
    ];
    const account = await refundOnFault(spent, accountNamed(this.services.store, name));
    if (!account?.password || !(await isPassword(password, account.password))) throw new OnlineError('refused', wrong);
    for (const allowance of spent) allowance.giveBack();
    if (account.is_banned) throw new OnlineError('banned');
    return account;
  }

  /** Every other window is signed out. */
  async changePassword(address: string, account: Account, password: string, next: string): Promise<void> {
    if (account.password === null) throw new OnlineError('refused', 'A guest has no password.');
    await this.confirm(address, account, password);
    await restrict(this.services.store, account.id, { password: await hashOfNew(next, account.name) });
    await refreshSeat(this.services, account.id);
  }

  async erase(address: string, account: Account, password: string): Promise<void> {
    if (account.password !== null) await this.confirm(address, account, password);
    await erase(this.services.store, account, () => refreshSeat(this.services, account.id));
    this.services.log.info('an account is erased');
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

  async profile({ id, name, password, is_moderator }: Account): Promise<Profile> {
    const { store } = this.services;
    const holder = await holderOf(store, id);
    const room = holder?.isCurrent ? await findRoom(store, { instance: holder.room }) : undefined;
    return {
      name,
      isGuest: password === null,
      isModerator: is_moderator > 0,
      characters: await charactersOf(store, id),
      adventures: await adventuresOf(store, id),
      seat: room && { room: room.invitation, character: holder!.character },
    };
  }

  private confirm(address: string, { name }: Account, password: string): Promise<Account> {
    return this.signIn(address, name, password, 'That is not your password.');
  }

  /** A ban would not hold if its player could be someone new. Accounts that exist already are not affected. */
  private async ensureNoBan(address: string): Promise<void> {
    if (await isBannedAddress(this.services.store, address))
      throw new OnlineError('banned', 'Someone at your address is banned, so no new player can come from it.');
  }
}
