// What several processes share through Redis: the list of rooms, calls between rooms, and each other's addresses.
import { matchMaker } from '@colyseus/core';
import type { Gate } from './gate.ts';
import { cannotStore } from './health.ts';
import type { Listings, Presence } from './redis.ts';
import type { Services } from './services.ts';

const PEERS = 'glyphbound:peers';

interface Peer {
  readonly address: string;
  readonly canStore: boolean;
}

/** This process's part in a cluster. */
export class Cluster {
  private peers = new Map<string, Peer>();

  constructor(
    private readonly services: Services,
    private readonly gate: Gate,
    private readonly address: string,
    readonly redis: { presence: Presence; driver: Listings },
  ) {}

  /** Tells Redis all that it should know of this process, and learns of the others. Rejects if Redis is not in order. */
  async sync(): Promise<void> {
    const { presence, driver } = this.redis;
    const { processId, stats } = matchMaker;
    const canStore = !cannotStore(this.services) && !this.services.store.monitor.recentFault;
    const own: Peer = { address: this.address, canStore };
    await Promise.all([
      presence.ping(),
      presence.hset(PEERS, processId, JSON.stringify(own)),
      stats.persist(true),
      driver.repair(),
    ]);
    const [peers, channels] = await Promise.all([presence.hgetall(PEERS), presence.channels('p:*')]);
    const isAlive = (id: string): boolean => channels.includes(`p:${id}`);
    if (!isAlive(processId)) throw new Error('Redis passes no calls to this process');
    for (const id of Object.keys(peers)) if (!isAlive(id)) await presence.hdel(PEERS, id);
    const living = Object.entries(peers).filter(([id]) => isAlive(id));
    this.peers = new Map(living.map(([id, peer]) => [id, JSON.parse(peer) as Peer]));
    this.gate.peers = [...this.peers.values()].map(({ address }) => address);
  }

  /** Takes the rooms of processes that do not answer off the list. One that cannot hear would take all for dead. */
  async sweep(): Promise<void> {
    await this.redis.presence.ping();
    await matchMaker.healthCheckAllProcesses();
  }

  /** The process that opens the next room: of those that can store it, the one with the fewest. */
  async leastBusy(): Promise<string> {
    const all = await matchMaker.stats.fetchAll();
    const able = all.filter(({ processId }) => this.peers.get(processId)?.canStore !== false);
    return able.sort((a, b) => a.roomCount - b.roomCount)[0]?.processId ?? matchMaker.processId;
  }
}
