// The ways into a room: by invitation, by going on with a party, or into any that has a seat.
import { matchMaker } from '@colyseus/core';
import { Mutex } from 'async-mutex';
import { CITY } from '../../games/adventure/chapters/city/rules/layout.ts';
import { MODES } from '../../games/adventure/chapters/modes.ts';
import { OnlineError, type Fault } from '../net/faults.ts';
import { ONLINE_LIMITS, type Admission } from '../net/messages.ts';
import { ROOM_TYPE, call, callIfLiving, listed, living, type Listed } from './room-calls.ts';
import { isCommons } from './rooms/access.ts';
import type { Ticket } from './rooms/player.ts';
import type { RoomOptions } from './rooms/room.ts';
import type { Services } from './services.ts';
import { adventuresOf } from './store/adventures.ts';
import { expire, holderOf, isHolding } from './store/leases.ts';
import { addRoom, findRoom, newRecord, standingOf, takeOver, type RoomRecord, type StoredRoom } from './store/rooms.ts';

const MOST_TRIED = 8;
const NO_ANSWER = 'That room does not answer just now. Try again in a few seconds.';

/** Rooms are chosen and opened one at a time, so that two who come together meet in one. */
const opening = new Mutex();

/** Awaits a way in, and returns nothing if it fails with one of some faults. */
export function unless(faults: readonly Fault[], entry: Promise<Admission>): Promise<Admission | undefined> {
  return entry.catch((error: unknown) => {
    if (error instanceof OnlineError && faults.includes(error.fault)) return undefined;
    throw error;
  });
}

/** Frees an account from the room that holds it, if that room agrees or has let the lease run out. */
export async function reclaim({ store }: Services, { account, isResuming }: Ticket): Promise<void> {
  const holder = await holderOf(store, account);
  if (!holder) return;
  // A link that is coming back never displaces a newer one. A room that does not answer is left to its lease.
  await callIfLiving(holder.room, 'letGo', account, !isResuming);
  await expire(store, holder.room, account);
}

async function enter(services: Services, room: Listed, ticket: Ticket): Promise<Admission> {
  let verdict = await call(room.roomId, 'admit', ticket);
  // The old seat is given up only now that the new room has said that it has one.
  if ('fault' in verdict && verdict.fault === 'busy') {
    await reclaim(services, ticket);
    verdict = await call(room.roomId, 'admit', ticket);
  }
  if ('fault' in verdict) throw new OnlineError(verdict.fault, verdict.message);
  const reservation = await matchMaker.reserveSeatFor(room, { account: ticket.account, link: ticket.link });
  return { room: verdict.info, isResumed: verdict.isResumed, link: ticket.link, reservation };
}

export async function enterLiving(services: Services, instance: string, ticket: Ticket): Promise<Admission> {
  const room = await living(instance);
  if (!room) throw new OnlineError('gone');
  return enter(services, room, ticket);
}

async function create({ options }: Services, room: RoomOptions): Promise<Listed> {
  const rooms = await listed();
  if (rooms.length >= options.maxPlayers) throw new OnlineError('full');
  const own = rooms.filter(({ metadata }) => metadata.opener === room.opener && metadata.info.phase !== 'over');
  if (room.record.mode !== CITY && own.length >= options.perAddress / 2)
    throw new OnlineError('too-fast', 'Too many rooms are open from your address.');
  return (await matchMaker.createRoom(ROOM_TYPE, room)) as Listed;
}

async function openNew(services: Services, record: RoomRecord, ticket: Ticket, world?: string): Promise<Listed> {
  const most = ONLINE_LIMITS.adventures;
  if (MODES.get(record.mode).lasting && (await adventuresOf(services.store, ticket.account)).length >= most)
    throw new OnlineError('refused', `You have ${most} adventures. Forget one in the lobby, to begin another.`);
  const room = await create(services, { record, opener: ticket.address, world });
  await addRoom(services.store, record, room.roomId);
  return room;
}

export async function enterNew(
  services: Services,
  record: RoomRecord,
  ticket: Ticket,
  world?: string,
): Promise<Admission> {
  return enter(services, await opening.runExclusive(() => openNew(services, record, ticket, world)), ticket);
}

