import { SPREADSHEET_ADVICE } from './files.ts';
import { faultAt } from './table-error.ts';

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which has control characters there. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, every second byte of digits and Latin letters is zero.
  const head = bytes.subarray(0, 400);
  const zeros = (parity: number): number => head.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  if (zeros(1) > head.length / 4) return 'utf-16le';
  return zeros(0) > head.length / 4 ? 'utf-16be' : undefined;
}

function decodeAs(encoding: string, bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function decodeText(file: string, bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  const text = decodeAs(order ?? 'utf-8', bytes);
  if (text !== undefined) return text;
  if (order) throw faultAt({ file }, 'its UTF-16 text is broken or cut short. Save it again as UTF-8.');
  const western = new TextDecoder('latin1').decode(bytes).replace(/[\x80-\x9f]/g, (byte) => {
    return WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80);
  });
  // Either half of a file that mixes the two would be garbled by the other's encoding.
  const lines = new TextDecoder().decode(bytes).split(/\r\n|\r|\n/);
  const isUtf8 = (line: string): boolean => !line.includes('\ufffd') && /[^\p{ASCII}]/u.test(line);
  if (western.startsWith('ï»¿') || lines.some(isUtf8)) {
    const line = lines.findIndex((each) => each.includes('\ufffd')) + 1;
    throw faultAt({ file, line }, 'this line is not UTF-8, though others are. Save the file again as UTF-8.');
  }
  return western;
}

/** The lines of a file in UTF-8, UTF-16 or Windows-1252, with any kind of line end. */
export function decodeLines(file: string, bytes: Uint8Array): string[] {
  const starts = (...magic: number[]): boolean => magic.every((byte, at) => bytes[at] === byte);
  if (starts(0x50, 0x4b, 3, 4) || starts(0xd0, 0xcf, 0x11, 0xe0)) throw faultAt({ file }, SPREADSHEET_ADVICE);
  const text = decodeText(file, bytes);
  if (text.includes('\0')) throw faultAt({ file }, 'this is not a text file.');
  if (text.startsWith('{\\rtf')) throw faultAt({ file }, 'this is rich text. Save it as plain text.');
  // Putting a pile of accents in order takes the square of its height.
  if (/\p{M}{31}/u.test(text)) throw faultAt({ file }, 'a letter in it has more than 30 accents.');
  // DOS ends a file with Ctrl-Z.
  return (text.endsWith('\x1a') ? text.slice(0, -1) : text)
    .normalize()
    .replace(/[\ufeff\u200b]/g, '')
    .split(/\r{1,2}\n|[\r\n\f\u0085\u2028\u2029]/);
}
