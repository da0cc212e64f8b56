// Inputs that are small, or within the limits, and ask for far more work than their size. The test and the benchmark
// write each to a file, and have the built command read it.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import type { Chunks } from '../src/core/game.ts';
import { hashValue } from '../src/core/hash.ts';
import { pack, unpack } from '../src/core/pack.ts';
import type { Snapshot } from '../src/core/run/seal.ts';
import { unseal } from '../src/core/run/unseal.ts';

type Bytes = Uint8Array | readonly number[] | string;
/** What the command says of an input, and how to make that input. */
export type Cases<T> = Readonly<Record<string, readonly [says: string, make: () => T]>>;

const fixture = (name: string): Snapshot => unseal(readFileSync(`test/saves/format-1/${name}.glyphsave`));
const bytes = (...parts: Bytes[]): Buffer => Buffer.concat(parts.map((part) => Buffer.from(part)));
const u32 = (value: number): number[] => [value >>> 24, value >>> 16, value >>> 8, value];
const filled = (count: number, item: Bytes): Buffer => Buffer.alloc(count * item.length, Buffer.from(item));
const listOf = (count: number, item: Bytes): Buffer => bytes([0xdd], u32(count), filled(count, item));

export function withHeader(magic: string, text: Buffer, ...bodies: Buffer[]): Buffer {
  return bytes(magic, u32(text.length), hashValue(text), text, ...bodies);
}

/** A fixture, with some chunks replaced. Node's own deflate is several times as fast as the game's. */
function save(name: string, replaced: Chunks): Buffer {
  const { games, summary, chunks } = fixture(name);
  const parts = Object.entries({ ...chunks, ...replaced }).map(([name, chunk]) => {
    const body = deflateRawSync(chunk);
    return {
      body,
      entry: { name, length: body.length, size: chunk.length, deflated: true, checksum: hashValue(body) },
    };
  });
  const header = JSON.stringify({ format: 1, games, summary, chunks: parts.map(({ entry }) => entry) });
  return withHeader('GLYPHSAV', Buffer.from(header), ...parts.map(({ body }) => body));
}

/** A save of one part, which is packed as given and claims a size. */
function packedAs(body: Buffer, size = 60_000_000): Buffer {
  const { games, summary } = fixture('cards-fight');
  const chunks = [{ name: 'gig', length: body.length, size, deflated: true, checksum: hashValue(body) }];
  return withHeader('GLYPHSAV', Buffer.from(JSON.stringify({ format: 1, games, summary, chunks })), body);
}

/** Eight deflate blocks of one byte each, which end on a whole byte. Each has codes of up to 15 bits, and so two tables of 64 kB. */
function costlyBlocks(): Buffer {
  const field = (value: number, width: number): string =>
    Array.from(value.toString(2).padStart(width, '0')).reverse().join('');
  const code = (length: number): string => length.toString(2).padStart(4, '0');
  const ladder = [...many(15, 0).map((_, at) => at + 1), 15];
  const start = field(4, 3) + field(0, 5) + field(15, 5) + field(15, 4) + field(0, 9) + field(4, 3).repeat(16);
  const lengths = [...many(241, 0), ...ladder.toReversed(), ...ladder].map(code).join('');
  const bits = `${start}${lengths}100`.repeat(8);
  return Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(Array.from(byte).reverse().join(''), 2)));
}

/** A fixture, with the field at a path of one chunk changed. */
function changed(name: string, chunk: string, path: string, change: (old: unknown[]) => unknown): Buffer {
  const state = unpack(fixture(name).chunks[chunk]!) as Record<string, unknown>;
  const keys = path.split('.');
  const last = keys.pop()!;
  const holder = keys.reduce((part, key) => part[key] as typeof state, state);
  holder[last] = change(holder[last] as unknown[]);
  return save(name, { [chunk]: pack(state) });
}

const gig = (chunk: Buffer): Buffer => save('cards-fight', { gig: chunk });
const roster = (list: Buffer): Buffer => save('valor-round', { tables: bytes([0x81], pack('weapons'), list) });
const many = <T>(count: number, item: T): T[] => Array<T>(count).fill(item);
const manyChunks = (count: number, chunk: Uint8Array): Chunks =>
  Object.fromEntries(many(count, chunk).map((each, at) => [`zone/${at}`, each]));
