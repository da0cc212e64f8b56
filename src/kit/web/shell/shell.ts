import { createContext, type ComponentType } from 'preact';
import { useContext } from 'preact/hooks';
import type { GameId } from '../../../core/game.ts';

/** What the page offers to every game's screens. */
export interface Shell {
  /** The picture that stands behind the screens around the title. */
  readonly Scenery: ComponentType<{ readonly hasLogo?: boolean }>;
  readonly Codex: ComponentType<{ readonly onBack: () => void }>;
  /** Fetches another game, so that this one can open it. */
  readonly loadGame: (id: GameId) => Promise<unknown>;
}

export const ShellContext = createContext<Shell | undefined>(undefined);

export function useShell(): Shell {
  return useContext(ShellContext)!;
}
