import { adventurePicture, delvePicture } from '../../../games/adventure/chapters/codex/pictures.ts';
import type { Gallery } from '../../../games/adventure/scene/gallery.ts';
import { cardsPicture } from '../../../games/cards/scene/codex-pictures.ts';
import { legendsPicture } from '../../../games/legends/scene/codex-pictures.ts';
import type { CodexEntry } from '../../../kit/codex/entry.ts';
import type { Illustration } from '../../../kit/codex/illustration.ts';

/** An entry's picture, made of its game's own sprites. */
export function pictureOf(gallery: Gallery, entry: CodexEntry): Illustration | undefined {
  if (entry.game === 'adventure') return adventurePicture(gallery, entry);
  if (entry.game === 'delve') return delvePicture(gallery, entry);
  return entry.game === 'cards' ? cardsPicture(entry) : legendsPicture(entry);
}
