import type { Calling } from '../../../heroes/callings.ts';
import type { WeaponType } from '../../../heroes/gear.ts';
import type { Dodge } from './dodging.ts';
import type { Bonuses } from './stats.ts';

export interface HeroClass {
  readonly id: string;
  readonly name: string;
  /** How it plays, in three words or so, and then in a sentence. */
  readonly motto: string;
  readonly text: string;
  /** Its attributes, and the gear that it may use. */
  readonly calling: Calling;
  /** Health, mana and its one bonus, at level 1. */
  readonly stats: Bonuses;
  readonly dodge: Dodge;
  /** What a stick becomes in its hands. */
  readonly weapon: WeaponType;
  /** It has no teacher of its own, and may pick one. */
  readonly picksTeacher?: boolean;
  readonly joinsNoTribe?: boolean;
  /** Items that it starts with. */
  readonly kit: readonly string[];
}
