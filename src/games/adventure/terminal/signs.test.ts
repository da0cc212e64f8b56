import { expect, test } from 'vitest';
import { begun, lettersIn } from '../../../../test/adventure/lettered.ts';
import { MANIFEST } from '../chapters/index.ts';
import { CONTENT } from '../chapters/whole.ts';
import { GALLERY } from '../testing/gallery.ts';
import { nameOfActor } from '../text/narration.ts';
import { actorSign, signsOfTerrain } from './signs.ts';

test("an Alphabet's word can be read, with the letter that is open to blows", () => {
  const game = begun('fire-alphabet').until((seat) => lettersIn(seat, 'loose').length > 0);
  const { actors, bout } = game.view();
  const word = bout.points.word.map((slot) => actors.find(({ x, y }) => x === slot.x && y === slot.y));
  expect(word.map((letter) => actorSign(GALLERY, letter).text).join('')).toBe('F!L A M E ');
  expect(nameOfActor(CONTENT, word[0])).toBe('Fire letter F, open to blows');
});

test('without colour, no ground can be taken for a gulf', () => {
  const textsOf = ({ id }) => signsOfTerrain(GALLERY).grounds[CONTENT.grounds.indexOf(id)].map(({ text }) => text);
  const gulfs = CONTENT.grounds.all.filter(({ footing }) => footing === 'gulf').flatMap(textsOf);
  const isGulfLike = (text) => gulfs.includes(text);
  const isLand = ({ footing }) => footing === 'land';
  expect(CONTENT.grounds.all.filter((ground) => isLand(ground) && textsOf(ground).every(isGulfLike))).toEqual([]);
  const outlands = MANIFEST.filter(({ id }) => ['aether', 'rainbow', 'void'].includes(id)).flatMap(
    ({ outline }) => outline.grounds,
  );
  // In the outlands a gulf is blank, so not one tile of land may be.
  expect(outlands.filter((ground) => isLand(ground) && textsOf(ground).some(isGulfLike))).toEqual([]);
});

test('without colour, what stands in the jungle can be told apart', () => {
  const textOf = (name) =>
    signsOfTerrain(GALLERY).scenery[CONTENT.scenery.all.findIndex((kind) => kind.name === name)].text;
  expect(['Mango tree', 'Bamboo', 'Kapok', 'Mangrove', 'Jade vein'].map(textOf)).toEqual([
    '■t',
    '■b',
    '■k',
    '■m',
    '■v',
  ]);
});
