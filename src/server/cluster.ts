// What several processes share through Redis: the list of rooms, calls between rooms, and each other's addresses.
import { matchMaker, type MatchMakerDriver, type Presence } from '@colyseus/core';
import type { Gate } from './gate.ts';

const ADDRESSES = 'glyphbound:addresses';
const PATIENCE_MS = 5000;

export async function connectRedis(url: string): Promise<{ presence: Presence; driver: MatchMakerDriver }> {
  if (!/^rediss?:\/\//.test(url)) throw new Error('--redis takes a redis:// URL.');
  const [{ RedisPresence }, { RedisDriver }] = await Promise.all([
    import('@colyseus/redis-presence'),
    import('@colyseus/redis-driver'),
  ]);
  const presence = new RedisPresence(url);
  // The client would go on trying for minutes.
  const silence = new Promise((_, reject) =>
    setTimeout(() => reject(new Error('it does not answer')), PATIENCE_MS).unref(),
  );
  await Promise.race([presence.exists(ADDRESSES), silence]).catch((error: unknown) => {
    throw new Error(`Cannot use the Redis server: ${(error as Error).message}.`);
  });
  return { presence, driver: new RedisDriver(url) };
}

/** Clears away the rooms of dead processes, gives this one's address, and learns the others'. */
export async function meetPeers(gate: Gate, publicAddress: string): Promise<void> {
  const { presence, processId } = matchMaker;
  await matchMaker.healthCheckAllProcesses();
  await presence.hset(ADDRESSES, processId, publicAddress);
  const [addresses, channels] = await Promise.all([presence.hgetall(ADDRESSES), presence.channels('p:*')]);
  const isAlive = (id: string): boolean => channels.includes(`p:${id}`);
  for (const id of Object.keys(addresses)) if (!isAlive(id)) await presence.hdel(ADDRESSES, id);
  gate.peers = Object.entries(addresses).flatMap(([id, address]) => (isAlive(id) ? address : []));
}
