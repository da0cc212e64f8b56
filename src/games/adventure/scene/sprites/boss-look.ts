import type { BoutView, ThreatView } from '../../engine/view/bout.ts';
import type { AdventureView } from '../../engine/view/view.ts';
import type { Puppets } from '../motion.ts';
import type { Shot } from '../shot.ts';

/** One picture of a bout, in any of its states. */
export interface Showing {
  readonly shot: Shot;
  readonly view: AdventureView;
  readonly bout: BoutView;
  readonly puppets: Puppets;
  /** With its fraction. */
  readonly tick: number;
  /** No shake and no flashes. */
  readonly isCalm: boolean;
}

/** Something that stands, and is drawn in turn with all else by its row. */
export interface Figure {
  readonly row: number;
  readonly draw: () => void;
}

/** What a boss draws for itself while the hero is in its arena. */
export interface BossLook {
  /** Its creatures would hide a hero who stood behind them, so heroes are drawn in front of everything. */
  readonly hasTallCast?: boolean;
  /** On the ground, below the warnings. */
  under?(showing: Showing): void;
  /** Large and many-tile figures. */
  figures?(showing: Showing): Figure[];
  /** Over the lit picture. */
  over?(showing: Showing): void;
  /** By a threat's tag: its blow, from the tick at which it falls. `age` is in ticks. Without one the tiles burst. */
  readonly blows?: Readonly<Record<string, (showing: Showing, threat: ThreatView, age: number) => void>>;
}
