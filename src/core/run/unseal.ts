import { strFromU8 } from 'fflate';
import * as z from 'zod/mini';
import { hashValue } from '../hash.ts';
import { LIMITS } from '../limits.ts';
import { check, whole } from '../schema.ts';
import { inflate } from './inflate.ts';
import { SaveError, damaged } from './save-error.ts';
import { CHECKSUM_AT, FORMAT, HEADER_AT, MAGIC, type Label, type Snapshot } from './seal.ts';

const headerSchema = z.object({
  format: whole(1),
  games: z.array(z.object({ id: z.string(), version: whole(1) })).check(z.minLength(1)),
  summary: z.object({
    title: z.string(),
    place: z.string(),
    seconds: z.optional(z.number()),
    deaths: whole(),
    finished: z.optional(z.array(z.string())),
    portrait: z.optional(z.string()),
  }),
  chunks: z.optional(z.unknown()),
});

const contentsSchema = z.array(
  z.object({ name: z.string(), length: whole(), size: whole(), deflated: z.boolean(), checksum: z.string() }),
);

function readHeader(file: Uint8Array): z.infer<typeof headerSchema> & { end: number } {
  if (!(file instanceof Uint8Array)) throw new SaveError('foreign', 'A save must be given as a Uint8Array.');
  if (file.length > LIMITS.saveBytes) throw SaveError.tooBig();
  if (file.length === 0) throw new SaveError('foreign', 'This file is empty.');
  if (strFromU8(file.subarray(0, MAGIC.length), true) !== MAGIC) {
    throw new SaveError('foreign', 'This file is not a Glyphbound save.');
  }
  if (file.length < HEADER_AT) throw damaged('it is cut short');
  const end = HEADER_AT + new DataView(file.buffer, file.byteOffset).getUint32(MAGIC.length);
  if (end > file.length) throw damaged('it is cut short');
  if (end - HEADER_AT > LIMITS.saveHeaderBytes) throw damaged('its header is longer than any save has');
  const text = file.subarray(HEADER_AT, end);
  if (hashValue(text) !== strFromU8(file.subarray(CHECKSUM_AT, HEADER_AT), true)) {
    throw damaged('its header does not match its checksum');
  }
  const header = check(headerSchema, parseJson(text));
  if ('fault' in header) throw damaged(`in its header, ${header.fault}`);
  return { ...header.value, end };
}

function parseJson(text: Uint8Array): unknown {
  try {
    return JSON.parse(strFromU8(text));
  } catch {
    throw damaged('its header is not JSON');
  }
}

/** Works on a save from any release, older or newer. */
export function readLabel(file: Uint8Array): Label {
  const { games, summary } = readHeader(file);
  return { games, summary };
}

export function unseal(file: Uint8Array): Snapshot {
  const header = readHeader(file);
  if (header.format > FORMAT) throw SaveError.newer(`format ${header.format}; this one reads up to ${FORMAT}`);
  const contents = check(contentsSchema, header.chunks);
  if ('fault' in contents) throw damaged(`in its list of parts, ${contents.fault}`);
  if (contents.value.length > LIMITS.saveParts) throw SaveError.tooMany(LIMITS.saveParts, 'parts');
  if (contents.value.reduce((sum, entry) => sum + entry.size, 0) > LIMITS.unpackedSaveBytes) throw SaveError.tooBig();

  let at = header.end;
  const chunks = contents.value.map((entry) => {
    const body = file.subarray(at, (at += entry.length));
    if (at > file.length) throw damaged('it is cut short');
    if (hashValue(body) !== entry.checksum) throw damaged('one of its parts does not match its checksum');
    return [entry.name, entry.deflated ? inflate(body, entry.size) : new Uint8Array(body)] as const;
  });
  if (at !== file.length) throw damaged('it has bytes after its end');
  return { games: header.games, summary: header.summary, chunks: Object.fromEntries(chunks) };
}
