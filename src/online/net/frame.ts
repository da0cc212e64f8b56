import type { AdventureEvent } from '../../games/adventure/engine/events.ts';
import type { Surroundings } from '../../games/adventure/engine/hero/senses.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import { Reader, Writer } from './bytes.ts';
import { DeltaReader } from './delta-reader.ts';
import { DeltaWriter } from './delta-writer.ts';
import { ONLINE_LIMITS } from './messages.ts';
import { blankTiles, readTiles, writeTiles } from './tiles.ts';

export interface ChatLine {
  /** The speaker's hero. */
  readonly hero: number;
  readonly name: string;
  /** A player's own words, which must only ever be shown as text. */
  readonly text: string;
}

/** All that the server tells a player, 15 times a second. The lists hold what is new since the last frame. */
export interface Frame {
  readonly view: MatchView;
  /** The last command that has been carried out or refused. The view shows its effect. */
  readonly ack: number;
  readonly refusals: readonly { readonly seq: number; readonly reason: string }[];
  readonly events: readonly AdventureEvent[];
  readonly chat: readonly ChatLine[];
  /** The names that this account does not hear. */
  readonly muted: readonly string[];
}

/** Writes one socket's frames, each as its difference from the last. */
export class FrameWriter {
  private readonly out = new Writer();
  private readonly deltas = new DeltaWriter(this.out);
  private readonly tiles = blankTiles();
  private last = { x: 0, y: 0, key: '', source: undefined as Surroundings | undefined };

  /** The bytes are good until the next frame. */
  write(frame: Frame): Uint8Array {
    const { around, zone, hero } = frame.view;
    const { x, y, revision, radius } = around;
    this.out.length = 0;
    this.deltas.write({ ...frame, view: { ...frame.view, around: { x, y, revision, radius } } });
    // The rules survey a hero's surroundings anew only when one of these changes.
    const key = `${zone.id} ${x} ${y} ${revision} ${radius} ${hero.fate === undefined}`;
    const { last } = this;
    if (key !== last.key || around !== last.source) {
      writeTiles(this.out, this.tiles, { x: x - last.x, y: y - last.y }, around);
      this.last = { x, y, key, source: around };
    }
    return this.out.written();
  }
}

/** A frame is never changed by later ones, and the parts that did not change are the very same objects. */
export class FrameReader {
  private readonly deltas = new DeltaReader();
  private around = { x: 0, y: 0, ...blankTiles() };

  read(bytes: Uint8Array): Frame {
    if (bytes.length > ONLINE_LIMITS.frameBytes) throw new RangeError('A frame is too large.');
    const from = new Reader(bytes);
    const frame = this.deltas.read(from) as Frame;
    const { x, y, revision, radius } = frame.view.around;
    const { ground, scenery, sight } = readTiles(from, this.around, { x: x - this.around.x, y: y - this.around.y });
    const around = (this.around = { x, y, revision, radius, ground, scenery, sight } as Surroundings);
    return { ...frame, view: { ...frame.view, around } };
  }
}
