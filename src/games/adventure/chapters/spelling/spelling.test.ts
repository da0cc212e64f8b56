import { expect, test } from 'vitest';
import { conditionsOf, field, fight } from '../../../../../test/adventure/fights.ts';
import { expectSound, sixAround } from '../../../../../test/adventure/spelling-trial.ts';
import { seconds } from '../../../../core/time.ts';
import { prospectsOf } from '../../engine/hero/prospects.ts';
import { characterOf } from '../../engine/modes/character.ts';
import { weapon } from '../../testing/scenario.ts';
import { HILLS_PLAN } from '../hills/hills.ts';
import { CONTENT } from '../whole.ts';
import { spelling } from './chapter.ts';
import { HIDDEN, LETTER_SOURCES, WORD_SOURCES } from './sources.ts';
import { WORDS } from './words/words.ts';

/** A hero beside a halo, who has done some deeds. */
function having(deeds, row = 'H@') {
  const game = fight(field(row), { worn: [weapon('Sword')] });
  for (const deed of deeds) game.hero.deeds[deed] = 1;
  return game.wait(seconds(1));
}

const BARROW = ['beat:lever-puzzle', 'beat:serpent'];
const bind = (game, letters) => Array.from(letters, (letter) => game.send({ type: 'bind', letter }).reason).at(-1);

test.each(WORDS.ids)('no six letters with %s give an endless chain, or a hero who cannot be slain', (word) => {
  expectSound(sixAround(word, 'quick'), 'quick');
});

test('every letter and word comes from a boss, a speaker or a chest of the Hills that exists', () => {
  const catalogs = { beat: CONTENT.bosses, talk: CONTENT.scripts, loot: CONTENT.loot };
  const lacks = ({ deed, name }) => !name || !catalogs[deed.split(':')[0]].has(deed.split(':')[1]);
  expect([...Object.values(LETTER_SOURCES), ...Object.values(WORD_SOURCES)].filter(lacks)).toEqual([]);
  expect(Object.keys(LETTER_SOURCES)).toHaveLength(26);
  const sites = JSON.stringify(HILLS_PLAN.sites);
  expect(Object.values(HIDDEN).filter(({ deed }) => !sites.includes(`"holds":"${deed.slice(5)}"`))).toEqual([]);
});

test('a boss gives its letters, and slots grow from two to six along the story', () => {
  const dungeons = [BARROW, ...['fire', 'water', 'earth'].map((element) => [`beat:${element}-alphabet`])];
  [dungeons[1][1], dungeons[2][1], dungeons[3][1]] = ['beat:labyrinth', 'beat:pushing-puzzle', 'beat:thief'];
  const heroes = [0, 1, 2, 3, 4].map((count) => having(['loot:gauntlet', ...dungeons.slice(0, count).flat()]).hero);
  expect(heroes.map(({ found }) => spelling.slotsFor(found))).toEqual([2, 3, 4, 5, 6]);
  expect(heroes[1].found).toBe('EJSV');
});

test('a hidden letter is told as one, with how many have been found', () => {
  const game = having(['loot:counting']);
  game.hero.deeds['loot:pond'] = 1;
  const told = game.wait(seconds(1)).eventsOf('told');
  expect(told.map(({ text }) => text).filter((text) => text.includes('never took'))).toEqual([
    "A letter that the Void never took: 1 of the Hills' 6!",
    "A letter that the Void never took: 2 of the Hills' 6!",
  ]);
});

test('only a letter that was found can be bound, at a halo, and in a free slot', () => {
  const game = having([...BARROW, 'loot:sunken']);
  expect(['A', '?', 'vEX', 'E', 'S'].map((letters) => bind(game, letters))).toEqual([
    'You have not found A yet.',
    '"?" is not one letter from A to Z.',
    undefined,
    'E is bound already.',
    'All 3 slots are full. Unbind a letter first.',
  ]);
  expect(game.run.legal().filter(({ letter }) => letter)).toEqual(
    [...'EVX'].map((letter) => ({ type: 'unbind', letter })),
  );
  expect(game.walk('east', 2).send({ type: 'unbind', letter: 'E' }).reason).toBe('Letters are changed at a halo.');
  expect(game.reload().view().hero.letters).toBe('VEX');
});

test('letters are not changed in a fight', () => {
  const game = having(BARROW, 'H@...T');
  game.creatures[0].mood = 'angry';
  bind(game, 'E');
  expect(bind(game.wait(10), 'S')).toBe('Letters cannot be changed in a fight.');
});

test('a bound letter works, and an unbound one does not', () => {
  const outcomes = ['', 'E'].map((letters) => {
    const game = having(BARROW, 'H@T');
    bind(game, letters);
    return conditionsOf(game.attack('east').creatures[0]);
  });
  expect(outcomes).toEqual([[], ['burning']]);
});

test('a word is learnt from its teacher, or by spelling it, and the screen keeps an unknown one secret', () => {
  const game = having([...BARROW, 'loot:market', 'loot:pond', 'talk:elder']);
  bind(game, 'KY');
  const prospects = (letter) => prospectsOf(spelling, game.view().hero, letter);
  expect(game.hero.words).toEqual(['KEY', 'VEX']);
  expect([prospects('E')[0], prospects('S')]).toEqual(['Spells KEY.', ['Spells a word that you have not learnt.']]);
  bind(game, 'S');
  expect([game.hero.words.at(-1), prospects('K')]).toEqual(['SKY', ['Unbinding it breaks SKY.']]);
});

test('in the open, a fight lasts while an angry foe is near', () => {
  const game = fight(field('@.........T'), { letters: 'M' });
  const hasMoon = () => game.stage.zone.effects.some(({ kind }) => kind === 'moon');
  const seen = [hasMoon(game.wait(seconds(1)))];
  seen.push(hasMoon(game.walk('east', 3).wait(seconds(1))));
  game.stage.remove(game.creatures[0]);
  expect([...seen, hasMoon(game.wait(seconds(4)))]).toEqual([false, true, false]);
});

test('an online character keeps its letters and words', () => {
  const game = having(BARROW);
  bind(game, 'SE');
  expect(characterOf(game.hero, []).past).toMatchObject({ letters: 'SE', found: 'ESV', words: ['VEX'] });
});
