import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { glyphbound } from './terminal/command.ts';

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), 'glyphbound-tables-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

test('tables --json prints the rows of a folder, or of one file', () => {
  const folder = folderOf({
    'Paladins.txt': 'Ida_Vow 310 710 510 610 1200 3',
    'Spirits.txt': 'Grey-Moan 2 210 120 35',
    'Weaponry.txt': 'Oar 200 1 400 2',
    'Armory.txt': 'Pot_Lid 50 1 90',
    'Potions.txt': 'Tea 20 1 30 Health/Mana',
    'IceSpells.txt': 'Sleet 260 2 410 90',
  });
  expect(JSON.parse(glyphbound(['tables', folder, '--json']).stdout)).toEqual({
    heroes: [
      {
        name: 'Ida Vow',
        class: 'paladin',
        mana: 310,
        strength: 710,
        agility: 510,
        dexterity: 610,
        gold: 1200,
        experience: 3,
      },
    ],
    monsters: [{ name: 'Grey-Moan', family: 'spirit', level: 2, damage: 210, defense: 120, dodge: 35 }],
    weapons: [{ name: 'Oar', cost: 200, level: 1, damage: 400, hands: 2 }],
    armor: [{ name: 'Pot Lid', cost: 50, level: 1, reduction: 90 }],
    potions: [{ name: 'Tea', cost: 20, level: 1, amount: 30, attributes: ['health', 'mana'] }],
    spells: [{ name: 'Sleet', element: 'ice', cost: 260, level: 2, damage: 410, mana: 90 }],
    warnings: [expect.stringContaining('Warriors')],
  });
  expect(glyphbound(['tables', join(folder, 'Armory.txt')]).stdout).toContain('Read 1 of the 12 tables. Rows: 1.');
});

test('sim --tables plays with them, and keeps notices off stdout', () => {
  const deadly = 'Doom 1 900000 900000 0';
  const folder = folderOf({ 'Dragons.txt': deadly, 'Exoskeletons.txt': deadly, 'Spirits.txt': deadly });
  const { stdout, stderr } = glyphbound(['sim', 'valor', '--tables', folder, '--json']);
  expect(JSON.parse(stdout).runs).toMatchObject([{ outcome: 'lost' }]);
  expect(stderr).toContain('Missing, so a game uses ours: Warriors');
});

test('a bad table or path is one line on stderr', () => {
  const folder = folderOf({ 'Armory.txt': '\nCap 90 1 0.05' });
  expect(glyphbound(['tables', folder, '--json'])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: 'glyphbound: Armory.txt, line 2: the damage reduction "0.05" is not a whole number.\n',
  });
  expect(glyphbound(['sim', 'party', '--tables', join(folder, 'gone')]).stderr).toMatch(/gone: there is no such file/);
});
