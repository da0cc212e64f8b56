import { describe, expect, test } from 'vitest';
import { field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { DODGE_WINDOW } from '../../engine/hero/dodging.ts';
import { weapon } from '../../testing/scenario.ts';
import { CONTENT } from '../whole.ts';

const dodge = (game, direction) => game.send({ type: 'dodge', direction });
/** An eye beside the hero, whose blow falls in so many ticks. */
function threatened(heroClass, ticks, row = 'x@', more = {}) {
  const game = fight(field(row), { class: heroClass, ...more });
  return game.until(() => game.creature('eye').intent?.at === game.tick + ticks);
}

describe.each(CONTENT.classes.all)('the $dodge.name of the $name', ({ id, dodge: { counter } }) => {
  test('timed well, takes no harm and opens its counter', () => {
    const game = threatened(id, 4);
    expect(dodge(game).ok).toBe(true);
    game.wait(5);
    expect([hitsOn(game), suffers(game.hero, counter), game.hero.deeds.counter]).toEqual([[], true, 1]);
  });

  test('too early, opens nothing', () => {
    const game = threatened(id, DODGE_WINDOW + 3);
    dodge(game);
    expect(game.wait(DODGE_WINDOW + 5).hero.deeds.counter).toBeUndefined();
  });

  test('cuts a blow short, but cannot be repeated for a second and a half', () => {
    const game = fight(field('@'), { class: id }).attack('east');
    expect(dodge(game).ok).toBe(true);
    expect(dodge(game.wait(seconds(1.4)))).toEqual({ ok: false, reason: 'You are winded.' });
    expect(dodge(game.wait(seconds(0.2))).ok).toBe(true);
  });
});

test.each([
  ['scout', '@...', 2],
  ['scout', '@T..', 2],
  ['scout', '@.T.', 1],
  ['scout', '@#..', 0],
  ['mage', '@TT.', 3],
  ['mage', '@.#.', 1],
  ['hunter', '@...', 2],
  ['knight', '@...', 0],
])('a %s who dodges east along %s goes %i tiles', (heroClass, row, tiles) => {
  const game = fight(field(row), { class: heroClass });
  const { x } = game.hero;
  dodge(game, 'east');
  expect(game.hero.x - x).toBe(tiles);
});

test('a parry that comes too early leaves the Knight in the way of the blow', () => {
  const game = threatened('knight', DODGE_WINDOW + 3);
  dodge(game);
  expect(hitsOn(game.wait(DODGE_WINDOW + 5))).toHaveLength(1);
});

test('a parry stuns the foe, and doubles one blow', () => {
  const game = threatened('knight', 4, 'x@T', { worn: [weapon('Sword')] });
  dodge(game);
  expect(suffers(game.wait(5).creature('eye'), 'stunned')).toBe(true);
  const [riposte, plain] = hitsOn(game.attack('east').attack('east'), game.creature('post'));
  expect(riposte).toBeCloseTo(2 * plain);
});

test('a roll triples one blow', () => {
  const game = threatened('scout', 4, 'x@..T');
  dodge(game, 'east');
  const [ambush, plain] = hitsOn(game.attack('east').attack('east'), game.creature('post'));
  expect(ambush).toBeCloseTo(3 * plain);
});

test('a blink gives mana back, and silences the foe', () => {
  const game = threatened('mage', 4);
  game.hero.mana = 0;
  dodge(game, 'east');
  expect([game.hero.mana, suffers(game.creature('eye'), 'silenced')]).toEqual([200, true]);
});

test('a vault shoots the foe that it leaps away from', () => {
  const game = fight(field('T@'), { class: 'hunter', worn: [weapon('Bow')] });
  const { x } = game.hero;
  dodge(game);
  expect([game.hero.x - x, game.hero.facing]).toEqual([2, 'west']);
  expect(hitsOn(game.wait(10), game.creature('post'))).toHaveLength(1);
});

test('a fight teaches the dodge until two have been timed well', () => {
  const game = threatened('scout', 4, 'x@', { place: { quest: 'the-vanishing-letters' } });
  expect(game.view().goal.lesson).toEqual({ control: 'dodge', text: 'Roll as the red tiles flash' });
  game.hero.deeds.counter = 2;
  expect(game.view().goal.lesson).toBeUndefined();
});
