import type { CodexEntry } from '../../../../kit/codex/entry.ts';
import type { GameId } from '../../../../core/game.ts';
import { adventurePicture, delvePicture } from './adventure.ts';
import { cardsPicture } from './cards.ts';
import type { Illustration } from './illustration.ts';
import { legendsPicture } from './legends.ts';

const ILLUSTRATORS: Readonly<Record<GameId, (entry: CodexEntry) => Illustration | undefined>> = {
  adventure: adventurePicture,
  delve: delvePicture,
  cards: cardsPicture,
  party: legendsPicture,
  valor: legendsPicture,
};

/** An entry's picture, made of its game's own sprites. */
export function pictureOf(entry: CodexEntry): Illustration | undefined {
  return ILLUSTRATORS[entry.game](entry);
}
