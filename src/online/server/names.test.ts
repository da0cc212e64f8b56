import { expect, test } from 'vitest';
import { ensureHardToGuess, playerName } from './names.ts';

test('no name passes for one who runs the server, and ordinary ones are free', () => {
  for (const name of ['Admin', 'a.d.m.i.n', 'Adm1n', 'admin2', 'The Moderator', 'M0D', '$erver', 'Glyphbound'])
    expect(() => playerName(name), name).toThrow('kept for those who run the server');
  for (const name of ['Modesty', 'Ghost', 'Adminah', '42', 'Roots']) expect(playerName(name)).toBe(name);
});

test('the passwords that are tried first are refused, and others are not', () => {
  const easy = [
    'password',
    'P@ssw0rd1!',
    '12345678',
    '987654321',
    'qwertyuiop',
    'aaaaaaaa',
    'abcabcabc',
    'Wren2027!',
    'qwerty123',
  ];
  for (const password of easy) expect(() => ensureHardToGuess(password, 'Wren'), password).toThrow('too easy');
  for (const password of ['a long password', 'wren eats plums', '83920571', '-.-..---.', 'пароль для игры'])
    expect(() => ensureHardToGuess(password, 'Wren'), password).not.toThrow();
});
