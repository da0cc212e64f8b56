import type { Direction } from '../../../../core/grid.ts';
import type { Content } from '../content/content.ts';
import type { Influence } from '../hero/stats.ts';
import type { Pool } from '../hero/vitals.ts';
import type { Hero } from '../state/actor.ts';
import type { Slot, Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';

/** The two currencies, which the rules themselves count in. */
export const COIN = 'coin';
export const EXPERIENCE = 'xp';

export const TIERS = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;
export type Tier = (typeof TIERS)[number];

export interface Spell {
  readonly mana: number;
  /** Why it cannot be cast now, apart from its mana. */
  objection?(hero: Pick<Hero, 'conditions'>): string | undefined;
  release(stage: Stage, hero: Hero, direction: Direction): void;
}

export interface Active {
  /** What it uses up. It takes the first of these that the hero has enough of. */
  readonly ammunition: readonly string[];
  readonly count: number;
  /** What it is for: foes all around, a foe in line, the next blow, or not being hit. */
  readonly use: 'around' | 'line' | 'blow' | 'guard';
  objection?(hero: Pick<Hero, 'conditions'>): string | undefined;
  release(stage: Stage, hero: Hero, direction: Direction, ammunition: Item): void;
}

/** Its stats and hooks count while it is worn, or at all times if it is kept in the purse. */
export interface Item extends Influence {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly tier: Tier;
  /** What is kept in the purse takes no slot, and what is `spent` works at once when it is collected. */
  readonly kept: 'bag' | 'purse' | 'spent';
  /** Where it is worn. Such items never stack. */
  readonly slot?: Slot;
  /** What it is made of, which colours its picture. */
  readonly material?: string;
  /** For a weapon: its damage without an affix. */
  readonly damage?: number;
  readonly restores?: { readonly pool: Pool; readonly points: number };
  readonly spell?: Spell;
  readonly active?: Active;
  /** The element of its blows. */
  readonly element?: string;
  /** The picture that it shares with others of its kind, and its level among them. */
  readonly look?: string;
  readonly grade?: number;
  /** Its price in coins. Shops buy it for half, and never buy what has none. */
  readonly value?: number;
  /** A hero holds at most this many of all the items of a group. */
  readonly limit?: { readonly group: string; readonly most: number };
  /** For an amulet or a ring: the slot that it switches off while it is worn. */
  readonly disables?: Slot;
  /** For a pet: the breed that comes out. */
  readonly summons?: string;
  /** It gains levels from its bearer's kills and quests. */
  readonly grows?: boolean;
  /** It points to the nearest creature of this breed. */
  readonly seeks?: string;
  /** It shows the lie of the whole land. */
  readonly charts?: boolean;
  /** For a song sheet: the card that it adds to a tavern gig. */
  readonly card?: string;
  /** Shows the way to a goal that is out of sight. */
  readonly points?: boolean;
  /** For a tool: the plain one whose work it halves, and whose yield it doubles. */
  readonly improves?: string;
  /** For a key: others that turn its locks too. */
  readonly standIns?: readonly string[];
  /** How it is come by, if nothing in the adventure gives it. */
  readonly comesFrom?: string;
  /** For a hero with no weapon, it turns into this one when collected. */
  readonly becomes?: string;
}

/** The effect that a rare piece of gear carries. */
export interface Trait extends Influence {
  readonly id: string;
  readonly name: string;
  readonly text: string;
}

export function nameOf(content: Content, stack: Stack): string {
  return stack.gear?.name ?? content.items.get(stack.item).name;
}

/** "Apple" or "Apple x3". */
export function counted(name: string, count: number): string {
  return count === 1 ? name : `${name} x${count}`;
}

/** Such as "2 more Iron", or "5 more coins". */
export function more({ id, name }: Item, count: number): string {
  return `${count} more ${id === COIN ? `coin${count === 1 ? '' : 's'}` : name}`;
}

/** A trait makes gear at least rare. */
export function tierOf(content: Content, stack: Stack): Tier {
  const { tier } = content.items.get(stack.item);
  return stack.trait && TIERS.indexOf(tier) < TIERS.indexOf('rare') ? 'rare' : tier;
}

/** How often a flask can be drunk from. */
export const SIPS = 5;
