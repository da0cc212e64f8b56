import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { runWorkshop } from '../src/games/heroes/terminal/workshop.ts';
import { COMMAND, ROOT, glyphbound } from './terminal/command.ts';

async function transcript(answers) {
  const [left, printed] = [[...answers], []];
  await runWorkshop({ read: async () => left.shift(), print: (text) => printed.push(text) });
  return printed.join('\n');
}

test.each(['\n', '\r\n'])('a Warrior is made and outfitted through a pipe (line end %j)', (end) => {
  const answers = '4|Bo|2|Common Axe|1|2|1|3|Common Plate|1|2,5,2|4|2|1|4|5|5'.split('|');
  const { status, stdout, stderr } = glyphbound(['heroes'], answers.join(end));
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toContain(
    'Please choose a Hero:\nPlease select from 1 to 5:\n1. Mage\n2. Ranger\n3. Rogue\n4. Warrior\n5. Exit',
  );
  expect(stdout).toContain('1. Level up\n2. Equip weapon\n3. Equip armor\n4. Display status\n5. Exit');
  expect(stdout.match(/^Equipped: .*/gm)).toEqual(['Equipped: Common Axe', 'Equipped: Common Plate']);
  expect(stdout.match(/Please choose a Hero/g)).toHaveLength(2);
  expect(stdout).toContain(`Name: Bo
Class: Warrior
Level: 2
Health: 12/12
Weapon: Common Axe (Axe, damage 2)
Head: none
Body: Common Plate (Plate, +2 str, +5 dex, +2 int)
Legs: none
Strength: 10
Dexterity: 9
Intelligence: 4
Damage: 2.2
`);
});

test('the end of input in the middle of a question exits 0', () => {
  expect(glyphbound(['heroes'], '1\nAsh\n2\nTwig\n')).toMatchObject({ status: 0, stderr: '' });
});

test('Exit ends the process even while the pipe stays open', async () => {
  const workshop = spawn(process.execPath, [...COMMAND, 'heroes']);
  onTestFinished(() => void workshop.kill());
  workshop.stdin.write('5\n');
  expect(await once(workshop, 'exit')).toEqual([0, null]);
});

test.each(['2,5,2', '2, 5, 2', '2 5 2', '2;5;2', ' 2 ,\t5 ,2 '])('bonuses may be written "%s"', async (bonus) => {
  expect(await transcript(['1', 'Ash', '3', 'Cap', '1', bonus, '1', '1', '4'])).toContain('+2 str, +5 dex, +2 int');
});

test('a bad answer says what is expected, and the same question is asked again', async () => {
  const text = await transcript([
    ...['0', '6', 'x', '', 'mage'],
    ...['', 'Ash', '3', 'Cap'],
    ...['0', '-1', '1.5', '1e3', '9'.repeat(30), '1'],
    ...['2,5', '2,,5,2', '2,5,2,1', '2,-5,2', '0,0,0', '1', '1'],
  ]);
  const count = (complaint) => text.split(`Please type ${complaint}`).length - 1;
  expect(['a number from 1 to 5', 'a name', 'a whole number', 'three whole'].map(count)).toEqual([4, 1, 5, 4]);
  expect(text).toContain('Equipped: Cap');
});

test('forbidden gear is explained, and the menu returns', async () => {
  const text = await transcript(['1', 'Ash', '2', 'Axe', '1', '2', '1', '2', 'Rod', '5', '2', '7', '4']);
  expect(text).toMatch(/cannot use the weapon type Axe.*needs level 5.*Weapon: none/s);
  expect(text).not.toContain('Equipped');
});

test('no run of answers crashes it, or puts a control character on the screen', async () => {
  const answer = fc.oneof(fc.constantFrom('1', '2', '3', '4', '1,2,3', '1000000'), fc.string({ unit: 'binary-ascii' }));
  await fc.assert(
    fc.asyncProperty(fc.array(answer, { minLength: 60 }), async (answers) => {
      expect(await transcript(answers)).not.toMatch(/[^\n\P{Cc}]/u);
    }),
  );
});

test('the example in docs/heroes.md runs on the built package, and prints what the page shows', () => {
  const [, input, output] = /```js\n(.*?)```.*?```text\n(.*?)```/s.exec(readFileSync(`${ROOT}docs/heroes.md`, 'utf8'));
  const example = spawnSync(process.execPath, ['--input-type=module'], { cwd: ROOT, input, encoding: 'utf8' });
  expect(example).toMatchObject({ status: 0, stderr: '', stdout: output });
});
