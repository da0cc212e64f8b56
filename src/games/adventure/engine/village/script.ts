import type { GameId, Price } from '../../../../core/game.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';

export interface Meeting {
  readonly stage: Stage;
  readonly hero: Hero;
}

/** Something that a hero can say or buy. */
export interface Offer {
  readonly id: string;
  readonly label: string;
  /** A line of small print. */
  readonly detail?: string;
  /** The item to show beside it, if not the one that it gives. */
  readonly shows?: string;
  /** It takes a quest, or hands one in. */
  readonly quest?: string;
  readonly price?: readonly Price[];
  readonly gives?: readonly Price[];
  /** Why it cannot be chosen, apart from its price. */
  readonly disabled?: string;
  /** For what cannot be taken back: what the hero should know. Choosing it then asks for a yes or a no. */
  readonly asks?: string;
  /** For one that goes once it is chosen: the word that stands in its row until the page is left, such as "Sold." */
  readonly spent?: string;
  /** What follows from it beyond `gives`, such as a quest's reward. A bag that is too full for it is warned of. */
  readonly earns?: readonly Price[];
  /** What else happens, after the price is paid. */
  readonly act?: (meeting: Meeting) => void;
  /** The topic to turn to. Without one the talk stays where it is, and with `null` it ends. */
  readonly then?: string | null;
  readonly opens?: GameId;
  /** A front end that can play online goes there instead of choosing it. */
  readonly leadsOnline?: boolean;
}

export interface Ware {
  readonly gives: Price;
  readonly price: readonly Price[];
}

export interface Page {
  readonly lines: readonly string[];
  readonly offers?: readonly Offer[];
  /** The bubble over the speaker, while this is the greeting. */
  readonly mark?: 'quest' | 'shop';
}

export const GREETING = 'greeting';

/** The ids of the answers to an offer that asks first. */
export const YES = 'confirm';
export const NO = 'cancel';

/** What a villager or a sign has to say. A page depends only on the state, so a reload finds the same one. */
export interface Script {
  readonly id: string;
  readonly title: string;
  readonly page: (meeting: Meeting, topic: string) => Page;
  /** Everything that it may ever sell, for the codex. */
  readonly wares?: readonly Ware[];
  /** For a host of tavern games: what a first win pays, by game. */
  readonly prizes?: Readonly<Partial<Record<GameId, Price>>>;
}

/** A script that only ever says the same lines. */
export function saying(id: string, title: string, ...lines: string[]): Script {
  return { id, title, page: () => ({ lines }) };
}
