import type { Price } from '../../core/game.ts';
import type { Material } from '../../heroes/loot.ts';
import type { Content } from '../rule-book.ts';
import type { Zone } from '../state/zone.ts';

/** The landmark at which heroes enter a zone. */
export const ARRIVAL = 'arrival';

/** A world or dungeon, as it is declared. A zone is one made from a seed. */
export interface Place {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Always day, day and night in turn, or underground. */
  readonly sky: 'day' | 'turning' | 'none';
  /** Its slain creatures return in time. */
  readonly refills: boolean;
  /** The quest that begins on arrival. */
  readonly quest?: string;
  /** What a hero who starts here has. */
  readonly kit: { readonly level: number; readonly items: readonly Price[] };
  /** The limits of the gear in its chests. */
  readonly bestMaterial: Material;
  readonly topLevel: number;
  generate(seed: string, content: Content): Zone;
}
