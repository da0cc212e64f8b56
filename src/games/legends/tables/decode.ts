import { utf16, utf16be, utf16le, utf8, windows1252 } from 'iconv-lite/codecs';
import { chardet } from 'jschardet';
import { SPREADSHEET_ADVICE } from './files.ts';
import { faultAt } from './table-error.ts';

/** The encodings that a table may have, by the names that jschardet gives them. */
const CODECS = {
  'utf-8': utf8,
  'utf-8-sig': utf8,
  'utf-16': utf16,
  'utf-16-le': utf16le,
  'utf-16-be': utf16be,
  cp1252: windows1252,
};

/** What is left of a letter that was read in the wrong encoding, as in a file that mixes two. */
const GARBLED = /\ufffd|ï»¿|â€|[ÃÅ][\xa0-\xbf‚„‰›]/;

/** The lines of a text file, with any kind of line end. */
export function decodeLines(file: string, bytes: Uint8Array): string[] {
  const { encoding, mimeType } = chardet.detect(bytes, {
    includeEncodings: Object.keys(CODECS),
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  if (/zip|ole|excel|spreadsheet/.test(mimeType ?? '')) throw faultAt({ file }, SPREADSHEET_ADVICE);
  if (!encoding) throw faultAt({ file }, 'this is not a text file.');
  const text = CODECS[encoding as keyof typeof CODECS].decode(bytes);
  if (text.startsWith('{\\rtf')) throw faultAt({ file }, 'this is rich text. Save it as plain text.');
  // Putting a pile of accents in order takes the square of its height.
  if (/\p{M}{31}/u.test(text)) throw faultAt({ file }, 'a letter in it has more than 30 accents.');
  // DOS ends a file with Ctrl-Z.
  const lines = (text.endsWith('\x1a') ? text.slice(0, -1) : text)
    .normalize()
    .replace(/[\ufeff\u200b]/g, '')
    .split(/\r{1,2}\n|[\r\n\f\u0085\u2028\u2029]/);
  const line = lines.findIndex((each) => GARBLED.test(each)) + 1;
  if (line > 0)
    throw faultAt({ file, line }, 'this line is not in the same encoding as the rest. Save the file again as UTF-8.');
  return lines;
}
