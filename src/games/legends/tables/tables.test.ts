import { describe, expect, test } from 'vitest';
import { workbook } from '../../../../test/legends/workbook.ts';
import { loadRun, startRun } from '../../../apps/library/index.ts';
import { OUR_ROSTER } from '../content/roster.ts';
import { readTables } from './read.ts';

function read(files, earlier) {
  return readTables(
    Object.entries(files).map(([name, content]) => {
      const bytes = Buffer.from(content);
      return { name, size: bytes.length, read: () => bytes };
    }),
    earlier,
  );
}

const WEAPONS = [
  { name: 'Épée d’Or', cost: 1354, level: 2, damage: 810, hands: 1 },
  { name: 'War Oar', cost: 300, level: 10, damage: 90, hands: 2 },
];
const CSV = 'Name,Cost,Level,Damage,Required Hands\nÉpée d’Or,1354,2,810,1\nWar Oar,300,10,90,2\n';
const ROWS = 'Épée_d’Or    1354\t 2   810 1\r\nWar_Oar\t\t300  10  90  2   ';
const SLASHES = 'Name/cost/level/damage/required hands\r\n';
const SHUFFLED = 'Hands;Note;DAMAGE;name;Required Level;Price\n1;"a; b";810;Épée d’Or;2;1354\n2;;90;War Oar;10;300';

describe('a table reads the same', () => {
  test.each(
    Object.entries({
      'in the classic form': SLASHES + ROWS,
      'without a header': ROWS,
      'with spaces in names between blanks': SLASHES + ROWS.replaceAll('_', ' '),
      'with a header between blanks': `name cost level damage required hands\n${ROWS}`,
      'with a slash header over comma rows': CSV.replace(/.*\n/, SLASHES),
      'as CSV': CSV,
      'as CSV without a header': CSV.replace(/.*\n/, ''),
      'with semicolons': `sep=;\n${CSV.replaceAll(',', ';')}`,
      'with tabs': CSV.replaceAll(',', '\t'),
      'with bars': CSV.replaceAll(',', ' | ').replace(/^.+$/gm, '| $& |').replace('\n', '\n|---|---|\n'),
      'with every cell quoted': CSV.replace(/[^,\n]+/g, '"$&"').replaceAll(',', ', '),
      'with every line quoted': (SLASHES + ROWS).replace(/[^\r\n]+/g, '"$&"'),
      'with a line break in a heading': CSV.replace('Required Hands', '"Required\nHands"'),
      'with a byte-order mark': `\ufeff${CSV}`,
      'in UTF-16': Buffer.from(`\ufeff${CSV}`, 'utf16le'),
      'in big-endian UTF-16 without a mark': Buffer.from(CSV, 'utf16le').swap16(),
      'in Windows-1252': Buffer.from(CSV.replace('’', '\x92'), 'latin1'),
      'with accents apart from their letters': CSV.normalize('NFD'),
      'with old Mac line ends': CSV.replaceAll('\n', '\r'),
      'with doubled returns and Ctrl-Z': `${CSV.replaceAll('\n', '\r\r\n')}\x1a`,
      'under a title': `Weapons of 2024,,,,\n,,,,\n${CSV}`,
      'under a title and no header': `My weapons\n\n${ROWS}`,
      'with empty rows and comments': CSV.replaceAll('\n', '\n\n,,,,\n# a note\n// another\n'),
      'with a remark after each row': ROWS.replace(/\d *$/gm, '$& //a comment, 2 or 3'),
      'with a remark after each line': CSV.replace(/.$/gm, '$&//a comment').replace('Hands//', 'Hands //'),
      'with an empty first column': CSV.replace(/^.+$/gm, ',$&,'),
      'with reordered and extra columns': SHUFFLED,
      'with a reordered header in a comment': `# ${SHUFFLED}`,
      'with 1,354 quoted': CSV.replace('1354', '"1,354"'),
      'with 1,354 between blanks': ROWS.replace('1354', '1,354'),
      'with 1,354 between tabs': CSV.replaceAll(',', '\t').replace('1354', '1,354'),
      'with 1 354 and decimal commas': CSV.replaceAll(',', ';').replace('1354', '1\u202f354').replace('810', '810,00'),
      'with a currency sign and an exponent': CSV.replace('1354', '"$1,354.00"').replace('300', '3.00E+02'),
      'with a row of totals': `${CSV}Total,1654,12,900,3`,
    }),
  )('%s', async (_, content) => {
    expect((await read({ 'Weaponry.txt': content })).rows.weapons).toEqual(WEAPONS);
  });

  test.each(['WEAPONRY.CSV', 'weapons.tsv', 'Weaponry', 'Weaponry.ldf', 'Book - Weaponry (2).csv'])(
    'as %s',
    async (name) => {
      expect((await read({ [name]: CSV })).rows.weapons).toEqual(WEAPONS);
    },
  );
});

