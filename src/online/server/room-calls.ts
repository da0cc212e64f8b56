// Finding rooms and calling them, in whichever process they are.
import { matchMaker, type IRoomCache } from '@colyseus/core';
import type { Notice } from '../net/messages.ts';
import type { Listing, MatchRoom } from './rooms/room.ts';
import type { Services } from './services.ts';
import { holderOf } from './store/leases.ts';

export const ROOM_TYPE = 'match';
/** A room in another process may have to generate a world or commit before it answers. */
const PATIENCE_MS = 10_000;

export type Listed = IRoomCache<Listing> & { metadata: Listing };
type Calls = Pick<MatchRoom, 'admit' | 'letGo' | 'refresh' | 'signOut' | 'tellAll'>;

export const listed = async (): Promise<Listed[]> => (await matchMaker.query({ name: ROOM_TYPE })) as Listed[];

/** A room whose process answers. Asking a dead one also clears its rooms from the list. */
export async function living(instance: string): Promise<Listed | undefined> {
  const room = (await matchMaker.findRoomsByIds([instance])).get(instance) as Listed | undefined;
  if (!room?.metadata) return undefined;
  const isLocal = room.processId === matchMaker.processId;
  return isLocal || (await matchMaker.healthCheckProcessId(room.processId)) ? room : undefined;
}

export function call<Name extends keyof Calls>(
  instance: string,
  method: Name,
  ...args: Parameters<Calls[Name]>
): Promise<Awaited<ReturnType<Calls[Name]>>> {
  return matchMaker.remoteRoomCall<MatchRoom>(instance, method, args, PATIENCE_MS) as never;
}

/** For what a room need not hear if it has gone, or does not answer. */
export async function callIfLiving<Name extends keyof Calls>(
  instance: string | undefined,
  method: Name,
  ...args: Parameters<Calls[Name]>
): Promise<void> {
  if (instance === undefined) return;
  await living(instance)
    .then((room) => room && call(instance, method, ...args))
    .catch(() => undefined);
}

/** Has an account's room act on a change to it now. Otherwise it would at its next commit. */
export async function refreshSeat({ store }: Services, account: string): Promise<void> {
  await callIfLiving((await holderOf(store, account))?.room, 'refresh');
}

export async function tellEveryone(notice: Notice): Promise<void> {
  await Promise.allSettled((await listed()).map(({ roomId }) => call(roomId, 'tellAll', notice)));
}
