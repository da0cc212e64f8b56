import type { Price } from '../../../../core/game.ts';
import type { Point } from '../../../../core/grid.ts';
import type { Material } from '../../../heroes/loot.ts';
import type { Content } from '../content/content.ts';
import type { FloorPlan } from '../dungeon/floor-plan.ts';
import type { Hero } from '../state/actor.ts';
import type { Bout } from '../state/bout.ts';
import type { Saga } from '../state/saga.ts';
import type { Zone } from '../state/zone.ts';
import type { Climate } from '../weather/climate.ts';
import type { Stage } from '../world/stage.ts';
import type { Haunt } from './haunt.ts';

/** The landmark at which heroes enter a zone. */
export const ARRIVAL = 'arrival';

export type Hue =
  'red' | 'blue' | 'green' | 'white' | 'rainbow' | 'glitch' | 'maroon' | 'fuchsia' | 'aqua' | 'yellow' | 'grey';

/** What is known of a place from outside it: enough to draw its portal, and to point the way there. */
export interface Signpost {
  readonly id: string;
  readonly name: string;
  /** The place that its way in lies in. These links make the tree along which the pointer leads. */
  readonly from?: string;
  /** The colour of every portal that leads here, and for a place in a ring of portals its seat there, from 0 to 5. */
  readonly portal?: { readonly hue: Hue; readonly seat?: number };
  /** Why a hero may not come in yet. */
  readonly barred?: (hero: Hero, from: Stage) => string | undefined;
}

/** A world or dungeon, as it is declared. A zone is one made from a seed. */
export interface Place extends Signpost {
  readonly text: string;
  /** For the codex: how to get here, if no portal leads to it. */
  readonly comesFrom?: string;
  /** A small place off the story's way, such as a mine, which is worth a look in passing. */
  readonly isDetour?: boolean;
  /** For a later floor of a dungeon: the dungeon, whose quests go on here. */
  readonly partOf?: string;
  /** For a floor of rooms: what it is made from. */
  readonly floor?: FloorPlan;
  /** For the place of a practice run: the boss that is practised. Beating it wins the run. */
  readonly practises?: string;
  /** Always day, day and night in turn, or underground. */
  readonly sky: 'day' | 'turning' | 'none';
  readonly weather?: Climate;
  /** Its slain creatures return in time. */
  readonly refills: boolean;
  /** Gear does not wear out here, even on hard. */
  readonly sparesGear?: boolean;
  /** The quest that begins on arrival. */
  readonly quest?: string;
  /** What a hero who starts here has. One who `isSeasoned` also has the gear that chests would have given by then. */
  readonly kit: {
    readonly level: number;
    readonly items: readonly Price[];
    readonly isSeasoned?: boolean;
    readonly spelling?: Pick<Hero, 'found' | 'letters'>;
  };
  /** The limits of the gear in its chests. */
  readonly bestMaterial: Material;
  readonly topLevel: number;
  /** `told` is the seed of what the way to it has promised, if that may differ. */
  generate(seed: string, content: Content, told?: string): Zone;
  /** What can be met in it, and where. The codex derives its sources from this. */
  haunts(): readonly Haunt[];
  /** How hard it is now. Asked whenever the first hero comes in. Without this its danger is 0. */
  danger?(saga: Saga): number;
  /** The share of its danger that holds at a spot, if that is not the same all over. */
  wildness?(stage: Stage, at: Point): number;
  /** A goal that takes over the quest line and the pointer while it lasts, such as a diver's need of air. */
  emergency?(
    stage: Stage,
    hero: Hero,
  ): { readonly quest: string; readonly text: string; readonly target?: Point; readonly boss?: string } | undefined;
  /** Rules of its own, run once a tick while heroes are here. */
  advance?(stage: Stage): void;
  /** After each step of a hero here. */
  stepped?(stage: Stage, hero: Hero): void;
  /** After each win of a bout here. `bout.wins` is 1 the first time. */
  won?(stage: Stage, bout: Bout): void;
}

/** The places that can be asked for by name. Practice runs are asked for by their boss. */
export function placeIds({ places }: Content): string[] {
  return places.all.filter(({ practises }) => !practises).map(({ id }) => id);
}
