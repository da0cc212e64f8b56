import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { GameId } from '../../core/game.ts';
import { hashValue } from '../../core/hash.ts';
import { LIMITS } from '../../core/limits.ts';
import { REPLAY_EXTENSION } from '../../core/run/tape.ts';
import { readLabel } from '../../core/run/unseal.ts';
import { onDisk } from './disk.ts';

const EXTENSION = '.glyphsave';

/** One save on disk, in the format that the page exports. */
export class SaveFile {
  /** Of what this program last read or wrote there. */
  private checksum?: string;

  constructor(readonly path: string) {}

  get previous(): string {
    return `${this.path}.previous`;
  }

  read(): Uint8Array | undefined {
    const bytes = onDisk('read', this.path, () => this.peek());
    this.checksum = bytes && hashValue(bytes);
    return bytes;
  }

  /** Whether something else has written there since this did. */
  isTaken(): boolean {
    const bytes = onDisk('read', this.path, () => this.peek());
    return bytes !== undefined && hashValue(bytes) !== this.checksum;
  }

  write(bytes: Uint8Array): void {
    onDisk('write', this.path, () => this.replace(bytes));
  }

  /** All or nothing: the new file is written beside the old one, and then takes its name. The old one is kept. */
  private replace(bytes: Uint8Array): void {
    const there = existsSync(this.path);
    const checksum = hashValue(bytes);
    if (there && checksum === this.checksum) return;
    const draft = `${this.path}.${process.pid}.draft`;
    mkdirSync(dirname(this.path), { recursive: true });
    try {
      writeFileSync(draft, bytes, { flush: true });
      if (there) copyFileSync(this.path, this.previous);
      renameSync(draft, this.path);
      this.checksum = checksum;
    } finally {
      rmSync(draft, { force: true });
    }
  }

  private peek(): Uint8Array | undefined {
    if (!existsSync(this.path)) return undefined;
    const stats = statSync(this.path);
    if (!stats.isFile()) throw new Error('it is not a file');
    if (stats.size > LIMITS.saveBytes) throw new Error('it is larger than any save');
    return new Uint8Array(readFileSync(this.path));
  }
}

/** A damaged file counts for the game in its name, so that it is reported and never mistaken for a free place. */
function isOf(game: GameId, folder: string, name: string): boolean {
  try {
    return readLabel(new SaveFile(join(folder, name)).read()!).games[0]!.id === game;
  } catch {
    return name.startsWith(`${game}-`);
  }
}

/** The saves of a game in a folder, whatever they are called, the last played first. */
export function savesIn(folder: string, game: GameId): string[] {
  return (existsSync(folder) ? onDisk('read', folder, () => readdirSync(folder)) : [])
    .filter((name) => name.endsWith(EXTENSION) && isOf(game, folder, name))
    .map((name) => join(folder, name))
    .sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
}

/** The first unused file name that begins with a stem. */
export function freePath(folder: string, stem: string): string {
  for (let number = 1; ; number++) {
    const path = join(folder, `${stem}-${number}${EXTENSION}`);
    if (!existsSync(path)) return path;
  }
}

/** Where the replay of a finished save is kept. */
export function replayBeside(save: string): string {
  return (save.endsWith(EXTENSION) ? save.slice(0, -EXTENSION.length) : save) + REPLAY_EXTENSION;
}
