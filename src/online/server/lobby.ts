import { matchMaker, type IRoomCache } from '@colyseus/core';
import { Mutex } from 'async-mutex';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { MODES } from '../../games/adventure/chapters/modes.ts';
import { CANNOT_STORE, OnlineError, type Fault } from '../net/faults.ts';
import type { Admission, JoinRequest, Lobby } from '../net/messages.ts';
import { cannotStore } from './health.ts';
import { randomText } from './passwords.ts';
import type { Ticket } from './rooms/player.ts';
import type { Listing, MatchRoom, RoomOptions, Verdict } from './rooms/room.ts';
import type { Services } from './services.ts';
import type { Account } from './store/accounts.ts';
import { charactersOf } from './store/characters.ts';
import { expire, holderOf, isHolding } from './store/leases.ts';

export const ROOM_TYPE = 'match';
/** A room in another process may have to generate a world or commit before it answers. */
const PATIENCE_MS = 10_000;
const MOST_TRIED = 8;

type Listed = IRoomCache<Listing> & { metadata: Listing };

const listed = async (): Promise<Listed[]> => (await matchMaker.query({ name: ROOM_TYPE })) as Listed[];
const faultOf = (error: unknown): Fault | undefined => (error instanceof OnlineError ? error.fault : undefined);
const opening = new Mutex();

export async function lobby(takesPasswords: boolean): Promise<Lobby> {
  const rooms = (await listed()).map(({ metadata }) => metadata.info);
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
    rooms: rooms.filter(({ isPrivate, people, phase }) => !isPrivate && people > 0 && phase !== 'over'),
    takesPasswords,
  };
}

/** A room whose process answers. Asking a dead one also clears its rooms from the list. */
async function living(roomId: string): Promise<Listed | undefined> {
  const room = (await matchMaker.findRoomsByIds([roomId])).get(roomId) as Listed | undefined;
  if (!room?.metadata) return undefined;
  const isLocal = room.processId === matchMaker.processId;
  return isLocal || (await matchMaker.healthCheckProcessId(room.processId)) ? room : undefined;
}

/** Frees an account from the room that holds it, if that room agrees or has let the lease run out. */
async function reclaim({ store }: Services, { account, isResuming }: Ticket): Promise<void> {
  const holder = await holderOf(store, account);
  if (!holder) return;
  // A link that is coming back never displaces a newer one. A room that does not answer is left to its lease.
  if (await living(holder.room))
    await matchMaker
      .remoteRoomCall<MatchRoom>(holder.room, 'letGo', [account, !isResuming], PATIENCE_MS)
      .catch(() => undefined);
  await expire(store, holder.room, account);
}

async function enter(services: Services, room: Listed, ticket: Ticket): Promise<Admission> {
  const admit = (): Promise<Verdict> =>
    matchMaker.remoteRoomCall<MatchRoom>(room.roomId, 'admit', [ticket], PATIENCE_MS);
  let verdict = await admit();
  // The old seat is given up only now that the new room has said that it has one.
  if ('fault' in verdict && verdict.fault === 'busy') {
    await reclaim(services, ticket);
    verdict = await admit();
  }
  if ('fault' in verdict) throw new OnlineError(verdict.fault, verdict.message);
  const reservation = await matchMaker.reserveSeatFor(room, { account: ticket.account, link: ticket.link });
  return { room: verdict.info, isResumed: verdict.isResumed, link: ticket.link, reservation };
}

async function enterLiving(services: Services, roomId: string, ticket: Ticket): Promise<Admission> {
  const room = await living(roomId);
  if (!room) throw new OnlineError('gone');
  return enter(services, room, ticket);
}

/** A room that Redis has forgotten is listed again in a moment. Until then its leases show that it has not closed. */
async function enterInvited(services: Services, roomId: string, ticket: Ticket): Promise<Admission> {
  const room = await living(roomId);
  if (room) return enter(services, room, ticket);
  if (!(await isHolding(services.store, roomId))) throw new OnlineError('gone');
  throw new OnlineError('busy', 'That room does not answer just now. Try again in a few seconds.');
}

