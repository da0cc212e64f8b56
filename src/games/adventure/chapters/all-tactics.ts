// Written from the manifest by `npm run reference`, for callers that cannot wait for a chapter to load.
import { tactics as spellingTactics } from './spelling/bot/tactics.ts';
import { tactics as hillsTactics } from './hills/bot/tactics.ts';
import { tactics as dungeonsTactics } from './dungeons/bot/tactics.ts';
import { tactics as tribesTactics } from './tribes/bot/tactics.ts';
import { tactics as oceanTactics } from './ocean/bot/tactics.ts';
import { tactics as desertTactics } from './desert/bot/tactics.ts';
import { tactics as jungleTactics } from './jungle/bot/tactics.ts';
import { tactics as lettersTactics } from './letters/bot/tactics.ts';
import { tactics as aetherTactics } from './aether/bot/tactics.ts';
import { tactics as rainbowTactics } from './rainbow/bot/tactics.ts';
import { tactics as voidTactics } from './void/bot/tactics.ts';

export const TACTICS = [
  spellingTactics,
  hillsTactics,
  dungeonsTactics,
  tribesTactics,
  oceanTactics,
  desertTactics,
  jungleTactics,
  lettersTactics,
  aetherTactics,
  rainbowTactics,
  voidTactics,
];
