// Packs a match that outlasts its room, and unpacks it again.
import { promisify } from 'node:util';
import { deflate, inflateSync } from 'node:zlib';
import { bytesOf, pack, unpack } from '../../../core/pack.ts';
import type { Match } from '../../../games/adventure/engine/modes/match.ts';
import {
  WORLD_VERSION,
  changesTo,
  restoreWorld,
  takingsIn,
} from '../../../games/adventure/engine/modes/stored-world.ts';
import { OnlineError } from '../../net/faults.ts';
import type { AdventureChange, StoredAdventure } from '../store/adventures.ts';

const STORY = 'story';
/** Creatures move all the time, and where they stood matters little. So for that alone a world is stored only this often. */
const WORLD_MS = 30_000;

const deflated = promisify(deflate);
const isSame = (bytes: Uint8Array, old?: Uint8Array): boolean => !!old && Buffer.compare(bytes, old) === 0;

/** Fills a new match from storage. One that is damaged is refused, and so never overwritten. */
export function restore(match: Match, { version, chunks, shares }: StoredAdventure): void {
  try {
    const { [STORY]: story, ...world } = Object.fromEntries(chunks.map(([name, data]) => [name, inflateSync(data)]));
    restoreWorld(match.world, version, world);
    match.mode.lasting!.recall(match, {
      shared: unpack(bytesOf({ [STORY]: story! }, STORY)),
      shares: new Map(shares.map(([character, data]) => [character, unpack(data)])),
    });
  } catch (error) {
    throw new OnlineError(
      'refused',
      `That adventure cannot be read, and is left as it is: ${(error as Error).message}`,
    );
  }
}

/** Tells each commit what has changed in an adventure since the last. */
export class Chronicle {
  private readonly shares = new Map<string, Uint8Array>();
  private story?: Uint8Array;
  private takings = '';
  private worldAt = -Infinity;
  private isFinished = false;

  constructor(
    private readonly room: string,
    private readonly match: Match,
  ) {}

  /** It reads the match before it returns, so that the change is of the same moment as the heroes. */
  async change(isAnyoneLeaving: boolean): Promise<AdventureChange | undefined> {
    const { match, room } = this;
    const lasting = match.mode.lasting!;
    const memento = lasting.remember(match);
    const nothing = { room, version: WORLD_VERSION, chunks: [], shares: [] };
    if (!memento) {
      // From here on the record may be the next adventure's.
      const change = this.isFinished ? undefined : nothing;
      this.isFinished = true;
      return change;
    }
    const [progress, story, takings] = [lasting.progress(match), pack(memento.shared), takingsIn(match.world)];
    const shares = Array.from(memento.shares, ([key, share]) => [key, pack(share)] as const).filter(
      ([key, bytes]) => !isSame(bytes, this.shares.get(key)),
    );
    const hasChanged = shares.length > 0 || !isSame(story, this.story) || takings !== this.takings;
    if (!hasChanged && !isAnyoneLeaving && performance.now() - this.worldAt < WORLD_MS) return { ...nothing, progress };

    for (const [key, bytes] of shares) this.shares.set(key, bytes);
    [this.story, this.takings, this.worldAt] = [story, takings, performance.now()];
    const parts = Object.entries({ ...changesTo(match.world), [STORY]: story });
    const chunks = await Promise.all(
      parts.map(async ([name, bytes]) => [name, await deflated(bytes, { level: 1 })] as const),
    );
    return { ...nothing, progress, shares, chunks };
  }
}
