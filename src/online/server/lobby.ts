import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { MODES } from '../../games/adventure/chapters/modes.ts';
import { CANNOT_STORE, OnlineError } from '../net/faults.ts';
import type { Admission, JoinRequest, Lobby } from '../net/messages.ts';
import { enterAny, enterLiving, enterNew, enterStored, enterWithParty, reclaim, unless } from './entering.ts';
import { cannotStore } from './health.ts';
import { NO_GUESTS } from './members.ts';
import { randomText } from './passwords.ts';
import { callIfLiving, listed } from './room-calls.ts';
import type { Ticket } from './rooms/player.ts';
import type { Services } from './services.ts';
import { isKicked, noteAddress, type Account } from './store/accounts.ts';
import { adventuresOf } from './store/adventures.ts';
import { charactersOf } from './store/characters.ts';
import { holderOf } from './store/leases.ts';
import { findRoom, newRecord } from './store/rooms.ts';

const UNKNOWN_INVITATION =
  'That invitation leads nowhere. Its host has renewed it, or it has not been used for 30 days.';

export async function lobby({ options }: Services, own: Pick<Lobby, 'takesPasswords' | 'site'>): Promise<Lobby> {
  return {
    modes: MODES.all.map(({ id, name, text, seats, heroes, gathers, takesBots }) => ({
      id,
      name,
      text,
      seats,
      heroes,
      gathers,
      takesBots,
    })),
    rooms: (await listed()).flatMap(({ metadata: { info, isOffered } }) => (isOffered && info.people > 0 ? info : [])),
    name: options.name,
    greeting: options.greeting,
    takesGuests: options.guests,
    takesRegistrations: options.registration,
    hasChat: options.chat,
    ...own,
  };
}

/** Where a request comes from. */
export interface Caller {
  readonly address: string;
  /** The hash of its token. */
  readonly session: string;
}

async function ticketFor(services: Services, account: Account, request: JoinRequest, caller: Caller): Promise<Ticket> {
  if (cannotStore(services)) throw new OnlineError('stopped', CANNOT_STORE);
  if (isKicked(account)) throw new OnlineError('kicked');
  if (account.password === null && !services.options.guests) throw new OnlineError('refused', NO_GUESTS);
  const character = (await charactersOf(services.store, account.id)).find(({ id }) => id === request.character);
  if (!character) throw new OnlineError('refused', 'You have no such character.');
  const { mode = CITY, world, resume } = request;
  if (!MODES.has(mode))
    throw new OnlineError('invalid', `There is no such mode. Choose from: ${MODES.ids.join(', ')}.`);
  const worlds = MODES.get(mode).lasting?.worlds ?? [];
  if (world !== undefined && !worlds.includes(world)) throw new OnlineError('invalid', 'That mode has no such world.');
  return {
    ...caller,
    account: account.id,
    stamp: account.stamp,
    name: account.name,
    kind: account.password === null ? 'guest' : 'member',
    isMuted: account.is_muted > 0,
    character: character.id,
    class: character.class,
    link: resume ?? randomText(),
    isResuming: resume !== undefined,
  };
}

async function ensureSpace({ options, runners }: Services, { address }: Ticket): Promise<void> {
  const people = (await listed()).reduce((sum, { metadata }) => sum + metadata.info.people, 0);
  if (people >= options.maxPlayers) throw new OnlineError('full');
  // Seats are kept without a socket, so the cap on sockets is not enough.
  const seated = [...runners].flatMap(({ players }) => [...players.values()]);
  if (seated.filter(({ ticket }) => ticket.address === address).length >= options.perAddress)
    throw new OnlineError('full', 'Too many are playing from your address.');
}

/** After a drop: the old seat, or a new one in the same room, or else a City that is as private as that room was. */
async function comeBack(
  services: Services,
  request: JoinRequest,
  ticket: Ticket,
  present?: string,
): Promise<Admission> {
  const { store } = services;
  const kept = present === undefined ? undefined : await unless(['gone'], enterLiving(services, present, ticket));
  if (kept) return kept;
  await reclaim(services, ticket);
  if (await holderOf(store, ticket.account)) throw new OnlineError('busy');
  const record = await findRoom(store, { invitation: request.room ?? '' });
  const again = record && (await unless(['gone', 'refused'], enterStored(services, record.id, ticket)));
  if (again) return again;
  if (request.open === 'private') return enterNew(services, newRecord(CITY, true), ticket);
  return enterAny(services, CITY, ticket);
}

async function accept(services: Services, request: JoinRequest, ticket: Ticket, present?: string): Promise<Admission> {
  const { room, mode, world } = request;
  const record = await findRoom(services.store, { invitation: room });
  if (!record) throw new OnlineError('gone', UNKNOWN_INVITATION);
  const admission = await (mode === undefined
    ? enterStored(services, record.id, ticket, present)
    : enterWithParty(services, record, { mode, world }, ticket));
  if (record.instance !== admission.reservation.roomId)
    void callIfLiving(record.instance, 'tellAll', { type: 'moved', name: ticket.name, mode: admission.room.mode });
  return admission;
}

/** The character's latest adventure, if it has one that will take it. */
async function carryOn(services: Services, ticket: Ticket): Promise<Admission | undefined> {
  const { store } = services;
  const latest = (await adventuresOf(store, ticket.account)).find(({ character }) => character === ticket.character);
  const record = latest && (await findRoom(store, { invitation: latest.room }));
  return record && unless(['gone', 'full'], enterStored(services, record.id, ticket));
}

/** Finds a seat, and reserves the socket that will take it up. */
export async function join(
  services: Services,
  account: Account,
  request: JoinRequest,
  caller: Caller,
): Promise<Admission> {
  const ticket = await ticketFor(services, account, request, caller);
  const present = (await holderOf(services.store, account.id))?.room;
  if (present === undefined) await ensureSpace(services, ticket);
  await noteAddress(services.store, account.id, caller.address);

  const { mode = CITY, world, open } = request;
  if (ticket.isResuming) return comeBack(services, request, ticket, present);
  if (request.room !== undefined) return accept(services, request, ticket, present);
  if (open) return enterNew(services, newRecord(mode, open === 'private'), ticket, world);
  const resumed = MODES.get(mode).lasting && world === undefined ? await carryOn(services, ticket) : undefined;
  return resumed ?? enterAny(services, mode, ticket, { present, world });
}
