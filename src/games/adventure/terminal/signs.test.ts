import { expect, test } from 'vitest';
import { begun, lettersIn } from '../../../../test/lettered.ts';
import { GROUNDS, groundCode } from '../engine/terrain/kinds.ts';
import { OUTLAND_TERRAIN } from '../chapters/outlands/terrain.ts';
import { nameOfActor } from '../text/narration.ts';
import { GROUND_SIGNS, actorSign } from './signs.ts';

test("an Alphabet's word can be read, with the letter that is open to blows", () => {
  const game = begun('fire-alphabet').until((seat) => lettersIn(seat, 'loose').length > 0);
  const { actors, bout } = game.view();
  const word = bout.points.word.map((slot) => actors.find(({ x, y }) => x === slot.x && y === slot.y));
  expect(word.map((letter) => actorSign(letter).text).join('')).toBe('F!L A M E ');
  expect(nameOfActor(word[0])).toBe('Fire letter F, open to blows');
});

test('without colour, no ground can be taken for a gulf', () => {
  const textsOf = ({ id }) => GROUND_SIGNS[groundCode(id)].map(({ text }) => text);
  const gulfs = GROUNDS.filter(({ footing }) => footing === 'gulf').flatMap(textsOf);
  const isGulfLike = (text) => gulfs.includes(text);
  const isLand = ({ footing }) => footing === 'land';
  expect(GROUNDS.filter((ground) => isLand(ground) && textsOf(ground).every(isGulfLike))).toEqual([]);
  // There a gulf is blank, so not one tile of land may be.
  expect(OUTLAND_TERRAIN.grounds.filter((ground) => isLand(ground) && textsOf(ground).some(isGulfLike))).toEqual([]);
});
