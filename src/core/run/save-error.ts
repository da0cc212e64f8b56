import { LIMITS } from '../limits.ts';

export type SaveFault = 'foreign' | 'damaged' | 'newer' | 'too-big';

/** A save cannot be loaded. The message says why, in words for a player. */
export class SaveError extends Error {
  override name = 'SaveError';

  constructor(
    readonly fault: SaveFault,
    message: string,
  ) {
    super(message);
  }

  static newer(detail: string): SaveError {
    return new SaveError('newer', `This save is from a newer Glyphbound (${detail}). Update the game to open it.`);
  }

  static tooMany(most: number, things: string): SaveError {
    return new SaveError('too-big', `This file is too big for a save: it has more than ${most} ${things}.`);
  }

  static tooBig(): SaveError {
    const [packed, unpacked] = [LIMITS.saveBytes, LIMITS.unpackedSaveBytes].map((bytes) => bytes / 1024 / 1024);
    return new SaveError(
      'too-big',
      `This file is too big for a save: the limit is ${packed!} MB, or ${unpacked!} MB unpacked.`,
    );
  }
}

export function damaged(detail: string): SaveError {
  return new SaveError('damaged', `This save is damaged: ${detail}.`);
}