const keyed = (count: number, value: number): object =>
  Object.fromEntries(many(count, value).map((each, at) => [`k${at}`, each]));

const SAVES: Cases<Buffer> = {
  '60 million empty maps': ['more than 1000000 values', () => gig(listOf(60_000_000, [0x80]))],
  'a list that claims four billion items': ['cut short', () => gig(bytes([0xdd], u32(4e9)))],
  'a text that claims 4 GB': ['cut short', () => gig(bytes([0xdb], u32(4e9)))],
  'lists that each claim 65,535 items': ['nested too deeply', () => gig(filled(100_000, [0xdc, 0xff, 0xff]))],
  'a million levels of nesting': ['nested too deeply', () => gig(filled(1_000_000, [0x91]))],
  'a map of a million keys': ['kind of value', () => gig(bytes([0xdf], u32(1e6), filled(2e6, [1])))],
  'a record': ['kind of value', () => gig(bytes([0xd4, 0x72, 0x40, 0x91, 0xa1, 0x61, 1]))],
  'a shared reference': ['kind of value', () => gig(bytes([0xd6, 0x69], u32(1), [0x91, 0xd6, 0x70], u32(1)))],
  'a 30 MB integer': ['kind of value', () => gig(bytes([0xc9], u32(3e7), [0x42], filled(3e7, [7])))],
  '990,000 typed arrays': ['values', () => gig(listOf(990_000, [0xc7, 2, 0x74, 1, 0]))],
  '990,000 empty cards': ['deck.0.id', () => changed('cards-fight', 'gig', 'deck', () => many(990_000, {}))],
  '990,000 wrong numbers': ['too small', () => changed('cards-fight', 'gig', 'phase.draw', () => many(990_000, -1))],
  '65,000 wrong deeds': ['deeds', () => changed('ghost', 'saga', 'heroes.0.deeds', () => keyed(65_000, -1))],
  '6,000 heroes': ['heroes is too big', () => changed('ghost', 'saga', 'heroes', ([hero]) => many(6000, hero))],
  'a room of 150,000 doors': [
    'doors is too big',
    () => changed('world-barrow', 'zone/barrow', 'rooms.0.doors', ([door]) => many(150_000, door)),
  ],
  '60 million values in 60 parts': [
    'more than 1000000 values',
    () => save('ghost', manyChunks(60, listOf(999_000, [0x80]))),
  ],
  '1,000 parts': ['more than 256 parts', () => save('ghost', manyChunks(1000, pack(0)))],
  '100,000 costly deflate blocks': ['more blocks', () => packedAs(filled(12_500, costlyBlocks()))],
  'three million empty deflate blocks': ['more blocks', () => packedAs(filled(3_000_000, [0, 0, 0, 0xff, 0xff]))],
  '15 MB after its last deflate block': [
    'unpack to nothing',
    () => packedAs(bytes(deflateRawSync('a'), filled(15e6, [0])), 1),
  ],
  'a header of 15 MB': ['header is longer', () => withHeader('GLYPHSAV', bytes('[', filled(5_000_000, '{},'), '0]'))],
  'tables of 60 million rows': ['more than 150000 weapons', () => roster(listOf(60_000_000, [0x80]))],
  'tables with a row of 60 million maps': [
    'row that is too long',
    () => roster(bytes([0x91], listOf(60_000_000, [0x80]))),
  ],
};

const HEADER = 'Name,Cost,Level,Damage,Hands\n';
const ROW = 'Oar,1,1,1,1\n';

/** As many of a line as a table may hold. */
const upTo = (line: string, most = Infinity): string =>
  `${line}\n`.repeat(Math.min(most, Math.floor(5_200_000 / Buffer.byteLength(`${line}\n`))));
const READ = 'Read 1 of the 12';

