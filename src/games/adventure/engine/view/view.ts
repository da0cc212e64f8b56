import type { Dialog, DialogOption, Difficulty, Price, View } from '../../../../core/game.ts';
import type { Direction, Point } from '../../../../core/grid.ts';
import type { AdventureCommand } from '../commands.ts';
import type { Surroundings } from '../hero/senses.ts';
import type { Build, Stats } from '../hero/stats.ts';
import type { Hue } from '../maps/place.ts';
import type { Step } from '../quests/quest.ts';
import type { Creature, Hero, Side } from '../state/actor.ts';
import type { Effect, House, Zone } from '../state/zone.ts';
import type { Ending } from '../story/story.ts';
import type { Weather } from '../weather/climate.ts';
import type { Hour } from '../world/daylight.ts';
import type { BoutView } from './bout.ts';
import type { FloorView, OutburstView } from './floor.ts';

/** A hero or creature in sight. */
export interface ActorView extends Point {
  readonly id: number;
  readonly role: 'hero' | 'creature';
  /** Its class or breed. */
  readonly kind: string;
  /** Every foe of the viewer is wild, even a hero. A warrior who is at peace with the viewer counts among the folk. */
  readonly side: Side;
  readonly tribe?: string;
  readonly facing: Direction;
  /** The ticks that its last step took. */
  readonly pace: number;
  /** From 0 to 1. */
  readonly health: number;
  readonly elite: boolean;
  readonly mood: Creature['mood'];
  readonly isWindingUp: boolean;
  readonly isSwimming: boolean;
  readonly isSailing: boolean;
  readonly conditions: readonly string[];
  /** For a breed of many shapes: the one that it shows now. */
  readonly guise?: string;
  /** For a fake that has not been found out: the id of the prop or scenery that it passes for. */
  readonly disguise?: string;
  /** For a hero: what shows on the figure. */
  readonly worn?: Hero['worn'];
  readonly letters?: string;
  /** For a ghost: the ticks since death. */
  readonly deadFor?: number;
  /** For a villager: whether it has a quest or a trade for this hero. */
  readonly mark?: 'quest' | 'shop';
}

export interface PropView extends Point {
  readonly id: number;
  readonly kind: string;
  readonly isSolid: boolean;
  readonly isOpen: boolean;
  readonly lock?: string;
  /** For a crop: the soil that it grows in, and how far along it is. */
  readonly crop?: { readonly soil: string; readonly growth: number };
  /** For a portal. */
  readonly leadsTo?: string;
  readonly hue?: Hue;
  /** It will not serve this hero yet. */
  readonly isAsleep?: boolean;
  /** For a reward or a ware. Its price is in coins. */
  readonly goods?: Price & { readonly price?: number };
  /** For the door of a room: the kind of room behind it. */
  readonly opensOn?: string;
  /** For a thing that wears out: it has no use left. */
  readonly isSpent?: boolean;
}

export interface DropView extends Point {
  readonly id: number;
  readonly item: string;
  readonly count: number;
  /** The type of a weapon or armor. */
  readonly type?: string;
}

export type EffectView = Pick<
  Effect,
  'id' | 'kind' | 'x' | 'y' | 'direction' | 'age' | 'range' | 'side' | 'element' | 'label'
>;

/** Tiles that are about to be hit. */
export interface Warning {
  readonly tiles: readonly Point[];
  readonly direction: Direction;
  /** The tick at which they were marked. */
  readonly since: number;
  readonly ticksLeft: number;
}

export interface GoalView {
  readonly quest: string;
  /** Words in *stars* are highlighted. */
  readonly text: string;
  readonly count: number;
  readonly need: number;
  /** What is to be gathered, or beaten. */
  readonly item?: string;
  readonly boss?: string;
  /** The place where it lies, if that is another. */
  readonly place?: string;
  readonly lesson?: Step['lesson'];
  /** Missing while it is out of sight and the hero has no compass. */
  readonly target?: Point;
}

export interface InteractionView extends Point {
  readonly verb: string;
  readonly name: string;
  readonly isTalk?: boolean;
  /** The hero lacks some of its price. */
  readonly isTooDear?: boolean;
  /** About the goods that it would give. */
  readonly note?: string;
  readonly warning?: string;
}

