import type { GameEvent, View } from '../../../core/game.ts';
import type { Box } from '../../../core/grid.ts';
import type { Entry, Page } from '../page.ts';
import type { Grid } from '../screen/grid.ts';
import type { Line } from '../screen/text.ts';

/** What the full screen and the numbered lines need to know of a turn-based game. */
export interface TurnGame<V extends View = View, E extends GameEvent = GameEvent> {
  readonly name: string;
  /** All that a player needs for the next move, in sentences that can be read aloud. */
  describe(view: V): Line[];
  /** The same, as a picture. `news` is what the last command brought about. */
  draw(grid: Grid, area: Box, view: V, news: readonly string[]): void;
  /** What can be done while no dialog is open. Each has a key. */
  moves(view: V): Entry[];
  /** The keys at the foot of the screen, and what each is for. */
  keys(view: V): (readonly [key: string, name: string])[];
  /** What can be looked up at any time. Each has a key. */
  sheets(view: V): Entry[];
  /** A good move, in a dialog too. */
  hint?(view: V): Entry | undefined;
  /** The open dialog as the full screen shows it, if not as one list. */
  dialog?(view: V): Page | undefined;
  help(): Page;
  tell(events: readonly E[], before: V): string[];
  /** The page for a game that is over, if it has no dialog for that. */
  ending?(view: V): Page | undefined;
}
