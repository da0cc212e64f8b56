// docs/saves.md describes this layout: magic, header length, header checksum, JSON header, then the saves.
import { strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { hashValue } from '../../../../core/hash.ts';
import { hasMoreParts, hasMoreShapes } from '../../../../core/json.ts';
import { LIMITS } from '../../../../core/limits.ts';
import { CHECKSUM_AT, HEADER_AT } from '../../../../core/run/seal.ts';
import { whole } from '../../../../core/schema.ts';

const MAGIC = 'GLYPHBAK';
const FORMAT = 1;
/** The last moment that a `Date` can hold. */
const END_OF_TIME = 8.64e15;
/** A game gains a branch each time that it is restored into a new slot and played there. */
const MOST_BRANCHES = 1000;
/** Each branch of each game makes one, and all else a few hundred. */
const MOST_SHAPES = 10 * LIMITS.backupGames;

const saveSchema = z.object({
  savedAt: whole(0, END_OF_TIME / 2),
  length: whole(0, LIMITS.saveBytes),
  checksum: z.string(),
});
const gameSchema = z.object({
  versions: z
    .record(z.string(), whole(1))
    .check(z.refine((all) => Object.keys(all).length > 0 && Object.keys(all).length <= MOST_BRANCHES)),
  /** The latest, and then the one before it. */
  saves: z.tuple([saveSchema, z.optional(saveSchema)]),
});
const headerSchema = z.object({
  games: z.array(gameSchema),
  records: z.array(z.object({ name: z.string(), value: z.unknown() })).check(z.maxLength(1000)),
  settings: z.unknown(),
});

export type BackupHeader = z.infer<typeof headerSchema>;

export interface BackedUpSave {
  readonly savedAt: number;
  readonly checksum: string;
  readonly file: Uint8Array;
}

export interface BackedUpGame {
  readonly versions: BackupHeader['games'][number]['versions'];
  /** Reads its saves, newest first, and leaves out any that does not match its checksum. */
  readonly read: () => Promise<BackedUpSave[]>;
}

export interface Backup extends Omit<BackupHeader, 'games'> {
  readonly games: readonly BackedUpGame[];
}

/** A backup cannot be made or read. The message says why, in words for a player. */
export class BackupError extends Error {
  override name = 'BackupError';
}

const damaged = (detail: string): BackupError => new BackupError(`This backup is damaged: ${detail}.`);

function tooBig(): BackupError {
  const megabytes = LIMITS.backupHeaderBytes / 1024 / 1024;
  return new BackupError(
    `A backup holds at most ${LIMITS.backupGames} games, and ${megabytes} MB of histories in ${LIMITS.backupHeaderParts} values.`,
  );
}

function holdsTooMuch(json: string): boolean {
  return hasMoreParts(json, LIMITS.backupHeaderParts) || hasMoreShapes(json, MOST_SHAPES);
}

/** `saves` are in the order in which the header lists them. */
export function writeBackup(header: BackupHeader, saves: readonly Blob[]): Blob {
  const json = JSON.stringify({ format: FORMAT, ...header });
  const text = strToU8(json);
  if (holdsTooMuch(json)) throw tooBig();
  if (text.length > LIMITS.backupHeaderBytes || header.games.length > LIMITS.backupGames) throw tooBig();
  const length = new DataView(new ArrayBuffer(4));
  length.setUint32(0, text.length);
  return new Blob([MAGIC, length, hashValue(text), new Uint8Array(text), ...saves]);
}

async function bytesOf(file: Blob, start: number, length: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(start, start + length).arrayBuffer());
  } catch {
    throw new BackupError('The file can no longer be read.');
  }
}

export async function isBackup(file: Blob): Promise<boolean> {
  return (await file.slice(0, MAGIC.length).text()) === MAGIC;
}

function parseHeader(json: string): BackupHeader {
  if (holdsTooMuch(json)) throw tooBig();
  let header: { format?: unknown; games?: unknown } | null;
  try {
    header = JSON.parse(json) as typeof header;
  } catch {
    throw damaged('its header is not JSON');
  }
  if (typeof header?.format === 'number' && header.format > FORMAT) {
    throw new BackupError('This backup is from a newer Glyphbound. Update the game to restore it.');
  }
  if (Array.isArray(header?.games) && header.games.length > LIMITS.backupGames) throw tooBig();
  // Unlike parsing, this stops at the first fault, however many a file has.
  if (!z.validate(headerSchema, header)) throw damaged('its header is not valid');
  return header as BackupHeader;
}

/** Reads the header alone, whose size is checked first. Each game's saves are read when they are asked for. */
export async function openBackup(file: Blob): Promise<Backup> {
  if (file.size < HEADER_AT) throw damaged('it is cut short');
  const start = await bytesOf(file, 0, HEADER_AT);
  const length = new DataView(start.buffer).getUint32(MAGIC.length);
  if (HEADER_AT + length > file.size) throw damaged('it is cut short');
  if (length > LIMITS.backupHeaderBytes) throw tooBig();
  const text = await bytesOf(file, HEADER_AT, length);
  if (hashValue(text) !== strFromU8(start.subarray(CHECKSUM_AT), true)) {
    throw damaged('its header does not match its checksum');
  }
  const header = parseHeader(strFromU8(text));

  let end = HEADER_AT + length;
  const games = header.games.map(({ versions, saves }) => {
    const parts = saves.flatMap((save) => (save ? { ...save, at: (end += save.length) - save.length } : []));
    const read = async (): Promise<BackedUpSave[]> => {
      const all = await Promise.all(
        parts.map(async (part) => ({ ...part, file: await bytesOf(file, part.at, part.length) })),
      );
      return all.filter((save) => hashValue(save.file) === save.checksum);
    };
    return { versions, read };
  });
  if (end > file.size) throw damaged('it is cut short');
  if (end < file.size) throw damaged('it has bytes after its end');
  return { ...header, games };
}