const TABLES: Cases<string> = {
  'titles of 3,990 blanks': [READ, () => upTo(`a${' '.repeat(3990)}b`, 1200) + ROW],
  '49,000 titles': [READ, () => upTo('A title', 49_000) + ROW],
  'rows of 3,900 blanks': [READ, () => upTo(`Oar${' '.repeat(3900)}1 1 1 1`)],
  'rows of 3,900 commas': [READ, () => HEADER + upTo(`Oar,1,1,1,1${','.repeat(3900)}`)],
  'rows after 3,900 commas': [READ, () => upTo(`${','.repeat(3900)}Oar,1,1,1,1`)],
  'rows with 1,300 quoted cells': [READ, () => HEADER + upTo(`Oar,1,1,1,1${',""'.repeat(1300)}`)],
  'rows of every separator': ['cells', () => upTo(`Oar 1 1 1 1${' 1;1,1|1\t1/'.repeat(300)}`)],
  'rows with a number of 3,900 digits': [READ, () => upTo(`Oar 1.${'0'.repeat(3900)} 1 1 1`)],
  'rows with a number of blanks': ['not a whole number', () => upTo(`Oar,1${' '.repeat(3900)}x,1,1,1`)],
  '1.7 million comments': [READ, () => upTo('#a') + ROW],
  'comments of brackets': [READ, () => upTo(`#${'('.repeat(3990)}`) + ROW],
  'comments of 2,000 words': [READ, () => upTo(`#${' a'.repeat(1990)}`) + ROW],
  'comments of colons': [READ, () => upTo(`#${`: ${' '.repeat(197)},`.repeat(19)}`) + ROW],
  '49,000 equal headers': [READ, () => upTo(HEADER.trim(), 49_000) + ROW],
  '48,000 headers that differ': ['change its header', () => upTo(`${HEADER}${HEADER.trim()},x`, 24_000) + ROW],
  '49,000 totals': [READ, () => HEADER + upTo('Total,1', 49_000) + ROW],
  '50,000 rows with exponents': [READ, () => HEADER + upTo('Oar,1e1,1e1,1,1', 50_000)],
  'five million empty lines': [READ, () => upTo('') + ROW],
  'a quote that ends 5 MB later': ['never closed', () => `${ROW}"Oar\n${' '.repeat(5_000_000)}",1,1,1,1`],
  'two million accents on one letter': ['30 accents', () => `a${'\u0301\u0316'.repeat(1_000_000)}`],
};

const report = (fields: object): string => JSON.stringify({ report: 1, fault: 'x', steps: [], save: '', ...fields });

const REPORTS: Cases<string> = {
  'ten million objects': ['far more', () => `[${'{},'.repeat(10_000_000)}0]`],
  'thirty million levels of nesting': ['far more', () => '['.repeat(30_000_000)],
  'a billion ticks': ['not a report', () => report({ steps: [1e9] })],
  '80,000 commands': ['steps is too big', () => report({ steps: many(80_000, { type: 'attack' }) })],
  'a save of 30 MB': ['too big for a save', () => report({ save: 'A'.repeat(30_000_000) })],
};

/** `write` puts the input into a folder, and returns the command's arguments. */
export interface Hostile {
  readonly name: string;
  readonly says: string;
  readonly write: (folder: string) => string[];
}

export function written(folder: string, name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export const SMALL_HEAP = '--max-old-space-size=256';

export const HOSTILE: Hostile[] = [
  ...Object.entries(SAVES).map(([name, [says, make]]) => ({
    name: `a save with ${name}`,
    says,
    // A report opens a save of any game, and needs no terminal.
    write: (folder: string) => ['replay', written(folder, 'report.json', report({ save: make().toString('base64') }))],
  })),
  ...Object.entries(TABLES).map(([name, [says, make]]) => ({
    name: `a table of ${name}`,
    says,
    write: (folder: string) => ['tables', written(folder, 'Weaponry.txt', make())],
  })),
  ...Object.entries(REPORTS).map(([name, [says, make]]) => ({
    name: `a report of ${name}`,
    says,
    write: (folder: string) => ['replay', written(folder, 'report.json', make())],
  })),
];
