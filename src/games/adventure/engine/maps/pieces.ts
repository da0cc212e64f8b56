import type { Piece } from './collapse.ts';
import { rowsOf } from './stamp.ts';

/** A square of map, written as text. */
export interface MapPiece extends Piece {
  readonly rows: readonly string[];
}

type Rows = readonly string[];

const column = (rows: Rows, x: number): string => rows.map((row) => row.at(x)).join('');
const flipped = (rows: Rows): Rows => rows.toReversed();
const turned = (rows: Rows): Rows => rows.map((_, x) => column(flipped(rows), x));

/** Every different way to turn and mirror a square. */
function posesOf(rows: Rows): Rows[] {
  const turns = [rows, turned(rows), turned(turned(rows)), turned(turned(turned(rows)))];
  return [...new Map([...turns, ...turns.map(flipped)].map((pose) => [pose.join(), pose])).values()];
}

/**
 * Reads sheets of squares that stand side by side, each with its weight above it. A square may be turned and mirrored,
 * and two may meet wherever their outermost tiles are the same.
 */
export function piecesOf(...sheets: string[]): MapPiece[] {
  const kinds: string[] = [];
  const kindOf = (edge: string): number => (kinds.includes(edge) ? kinds.indexOf(edge) : kinds.push(edge) - 1);
  return sheets.flatMap((sheet) => {
    const [weights, ...lines] = rowsOf(sheet).map((line) => line.split(/ +/));
    return weights!.flatMap((weight, at) => {
      const poses = posesOf(lines.map((line) => line[at]!));
      return poses.map((rows) => ({
        rows,
        weight: Number(weight) / poses.length,
        edges: [rows[0]!, column(rows, -1), rows.at(-1)!, column(rows, 0)].map(kindOf),
      }));
    });
  });
}