/** Returns nothing if someone else has opened it meanwhile. A room that loses that race stays empty, and closes. */
function reopen(services: Services, record: StoredRoom, { address }: Ticket): Promise<Listed | undefined> {
  return opening.runExclusive(async () => {
    if ((await findRoom(services.store, { id: record.id }))?.instance !== record.instance) return undefined;
    const room = await create(services, { record, opener: address });
    return (await takeOver(services.store, record, room.roomId)) ? room : undefined;
  });
}

/** Opens the room again if it has closed, or if its match is over. One who is `seatedIn` that match stays to see its end. */
export async function enterStored(
  services: Services,
  id: string,
  ticket: Ticket,
  seatedIn?: string,
): Promise<Admission> {
  for (let tries = 0; tries < MOST_TRIED; tries++) {
    const record = await findRoom(services.store, { id });
    if (!record) throw new OnlineError('gone');
    const room = await living(record.instance);
    const isOver = room?.metadata.info.phase === 'over' && room.roomId !== seatedIn;
    // A room is still listed while it stores its last, so it may be the room itself that says it has gone.
    const admission = room && !isOver ? await unless(['gone'], enter(services, room, ticket)) : undefined;
    if (admission) return admission;
    // A room that Redis has forgotten is listed again in a moment. Until then its leases show that it has not closed.
    if (!isOver && (await isHolding(services.store, record.instance))) throw new OnlineError('busy', NO_ANSWER);
    if (isCommons(record)) return enterAny(services, CITY, ticket);
    const reopened = await reopen(services, record, ticket);
    if (reopened) return enter(services, reopened, ticket);
  }
  throw new OnlineError('busy', NO_ANSWER);
}

/** The party's room of some mode, which is opened if it has none. For a `world`, it must have a party in that world. */
export async function enterWithParty(
  services: Services,
  from: RoomRecord,
  { mode, world }: { mode: string; world?: string },
  ticket: Ticket,
): Promise<Admission> {
  const { store } = services;
  if (from.mode === mode && world === undefined) return enterStored(services, from.id, ticket);
  if ((await standingOf(store, from.party, ticket.account)) !== 'regular')
    throw new OnlineError('refused', 'You are not with that party.');
  const found = await opening.runExclusive(async () => {
    const there = ({ metadata }: Listed): boolean => metadata.party === from.party && metadata.world === world;
    const known =
      world === undefined
        ? (await findRoom(store, { party: from.party, mode }))?.id
        : (await listed()).find(there)?.metadata.id;
    return known ?? openNew(services, newRecord(mode, false, from), ticket, world);
  });
  return typeof found === 'string' ? enterStored(services, found, ticket) : enter(services, found, ticket);
}

/** The room that the account is in already, or the fullest that will have it, or else a new one. */
export async function enterAny(
  services: Services,
  mode: string,
  ticket: Ticket,
  { present, world }: { present?: string; world?: string } = {},
): Promise<Admission> {
  const { seats } = MODES.get(mode);
  const tried = new Set<string>();
  const suits = ({ roomId, metadata }: Listed): boolean => {
    const { info, isOffered } = metadata;
    const isOpen = isOffered && info.people < seats.most;
    const isRight = info.mode === mode && info.phase !== 'over' && (world === undefined || world === metadata.world);
    return isRight && !tried.has(roomId) && (isOpen || roomId === present);
  };
  const rank = ({ roomId, metadata }: Listed): number => (roomId === present ? seats.most + 1 : metadata.info.people);
  for (;;) {
    const { room, isNew } = await opening.runExclusive(async () => {
      const [best] = (await listed()).filter(suits).sort((a, b) => rank(b) - rank(a));
      if (best) return { room: best, isNew: false };
      return { room: await openNew(services, newRecord(mode, false), ticket, world), isNew: true };
    });
    tried.add(room.roomId);
    const passing: Fault[] = isNew ? ['full', 'gone'] : ['full', 'gone', 'refused', 'removed', 'stopped'];
    const admission = await unless(tried.size < MOST_TRIED ? passing : [], enterLiving(services, room.roomId, ticket));
    if (admission) return admission;
  }
}