test.each([
  ['Mix 100 1 50\t\tHealth/Mana', ['health', 'mana']],
  ['Mix 100 1 50 All Health/Defence', ['health', 'defense']],
  ['Mix,100,1,50,"Agility, HP"', ['agility', 'health']],
  ['Mix/100/1/50/Mana/Strength', ['mana', 'strength']],
  ['Mix 100 1 50 All', ['health', 'mana', 'strength', 'dexterity', 'defense', 'agility']],
])('the potion %j affects %j', async (row, attributes) => {
  expect((await read({ 'Potions.txt': row })).rows.potions).toEqual([
    { name: 'Mix', cost: 100, level: 1, amount: 50, attributes },
  ]);
});

describe('a table is refused with file, line and cause', () => {
  test.each([
    [CSV.replace('1354', '1,354'), 'line 2: this row has 6 cells, but the header has 5. Put quotes round'],
    ['Name,Cost,Level,Damage,Hands,Note\nOar,1,354,2,1,1,', 'line 2: this row has 7 cells'],
    [CSV.replace('1354', '1.354'), 'line 2: the cost "1.354" could be in thousands or a decimal'],
    [CSV.replace('810', '0.81'), 'line 2: the damage "0.81" is not a whole number'],
    [CSV.replace('810', ''), 'line 2: the damage is empty'],
    [CSV.replace('90,2', '90,3'), 'line 3: the required hands "3" must be from 1 to 2'],
    [CSV.replace('300', '-300'), 'line 3: the cost "-300" must be from 0'],
    [CSV.replace('Level', 'Weight'), 'line 1: the header has no column for "level"'],
    ['Name,Cost,Price,Level,Damage,Hands\nOar,1,2,3,4,1', 'line 1: two columns both give the cost'],
    [CSV.replace('War', '"War'), 'line 3: a quote is never closed'],
    ['Nom;Prix;Niveau;Force;Mains\nOar;1;2;3;1', 'line 1: this is not a row, and as a header it names none'],
    ['Oar 300 10 90', 'line 1: this row has 4 cells, but 5 are needed'],
    ['Oar 2 300 10 90 2', 'line 1: this row has 6 cells'],
    ['Mark 2\t\t10\t90\t2', 'line 1: the cost is empty'],
    [`${ROWS}\nand so on`, 'line 3: this row has 3 cells'],
    [
      Buffer.concat([Buffer.from(CSV), Buffer.from('Épée,1,1,1,1', 'latin1')]),
      'line 2: this line is not in the same encoding as the rest',
    ],
  ])('%j', async (content, message) => {
    await expect(read({ 'Weaponry.txt': content })).rejects.toThrow(`Weaponry.txt, ${message}`);
  });

  test.each([
    [{ 'Weaponry.txt': SLASHES }, 'it has no rows'],
    [{ 'Weaponry.xlsx': 'PK' }, 'this workbook is damaged'],
    [{ 'Weaponry.ods': 'PK' }, 'Save it as .xlsx'],
    [{ 'Weaponry.txt': ROWS, 'weaponry.csv': CSV }, 'weaponry.csv is the Weaponry table too'],
    [{ 'notes.txt': ROWS }, 'notes.txt is not named as a table'],
    [{ 'Potions.txt': 'Mix 1 1 1 Luck' }, 'line 1: the attribute "luck" is none of'],
    [{ 'Weaponry.txt': Buffer.alloc(5 * 1024 * 1024 + 1) }, 'at most 5 MB'],
  ])('case %#', async (files, message) => {
    await expect(read(files)).rejects.toThrow(message);
  });
});

