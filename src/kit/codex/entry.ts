import type { GameId } from '../../core/game.ts';

export const CODEX_KINDS = [
  'class',
  'creature',
  'boss',
  'villager',
  'item',
  'recipe',
  'spell',
  'letter',
  'word',
  'quest',
  'place',
  'condition',
  'card',
  'augment',
  'enemy',
  'hero',
  'monster',
] as const;

export type CodexKind = (typeof CODEX_KINDS)[number];

/** One piece of content, described for a player. Entries are derived from the content, never listed by hand. */
export interface CodexEntry {
  readonly game: GameId;
  readonly kind: CodexKind;
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** Where a player meets or gets it. */
  readonly sources: readonly string[];
  /** It is met only in an online mode, and so has no practice run. */
  readonly isOnline?: boolean;
}
