import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import type { WorkerClient } from '../worker-client.ts';

export interface MapRequest {
  readonly mode: string;
  readonly seed: string;
  readonly place: string;
}

/** Has the places that a match will soon need generated in a worker, and shelves them for it. */
export class MapsAhead {
  private readonly underWay = new Map<string, Promise<void>>();

  constructor(
    private readonly match: Match,
    private readonly worker: WorkerClient<MapRequest, Uint8Array>,
  ) {}

  async prepare(places = this.match.unmade()): Promise<void> {
    await Promise.all(places.map((place) => this.underWay.get(place) ?? this.request(place)));
  }

  private request(place: string): Promise<void> {
    const { world, mode } = this.match;
    const made = this.worker.ask({ mode: mode.id, seed: world.saga.seed, place }).then((zone) => {
      this.underWay.delete(place);
      // A hero who got there first has had it made on the spot.
      if (!world.has(place)) world.shelved.set(place, zone);
    });
    this.underWay.set(place, made);
    return made;
  }
}
