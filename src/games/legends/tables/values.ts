import { quote } from '../../../core/options.ts';
import { ATTRIBUTES, ROW_BOUNDS, type Attribute } from '../rules/roster.ts';
import type { Separator } from './cells.ts';
import type { Column } from './kinds.ts';
import { faultAt, type Place } from './table-error.ts';

const RANGES: Readonly<Record<string, readonly [number, number]>> = { level: [1, ROW_BOUNDS.level], hands: [1, 2] };

const OTHER_SPELLINGS = new Map([
  ['hp', 'health'],
  ['mp', 'mana'],
  ['defence', 'defense'],
]);

/** Thousands set apart by one kind of mark, and then perhaps decimals that are all zero. */
const GROUPED = /^([1-9]\d{0,2}([,.' ’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,]0+)?$/;

function readNumber(place: Place, { field, names }: Column, cell: string, separator?: Separator): number {
  const refuse = (cause: string): never => {
    throw faultAt(place, `the ${names[0]!} ${quote(cell)} ${cause}.`);
  };
  let digits = cell;
  if (!/^\d+$/.test(cell)) {
    const unit = field === 'dodge' ? / ?%$/ : field === 'cost' || field === 'gold' ? /^[$€£] ?| ?[$€£]$/ : /^$/;
    const bare = cell.normalize('NFKC').replace(/^['+]/, '').replace(unit, '');
    // A lone point may be a decimal one. So may a comma in a file that has semicolons because commas are decimal.
    if (/^[1-9]\d{0,2}\.\d{3}$/.test(bare) || (separator === ';' && /^[1-9]\d{0,2},000$/.test(bare))) {
      refuse(`could be in thousands or a decimal. Write it as a plain whole number, such as ${bare.replace(/\D/, '')}`);
    }
    digits = GROUPED.exec(bare)?.[1]?.replace(/\D/g, '') ?? bare.replace(/[.,]0+$/, '');
    if (/^\d(\.\d+)?e\+?\d\d?$/i.test(bare)) digits = String(Number(bare));
    if (!/^-?\d+$/.test(digits)) refuse('is not a whole number');
  }
  const [least, most] = RANGES[field] ?? [0, ROW_BOUNDS.value];
  const value = Number(digits) + 0;
  return value >= least && value <= most ? value : refuse(`must be from ${least} to ${most}`);
}

function readName(place: Place, cell: string): string {
  const name = cell.replace(/[\s_]+/g, ' ').trim();
  if (name === '') throw faultAt(place, 'the name is empty.');
  if (/\p{Cc}/u.test(name)) throw faultAt(place, `the name ${quote(name)} holds a control character.`);
  if (name.length > ROW_BOUNDS.nameLength) {
    throw faultAt(place, `a name may have at most ${ROW_BOUNDS.nameLength} characters.`);
  }
  return name;
}

/** "All" before a list only introduces it. Alone, it means all six. */
function readAttributes(place: Place, cell: string): Attribute[] {
  const words: string[] = cell.toLowerCase().match(/[^\s/,;|+&:_()]+/g) ?? [];
  const listed = words.filter((word) => word !== 'all' && word !== 'and');
  if (listed.length === 0 && words.includes('all')) return [...ATTRIBUTES];
  const attributes = (listed.length > 0 ? listed : [cell]).map((word) => {
    const attribute = ATTRIBUTES.find((known) => known === (OTHER_SPELLINGS.get(word) ?? word));
    if (!attribute) throw faultAt(place, `the attribute ${quote(word)} is none of ${ATTRIBUTES.join(', ')}.`);
    return attribute;
  });
  return [...new Set(attributes)];
}

export function readValue(place: Place, column: Column, cell: string, separator?: Separator): unknown {
  if (cell === '') throw faultAt(place, `the ${column.names[0]!} is empty.`);
  if (column.field === 'name') return readName(place, cell);
  return column.field === 'attributes' ? readAttributes(place, cell) : readNumber(place, column, cell, separator);
}
