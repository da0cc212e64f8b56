import { seconds } from '../../core/time.ts';
import type { AdventureEvent } from '../../games/adventure/engine/events.ts';
import type { Surroundings } from '../../games/adventure/engine/hero/senses.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';
import type { ActionView } from '../../games/adventure/engine/view/view.ts';
import { Reader, Writer } from './bytes.ts';
import { DeltaReader } from './delta-reader.ts';
import { DeltaWriter } from './delta-writer.ts';
import type { Differences } from './differences.ts';
import { ONLINE_LIMITS } from './messages.ts';
import { blankTiles, readTiles, writeTiles } from './tiles.ts';

export interface ChatLine {
  /** The speaker's hero. */
  readonly hero: number;
  readonly name: string;
  /** A player's own words, which must only ever be shown as text. */
  readonly text: string;
}

/** All that the server tells a player, up to 15 times a second. The lists hold what is new since the last frame. */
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

/** While nothing changes, a frame that holds only the time comes this often. */
export const HEARTBEAT_TICKS = seconds(2);

/** What a view holds of the action, with the time from which prediction starts. */
export type Action = ActionView & Pick<MatchView, 'readyAt'>;

/** A frame to be sent. With only the action of a view, the rest stays as it was. */
export type Draft = Omit<Frame, 'view'> & { readonly view: MatchView | Action };

/** A frame begins with one number: the ticks since the last, and below those a bit for each delta that follows. Tiles come last. */
const [ACTION, EVENTS, BACKDROP, PER_TICK] = [1, 2, 4, 8];

/** All frames are written in one place, which stays in the processor's cache. */
const out = new Writer();
const body = new Writer();

/** Writes one socket's frames, each as its difference from the last. */
export class FrameWriter {
  private readonly action: DeltaWriter;
  private readonly backdrop: DeltaWriter;
  private readonly tiles = blankTiles();
  private last = { x: 0, y: 0, revision: 0, radius: 0, isGhost: false, zone: '', source: undefined as unknown };
  private zone = '';
  private tick = 0;

  constructor(differences?: Differences) {
    this.action = new DeltaWriter(body, differences);
    this.backdrop = new DeltaWriter(body, differences);
  }

  /** Gives nothing if only time has passed. The first must have a whole view. The bytes are good until the next frame of any writer. */
  write(frame: Draft): Uint8Array | undefined {
    const deltas = this.writeBody(frame);
    const hasNews = frame.refusals.length + frame.chat.length > 0;
    return hasNews || body.length > 0 ? this.sealed(frame, deltas) : undefined;
  }

  /** The frame that holds only the time. Call it right after `write` has given nothing. */
  heartbeat(frame: Draft): Uint8Array {
    return this.sealed(frame, 0);
  }

  private sealed({ view: { tick } }: Draft, deltas: number): Uint8Array {
    out.length = 0;
    out.whole((tick - this.tick) * PER_TICK + deltas);
    out.all(body.written());
    this.tick = tick;
    return out.written();
  }

  private writeBody(frame: Draft): number {
    const { view, ack, refusals, chat, muted } = frame;
    const { hero, actors, drops, effects, warnings, outburst, bout, readyAt } = view;
    const { x, y, revision, radius } = view.around;
    body.length = 0;
    const action = {
      hero,
      around: { x, y, revision, radius },
      actors,
      drops,
      effects,
      warnings,
      outburst,
      bout,
      readyAt,
    };
    let deltas = this.action.write({ view: action, ack, refusals, chat, muted }) ? ACTION : 0;
    if (frame.events.length > 0) {
      this.action.writeEach(frame.events);
      deltas += EVENTS;
    }
    if ('zone' in view) {
      this.zone = view.zone.id;
      if (this.backdrop.write(backdropOf(view))) deltas += BACKDROP;
    }
    this.writeTiles(view);
    return deltas;
  }

  /** The rules survey a hero's surroundings anew only when one of these few things changes. */
  private writeTiles({ around, hero }: Action): void {
    const { last, zone } = this;
    const { x, y, revision, radius } = around;
    const isGhost = hero.fate !== undefined;
    const isSamePlace = around === last.source && zone === last.zone && x === last.x && y === last.y;
    if (isSamePlace && revision === last.revision && radius === last.radius && isGhost === last.isGhost) return;
    writeTiles(body, this.tiles, { x: x - last.x, y: y - last.y }, around);
    this.last = { x, y, revision, radius, isGhost, zone, source: around };
  }
}

/** All of a view but its action, so a new field is part of it with no code here. */
function backdropOf(view: MatchView): Record<keyof Action, null> {
  return {
    ...view,
    tick: null,
    hero: null,
    around: null,
    actors: null,
    drops: null,
    effects: null,
    warnings: null,
    outburst: null,
    bout: null,
    readyAt: null,
  };
}

/** A frame is never changed by later ones, and the parts that did not change are the very same objects. */
export class FrameReader {
  private readonly deltas = { action: new DeltaReader(), backdrop: new DeltaReader() };
  private action!: Omit<Frame, 'events'>;
  private backdrop!: MatchView;
  private around = { x: 0, y: 0, ...blankTiles() };
  private tick = 0;

  read(bytes: Uint8Array): Frame {
    if (bytes.length > ONLINE_LIMITS.frameBytes) throw new RangeError('A frame is too large.');
    const from = new Reader(bytes);
    const head = from.whole();
    const tick = (this.tick += Math.floor(head / PER_TICK));
    if (head & ACTION) this.action = this.deltas.action.read(from) as Frame;
    const events = head & EVENTS ? (this.deltas.action.readEach(from) as AdventureEvent[]) : [];
    if (head & BACKDROP) this.backdrop = this.deltas.backdrop.read(from) as MatchView;
    const { action, backdrop } = this;
    const { x, y, revision, radius } = action.view.around;
    const { ground, scenery, sight } = readTiles(from, this.around, { x: x - this.around.x, y: y - this.around.y });
    const around = (this.around = { x, y, revision, radius, ground, scenery, sight } as Surroundings);
    return { events, ...action, view: { ...backdrop, ...action.view, tick, around } };
  }
}
