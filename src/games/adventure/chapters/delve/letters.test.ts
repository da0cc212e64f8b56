import { expect, test } from 'vitest';
import { inDelve } from '../../../../../test/adventure/delve-staging.ts';

/** At the gift of the first room, which is the Anchor. */
function atGift(letters) {
  const game = inDelve({ letters }).face('reward');
  game.stage.propAt(game.view().chance).holds = 'relic-anchor';
  return game;
}

const gifts = (game) => game.view().props.filter(({ kind }) => kind === 'reward').length;

test('a relic says which words it would spell, and `bind` takes it', () => {
  const game = atGift('XE');
  expect(game.view().chance).toMatchObject({ name: 'A, the Anchor', note: expect.stringMatching(/^Spells AXE\./) });
  expect(game.send({ type: 'bind', letter: 'Q' }).reason).toBe('Stand at the relic of Q to bind it.');
  expect(game.do({ type: 'bind', letter: 'A' }).view().hero).toMatchObject({ letters: 'XEA', words: ['AXE'] });
});

test('a seventh letter means giving one up, and leaving gives up nothing', () => {
  const game = atGift('WOLFXE').interact().reload();
  const details = Object.fromEntries(game.view().dialog.options.map(({ label, detail }) => [label, detail]));
  expect(details['Give up W: Wraith blade']).toMatch(/^Spells \*AXE\*\. Breaks \*OWL\*\. Breaks \*WOLF\*\./);
  game.do({ type: 'close' });
  expect([game.hero.letters, gifts(game)]).toEqual(['WOLFXE', 3]);
  game.interact().choose('L').wait();
  expect([game.hero.letters, game.hero.found, game.held('relic-anchor'), gifts(game)]).toEqual([
    'WOAFXE',
    'WOAFXE',
    0,
    0,
  ]);
});

test('a letter that is unbound is gone', () => {
  const game = inDelve({ letters: 'MT' }).do({ type: 'unbind', letter: 'M' });
  expect(game.send({ type: 'bind', letter: 'M' }).ok).toBe(false);
  expect(game.hero.found).toBe('T');
});

test('a relic that is given to a hero with no slot waits on a lectern', () => {
  const game = inDelve({ letters: 'WOLFXE', items: { 'relic-top': 1 } });
  expect(game.hero.letters).toBe('WOLFXE');
  expect(game.face('lectern').interact().choose('E').hero.letters).toBe('WOLFXT');
});
