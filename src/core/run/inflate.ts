import { Inflate } from 'fflate';
import { damaged } from './save-error.ts';

/** Deflate expands at most about a thousandfold, so this much input cannot overshoot a limit by more than 4 MB. */
const STEP = 4096;
/** Both fflate and zlib put more than this into each block but the last. */
const BYTES_IN_A_BLOCK = 16_000;
/** Twice the longest input that can yield nothing until it is whole: a block that is stored as it is. */
const MOST_IDLE_BYTES = 128 * 1024;

/**
 * fflate has no event for this, but it notes in its state whether each block was the last, and does so again where a push
 * ends inside one. That field is private, so its version is pinned.
 */
function afterEachBlock(inflater: Inflate, listener: () => void): void {
  let isLast = 0;
  Object.defineProperty((inflater as unknown as { s: object }).s, 'f', {
    get: () => isLast,
    set(value: number) {
      isLast = value;
      listener();
    },
  });
}

/**
 * Unpacks a part of a save, with no more work than its promised size needs. It stops at output past that size, at blocks
 * too small to repay the tables that each one builds, and at input after the last block, which fflate would pile up.
 */
export function inflate(body: Uint8Array, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let [filled, idle, blocksLeft] = [0, 0, 2 + size / BYTES_IN_A_BLOCK];
  const inflater = new Inflate((piece) => {
    bytes.set(piece, filled);
    filled += piece.length;
    idle = piece.length > 0 ? 0 : idle + STEP;
  });
  afterEachBlock(inflater, () => {
    if (--blocksLeft < 0) throw new RangeError();
  });
  try {
    for (let at = 0; at < body.length && idle <= MOST_IDLE_BYTES; at += STEP) {
      blocksLeft++;
      inflater.push(body.subarray(at, at + STEP), at + STEP >= body.length);
    }
  } catch {
    filled = -1;
  }
  if (blocksLeft < 0) throw damaged('one of its parts is packed in more blocks than any save has');
  if (idle > MOST_IDLE_BYTES) throw damaged('one of its parts has bytes that unpack to nothing');
  if (filled !== size) throw damaged('one of its parts does not unpack to its stated size');
  return bytes;
}
