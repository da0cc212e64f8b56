import type { Box, Point, Size } from '../../../../core/grid.ts';
import { derived, type Content } from '../content/content.ts';
import type { Stack } from '../state/stack.ts';
import type { Prop } from '../state/zone.ts';
import type { Draft } from './draft.ts';

/** What one character of a text map stands for. */
export interface Mark {
  readonly ground?: string;
  readonly scenery?: string;
  readonly prop?: Omit<Prop, 'id' | 'x' | 'y'>;
  readonly creature?: string;
  readonly elite?: boolean;
  readonly drop?: Stack;
  readonly landmark?: string;
  /** Only in a haunt: a boss that is met there. */
  readonly boss?: string;
  /** A house whose door is here. */
  readonly house?: HousePlan;
}

export const chest = (holds: string, ground?: string): Mark => ({ ground, prop: { kind: 'chest', holds } });

export type Key = Readonly<Record<string, Mark>>;

/** A piece of a zone, written as a text map. Terrain is written with its own signs, and a space changes nothing. */
export interface Stamp extends Size {
  readonly rows: readonly string[];
  readonly key: Key;
  /** The ground under scenery, props and creatures. */
  readonly ground: string;
}

export interface HousePlan extends Stamp {
  readonly name: string;
  /** The item that is painted on its hanging sign. */
  readonly emblem?: string;
  readonly style?: string;
}

const terrainKeyOf = derived(({ grounds, scenery }): Key =>
  Object.fromEntries<Mark>([
    ...grounds.all.map(({ sign, id }) => [sign, { ground: id }] as const),
    ...scenery.all.map(({ sign, id }) => [sign, { scenery: id }] as const),
  ]),
);

/** What a sign stands for: the entry in a stamp's own key, or else the terrain that has that sign. */
export function markOfSign(content: Content, { key }: Stamp, sign: string): Mark {
  const mark = key[sign] ?? terrainKeyOf(content)[sign];
  if (!mark) throw new Error(`A text map has the unknown sign "${sign}".`);
  return mark;
}

/** The rows of an indented block of text. */
export function rowsOf(text: string): string[] {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const indent = Math.min(...lines.map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(indent).trimEnd());
}

export function stamp(text: string, key: Key = {}, ground = 'grass'): Stamp {
  const rows = rowsOf(text);
  return { rows, key, ground, width: Math.max(...rows.map((row) => row.length)), height: rows.length };
}

/** A house is a ring of wall with its door, `D`, in the bottom row. */
export function house(
  name: string,
  text: string,
  key: Key = {},
  { lock, emblem, style, ground = 'grass' }: { lock?: string; emblem?: string; style?: string; ground?: string } = {},
): HousePlan {
  const door: Mark = { scenery: 'doorway', ground: 'path', prop: { kind: 'door', ...(lock && { lock }) } };
  return { name, emblem, style, ...stamp(text, { '#': { scenery: 'wall', ground }, D: door, ...key }, 'floor') };
}

/** Every mark of its own key that a stamp uses, those of its houses included. */
export function marksOf({ rows, key }: Stamp): Mark[] {
  const marks = [...new Set(rows.join(''))].flatMap((sign) => key[sign] ?? []);
  return marks.flatMap((mark) => [mark, ...(mark.house ? marksOf(mark.house) : [])]);
}

export function boxAround(piece: Size, centre: Point): Box {
  return {
    x: centre.x - (piece.width >> 1),
    y: centre.y - (piece.height >> 1),
    width: piece.width,
    height: piece.height,
  };
}

/** Lays a stamp with its top left at a point. */
export function press(draft: Draft, piece: Stamp, corner: Point, { mirror = false } = {}): void {
  const houses: [HousePlan, Point][] = [];
  piece.rows.forEach((row, dy) => {
    Array.from(row).forEach((sign, dx) => {
      if (sign === ' ') return;
      const mark = markOfSign(draft.content, piece, sign);
      const at = { x: corner.x + (mirror ? piece.width - 1 - dx : dx), y: corner.y + dy };
      draft.lay(at.x, at.y, mark.ground ?? piece.ground, mark.scenery ?? 'none');
      if (mark.prop) draft.addProp(mark.prop, at);
      if (mark.creature) draft.addCreature(mark.creature, at, mark.elite);
      if (mark.drop) draft.addDrop(mark.drop, at);
      if (mark.landmark) draft.zone.landmarks.push({ id: mark.landmark, ...at });
      if (mark.house) houses.push([mark.house, at]);
    });
  });
  for (const [plan, door] of houses) {
    const doorColumn = plan.rows.at(-1)!.indexOf('D');
    const at = { x: door.x - (mirror ? plan.width - 1 - doorColumn : doorColumn), y: door.y - plan.height + 1 };
    press(draft, plan, at, { mirror });
    const { width, height, name, emblem, style } = plan;
    draft.zone.houses.push({ ...at, width, height, name, emblem, style });
  }
}
