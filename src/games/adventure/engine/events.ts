import type { Direction, Point } from '../../../core/grid.ts';

/** Moments that need only a sound or a flourish. */
export type Cue =
  | 'step'
  | 'splash'
  | 'notice'
  | 'warn'
  | 'shoot'
  | 'beam'
  | 'cast'
  | 'fizzle'
  | 'open'
  | 'unlock'
  | 'smash'
  | 'talk'
  | 'trade'
  | 'equip'
  | 'craft'
  | 'chop'
  | 'mine'
  | 'pick'
  | 'plant'
  | 'bite'
  | 'blast'
  | 'block'
  | 'blink'
  | 'roll'
  | 'counter'
  | 'burn'
  | 'freeze'
  | 'heal'
  | 'level'
  | 'goal'
  | 'quest'
  | 'halo'
  | 'portal'
  | 'bout'
  | 'phase'
  | 'triumph'
  | 'clang'
  | 'ratchet'
  | 'hiss'
  | 'rumble'
  | 'scrape'
  | 'snicker'
  | 'letter'
  | 'word'
  | 'spoilt'
  | 'query'
  | 'cheer'
  | 'plate'
  | 'twang'
  | 'stare'
  | 'clamp'
  | 'gong'
  | 'death'
  | 'respawn';

export type Mood = 'plain' | 'good' | 'bad';

export type Happening =
  | ({ readonly type: 'cue'; readonly cue: Cue; readonly actor?: number } & Point)
  | { readonly type: 'swung'; readonly actor: number; readonly direction: Direction; readonly tiles: readonly Point[] }
  /** `cause` is what to blame, when a hero is hit. */
  | ({
      readonly type: 'hit';
      readonly actor: number;
      readonly damage: number;
      readonly critical: boolean;
      readonly cause?: string;
    } & Point)
  | ({
      readonly type: 'healed';
      readonly actor: number;
      readonly amount: number;
      readonly pool: 'health' | 'mana';
    } & Point)
  /** A word that a hero has spelt works. */
  | ({ readonly type: 'word'; readonly word: string; readonly actor: number } & Point)
  | ({ readonly type: 'slain'; readonly breed: string } & Point)
  | { readonly type: 'dropped'; readonly drop: number; readonly from: Point; readonly hero?: number }
  | ({ readonly type: 'collected'; readonly hero: number; readonly item: string; readonly count: number } & Point)
  /** A line for one hero's log. */
  | { readonly type: 'told'; readonly hero: number; readonly text: string; readonly mood: Mood }
  /** Items came into the world (a positive count) or left it. These add up to all that exists. */
  | { readonly type: 'ledger'; readonly item: string; readonly count: number; readonly cause: string };

export type AdventureEvent = Happening & { readonly zone: string };