async function open({ options }: Services, room: RoomOptions): Promise<Listed> {
  const rooms = await listed();
  if (rooms.length >= options.maxPlayers) throw new OnlineError('full');
  if (
    room.mode !== CITY &&
    rooms.filter(({ metadata }) => metadata.opener === room.opener).length >= options.perAddress / 2
  )
    throw new OnlineError('too-fast', 'Too many rooms are open from your address.');
  return (await matchMaker.createRoom(ROOM_TYPE, room)) as Listed;
}

/** The room that the account is in already, or the fullest that will have it, or else a new one. */
async function enterAny(services: Services, wanted: RoomOptions, ticket: Ticket, present?: string): Promise<Admission> {
  const { seats, gathers } = MODES.get(wanted.mode);
  const tried = new Set<string>();
  const suits = ({ roomId, metadata: { info } }: Listed): boolean => {
    const isOpen = !info.isPrivate && info.people < seats.most && (!gathers || info.phase === 'gathering');
    return info.mode === wanted.mode && info.phase !== 'over' && !tried.has(roomId) && (isOpen || roomId === present);
  };
  const rank = ({ roomId, metadata }: Listed): number => (roomId === present ? seats.most + 1 : metadata.info.people);
  for (;;) {
    // One at a time, so that two who come together meet in one room.
    const { room, isNew } = await opening.runExclusive(async () => {
      const [best] = (await listed()).filter(suits).sort((a, b) => rank(b) - rank(a));
      return best ? { room: best, isNew: false } : { room: await open(services, wanted), isNew: true };
    });
    tried.add(room.roomId);
    try {
      return await enterLiving(services, room.roomId, ticket);
    } catch (error) {
      const fault = faultOf(error);
      const isWorthAnother =
        fault === 'full' || fault === 'gone' || ((fault === 'refused' || fault === 'stopped') && !isNew);
      if (!isWorthAnother || tried.size >= MOST_TRIED) throw error;
    }
  }
}

/** Finds a seat, and reserves the socket that will take it up. */
export async function join(
  services: Services,
  account: Account,
  request: JoinRequest,
  opener: string,
): Promise<Admission> {
  const { store, options } = services;
  if (cannotStore(services)) throw new OnlineError('stopped', CANNOT_STORE);
  const character = (await charactersOf(store, account.id)).find(({ id }) => id === request.character);
  if (!character) throw new OnlineError('refused', 'You have no such character.');
  const { mode = CITY, resume } = request;
  if (!MODES.has(mode))
    throw new OnlineError('invalid', `There is no such mode. Choose from: ${MODES.ids.join(', ')}.`);
  const ticket: Ticket = {
    account: account.id,
    stamp: account.stamp,
    address: opener,
    name: account.name,
    kind: account.password === null ? 'guest' : 'member',
    character: character.id,
    class: character.class,
    link: resume ?? randomText(),
    isResuming: resume !== undefined,
  };
  const holder = await holderOf(store, account.id);
  const people = (await listed()).reduce((sum, { metadata }) => sum + metadata.info.people, 0);
  if (!holder && people >= options.maxPlayers) throw new OnlineError('full');
  // Seats are kept without a socket, so the cap on sockets is not enough.
  const seated = [...services.runners].flatMap(({ players }) => [...players.values()]);
  if (!holder && seated.filter((player) => player.ticket.address === opener).length >= options.perAddress)
    throw new OnlineError('full', 'Too many are playing from your address.');

  const wanted = { mode, isPrivate: request.open === 'private', opener };
  const roomId = (ticket.isResuming ? holder?.room : undefined) ?? request.room;
  if (roomId === undefined && request.open)
    return enter(services, await opening.runExclusive(() => open(services, wanted)), ticket);
  if (roomId === undefined) return enterAny(services, wanted, ticket, holder?.room);
  if (!ticket.isResuming) return enterInvited(services, roomId, ticket);
  try {
    return await enterLiving(services, roomId, ticket);
  } catch (error) {
    // A room is still listed while it stores its last, so it may be the room itself that says it has gone.
    if (faultOf(error) !== 'gone') throw error;
  }
  await reclaim(services, ticket);
  if (await holderOf(store, account.id)) throw new OnlineError('busy');
  return enterAny(services, { ...wanted, mode: CITY }, ticket);
}
