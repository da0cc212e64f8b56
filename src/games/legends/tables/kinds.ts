import type { Roster } from '../rules/roster.ts';

/** A field of a row, and what a header may call it. The first name is the usual one. */
export interface Column {
  readonly field: string;
  readonly names: readonly string[];
}

/** One of the twelve tables. */
export interface TableKind {
  /** The file's usual name, without its ending. */
  readonly title: string;
  /** Matches the letters of its file's name, in lower case. */
  readonly pattern: RegExp;
  readonly part: keyof Roster;
  /** What the file's name says of every row in it. */
  readonly tag: Readonly<Record<string, string>>;
  /** In the order that a table without a header has. */
  readonly columns: readonly Column[];
}

const column = (field: string, ...names: string[]): Column => ({ field, names });

const name = (...others: string[]): Column => column('name', 'name', ...others.flatMap((own) => [own, `${own} name`]));
const cost = column('cost', 'cost', 'price', 'gold', 'gold cost');
const level = column('level', 'level', 'required level', 'level required', 'min level', 'req level', 'lvl');
const damage = column('damage', 'damage', 'base damage', 'dmg', 'attack');

const HERO = [
  name('hero'),
  column('mana', 'mana', 'mp', 'starting mana'),
  column('strength', 'strength', 'str'),
  column('agility', 'agility', 'agi'),
  column('dexterity', 'dexterity', 'dex'),
  column('gold', 'starting money', 'money', 'gold', 'starting gold'),
  column('experience', 'starting experience', 'experience', 'exp', 'xp', 'starting exp', 'starting xp'),
];
const MONSTER = [
  name('monster'),
  level,
  damage,
  column('defense', 'defense', 'defence', 'def'),
  column('dodge', 'dodge chance', 'dodge', 'dodge ability'),
];
const WEAPON = [
  name('weapon', 'item'),
  cost,
  level,
  damage,
  column('hands', 'required hands', 'hands', 'hands required'),
];
const ARMOR = [
  name('armor', 'armour', 'item'),
  cost,
  level,
  column('reduction', 'damage reduction', 'reduction', 'defense', 'defence'),
];
const POTION = [
  name('potion', 'item'),
  cost,
  level,
  column('amount', 'attribute increase', 'increase', 'amount', 'effect increase'),
  column('attributes', 'attribute affected', 'attributes affected', 'attribute', 'attributes', 'affects'),
];
const SPELL = [name('spell', 'item'), cost, level, damage, column('mana', 'mana cost', 'mana', 'mp', 'mp cost')];

export const TABLE_KINDS: readonly TableKind[] = [
  { title: 'Warriors', pattern: /warriors?/, part: 'heroes', tag: { class: 'warrior' }, columns: HERO },
  { title: 'Sorcerers', pattern: /sorcer[eo]rs?/, part: 'heroes', tag: { class: 'sorcerer' }, columns: HERO },
  { title: 'Paladins', pattern: /paladins?/, part: 'heroes', tag: { class: 'paladin' }, columns: HERO },
  { title: 'Dragons', pattern: /dragons?/, part: 'monsters', tag: { family: 'dragon' }, columns: MONSTER },
  {
    title: 'Exoskeletons',
    pattern: /exoskeletons?/,
    part: 'monsters',
    tag: { family: 'exoskeleton' },
    columns: MONSTER,
  },
  { title: 'Spirits', pattern: /spirits?/, part: 'monsters', tag: { family: 'spirit' }, columns: MONSTER },
  { title: 'Weaponry', pattern: /weapon(ry|s)?/, part: 'weapons', tag: {}, columns: WEAPON },
  { title: 'Armory', pattern: /armou?r[ys]?/, part: 'armor', tag: {}, columns: ARMOR },
  { title: 'Potions', pattern: /potions?/, part: 'potions', tag: {}, columns: POTION },
  { title: 'FireSpells', pattern: /firespells?/, part: 'spells', tag: { element: 'fire' }, columns: SPELL },
  { title: 'IceSpells', pattern: /icespells?/, part: 'spells', tag: { element: 'ice' }, columns: SPELL },
  {
    title: 'LightningSpells',
    pattern: /lighte?ningspells?/,
    part: 'spells',
    tag: { element: 'lightning' },
    columns: SPELL,
  },
];

export function isText({ field }: Column): boolean {
  return field === 'name' || field === 'attributes';
}