describe('a workbook', () => {
  const HEADER = ['Name', 'Cost', 'Level', 'Damage', 'Hands'];
  const SHEET = [HEADER, ...WEAPONS.map(Object.values)];

  test('is read with a sheet for each table, whatever it is called', async () => {
    const book = workbook({
      Notes: [['Mine']],
      Weaponry: [['My arms'], [], ...SHEET],
      'Ice Spells': [['Sleet, "cold"', 260, 2, 410, 90]],
    });
    const { rows, warnings } = await read({ 'My game.xlsx': book, '~$My game.xlsx': 'lock' });
    expect([rows.weapons, rows.spells]).toMatchObject([WEAPONS, [{ name: 'Sleet, "cold"', element: 'ice', mana: 90 }]]);
    expect(warnings[0]).toBe('My game.xlsx, sheet Notes: ignored, because it is none of the twelve tables.');
  });

  test("of one sheet may go by the file's name, and gives way to a text file", async () => {
    const book = workbook({ Sheet1: SHEET, Sheet2: [] });
    expect((await read({ 'Weaponry.xlsx': book })).rows.weapons).toEqual(WEAPONS);
    expect((await read({ 'Weaponry.xlsx': book, 'Weaponry.txt': 'Oar 1 1 1 1' })).rows.weapons).toHaveLength(1);
  });

  test('that is broken does not spoil a folder of text files', async () => {
    const { rows, warnings } = await read({ 'taxes.xlsx': 'PK', 'Weaponry.csv': CSV });
    expect([rows.weapons, warnings[0]]).toEqual([WEAPONS, expect.stringMatching(/^taxes.xlsx: .* It is ignored.$/)]);
  });

  test.each([
    [[HEADER, [], ['Oar', 1, 1, null, 1]], 'sheet Weaponry, line 3: the damage is empty'],
    [[HEADER, ['Oar', 1, 1, 0.5, 1]], 'line 2: the damage "0.5" is not a whole number'],
    ['<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>', 'its sheets span more than'],
    [' '.repeat(41 * 1024 * 1024), 'may unpack to at most 40 MB'],
  ])('is refused in case %#', async (rows, message) => {
    await expect(read({ 'book.xlsx': workbook({ Weaponry: rows }) })).rejects.toThrow(message);
  });
});

test('later files add to earlier ones, and replace only their own tables', async () => {
  const first = await read({
    'Weaponry.csv': CSV,
    'Warriors.txt': 'Ulf 1 2 3 4 5 6',
    'Paladins.txt': 'Ida 1 2 3 4 5 6',
  });
  const { rows, files } = await read({ 'warriors.csv': 'Orm,1,2,3,4,5,6' }, first);
  expect([rows.weapons, rows.heroes.map(({ name }) => name), files.map(({ name }) => name)]).toEqual([
    WEAPONS,
    ['Orm', 'Ida'],
    ['warriors.csv', 'Paladins.txt', 'Weaponry.csv'],
  ]);
});

test('50,000 rows are read, and one more is refused', async () => {
  const rows = (count) => SLASHES + Array.from({ length: count }, (_, row) => `Oar_${row} ${row} 1 90 2`).join('\n');
  const { weapons } = (await read({ 'Weaponry.txt': rows(50_000) })).rows;
  expect([weapons.length, weapons.at(-1).cost]).toEqual([50_000, 49_999]);
  await expect(read({ 'Weaponry.txt': rows(50_001) })).rejects.toThrow('at most 50000 rows');
});

test('whatever is skipped, doubled or missing gets a notice', async () => {
  const { warnings, rows } = await read({
    'Weaponry.csv': `Arms\n${CSV}War Oar,1,1,1,1\n#Club,1,1,1,1`,
    'Weaponry copy.csv': CSV,
    'Weapon.java': '',
  });
  expect(rows.weapons).toHaveLength(3);
  expect(warnings).toEqual([
    'Weaponry copy.csv: ignored, because Weaponry.csv is read instead.',
    'Weapon.java: ignored, because it is none of the twelve tables.',
    'Weaponry.csv, line 1: skipped as a title: "Arms".',
    'Weaponry.csv, line 5: "War Oar" is also on line 4. Both are kept.',
    'Weaponry.csv, line 6: skipped as a comment, though it looks like a row.',
    expect.stringMatching(/^Missing, so a game uses ours: Warriors, .*Spirits, Armory/),
  ]);
});

test('a game plays with the tables, ours fill the gaps, and a save carries them', async () => {
  const { roster } = await read({ 'Weaponry.csv': CSV, 'Warriors.txt': 'Ulf_Oarsman 1 2 3 4 5 6' });
  expect(roster.monsters).toEqual(OUR_ROSTER.monsters);
  const { heroes, stock } = loadRun(startRun('valor', { tables: roster }).save()).view();
  expect(heroes[0]).toMatchObject({ name: 'Ulf Oarsman', mana: 1, strength: 2, agility: 3, dexterity: 4, gold: 5 });
  expect(stock.filter(({ item }) => item.kind === 'weapon').map(({ item }) => item)).toMatchObject(WEAPONS);
});
