import { expect, test } from 'vitest';
import { begun, lettersIn } from '../../../test/lettered.ts';
import { nameOfActor } from '../../words/adventure/narration.ts';
import { actorSign } from './signs.ts';

test("an Alphabet's word can be read, with the letter that is open to blows", () => {
  const game = begun('fire-alphabet').until((seat) => lettersIn(seat, 'loose').length > 0);
  const { actors, bout } = game.view();
  const word = bout.points.word.map((slot) => actors.find(({ x, y }) => x === slot.x && y === slot.y));
  expect(word.map((letter) => actorSign(letter).text).join('')).toBe('F!L A M E ');
  expect(nameOfActor(word[0])).toBe('Fire letter F, open to blows');
});
