// Reads an Excel workbook. It is loaded only when a player brings one.
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsx from 'read-excel-file/universal';
import { LIMITS } from '../../../core/limits.ts';
import { faultAt, TableError } from './table-error.ts';

export interface Sheet {
  readonly name: string;
  /** Its rows, as the lines of a CSV file. */
  readonly lines: string[];
}

const MOST_UNPACKED_BYTES = 8 * LIMITS.tableBytes;
/** In the rectangles that the sheets' filled cells span, which the library fills in. */
const MOST_CELLS = 40 * LIMITS.tableRows;

/** Refuses a small file that would take much memory to read. */
function checkSize(file: string, bytes: Uint8Array): void {
  let [unpacked, cells] = [0, 0];
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      unpacked += originalSize;
      if (unpacked > MOST_UNPACKED_BYTES) {
        throw faultAt({ file }, `a workbook may unpack to at most ${MOST_UNPACKED_BYTES / 1024 / 1024} MB.`);
      }
      return name.endsWith('.xml');
    },
  });
  for (const part of Object.values(parts)) {
    let [width, height] = [1, 0];
    for (const [, letters = '', row] of strFromU8(part, true).matchAll(/\sr=["']([A-Z]{0,9})(\d{1,20})["']/g)) {
      width = Math.max(
        width,
        Array.from(letters).reduce((column, letter) => 26 * column + letter.charCodeAt(0) - 64, 0),
      );
      height = Math.max(height, Number(row));
    }
    cells += width * height;
  }
  if (cells > MOST_CELLS) {
    throw faultAt(
      { file },
      `its sheets span more than ${MOST_CELLS} cells. Delete the rows and columns far from the tables.`,
    );
  }
}

export async function readSheets(file: string, bytes: Uint8Array): Promise<Sheet[]> {
  try {
    checkSize(file, bytes);
    const sheets = await readXlsx(new Uint8Array(bytes).buffer);
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      lines: data.map((cells) => Papa.unparse([cells]).replace(/\s+/g, ' ').normalize()),
    }));
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw faultAt({ file }, 'this workbook is damaged, or has a password. Save it again as .xlsx, without one.');
  }
}