export interface QuestView {
  readonly id: string;
  /** The index of its current step, or the number of its steps once it is done. */
  readonly step: number;
  readonly count: number;
}

/** The viewing hero. */
export interface SelfView
  extends
    Point,
    Build,
    Pick<Hero, 'id' | 'name' | 'facing' | 'bag' | 'sips' | 'stolen' | 'fate' | 'halo' | 'halos' | 'revision'> {
  /** Its name as it is written, with a gap while the Void has a letter of it. */
  readonly writtenName: string;
  /** The letters that it has bound and those that it may bind, in capitals, and the words that it has learnt. */
  readonly letters: string;
  readonly found: string;
  readonly words: readonly string[];
  readonly health: number;
  readonly mana: number;
  readonly stats: Stats;
  /** An order given now is carried out at once. */
  readonly isReady: boolean;
  /** The tick from which that is so. */
  readonly readyTick: number;
  readonly isSafe: boolean;
  /** A cast line: where its bobber is, and whether something is on it. */
  readonly line?: Point & { readonly isBiting: boolean };
}

export interface OfferView extends DialogOption<AdventureCommand> {
  readonly gives?: readonly Price[];
  readonly detail?: string;
  /** Its detail begins with a warning, such as of a full bag. */
  readonly isWarned?: boolean;
  /** The item to show beside it. */
  readonly shows?: string;
  /** The quest that it takes, hands in or moves on. */
  readonly quest?: string;
  /** A front end that can play online goes there instead of choosing it. */
  readonly leadsOnline?: boolean;
}

export interface DialogView extends Dialog<AdventureCommand> {
  /** The breed or kind of prop that speaks. */
  readonly speaker: string;
  /** Its lines as the eye sees them, with a gap where a letter is lost. */
  readonly faded: readonly string[];
  readonly options: readonly OfferView[];
}

/** The whole zone, as the Map shows it. `seen` has one bit for each tile. */
export interface MapView extends Pick<Zone, 'width' | 'height' | 'ground' | 'scenery'> {
  readonly seen: Uint8Array;
  /** The named places that the hero has seen. */
  readonly places: readonly (Point & { readonly name: string })[];
}

export interface AdventureView extends View {
  readonly game: 'adventure' | 'delve';
  readonly dialog: DialogView | null;
  readonly difficulty: Difficulty;
  readonly zone: Readonly<Pick<Zone, 'id' | 'width' | 'height' | 'danger'>> & { readonly name: string };
  /** The name of the house or landmark that the hero is at. */
  readonly region?: string;
  /** The hero is in a haven that is more than a camp. */
  readonly isInTown: boolean;
  readonly hour: Hour;
  /** From 0 at night to 1 by day. */
  readonly daylight: number;
  /** Missing while the sky is clear. */
  readonly weather?: Weather;
  readonly hero: SelfView;
  readonly around: Surroundings;
  readonly houses: readonly House[];
  readonly actors: readonly ActorView[];
  readonly props: readonly PropView[];
  readonly drops: readonly DropView[];
  readonly effects: readonly EffectView[];
  readonly warnings: readonly Warning[];
  readonly outburst?: OutburstView;
  readonly bout?: BoutView;
  /** Only in a dungeon. */
  readonly floor?: FloorView;
  readonly tombs: readonly Point[];
  readonly goal: GoalView;
  readonly quests: readonly QuestView[];
  /** The letters that the Void still has, in lower case. */
  readonly lostLetters: string;
  /** From the end of the last fight until it is closed. */
  readonly ending?: Ending;
  /** Where a second needle points, such as the Gold compass's. */
  readonly quarry?: Point;
  /** Only while the hero has it open. */
  readonly map?: MapView;
  /** What interacting would do. */
  readonly chance: InteractionView | null;
}

/** What changes from one moment of a fight to the next. A server rebuilds the rest of a view less often. */
export type ActionView = Pick<
  AdventureView,
  'tick' | 'hero' | 'around' | 'actors' | 'drops' | 'effects' | 'warnings' | 'outburst' | 'bout'
>;
