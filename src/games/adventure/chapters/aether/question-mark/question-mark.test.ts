import { expect, test } from 'vitest';
import { playOn } from '../../../../../../test/adventure/bouts.ts';
import { begun, boutOf, fightIn, hit } from '../../../../../../test/adventure/lettered.ts';
import { seconds } from '../../../../../core/time.ts';
import { middleOf } from '../../../engine/bosses/arena.ts';
import { beginBout } from '../../../engine/bosses/bout.ts';
import { strike } from '../../../engine/combat/damage.ts';

const markIn = (game) => game.creature('great-question-mark');

test.each([
  [0, { x: -1, y: -1 }],
  [1, { x: -1, y: 1 }],
  [2, { x: 1, y: 1 }],
])('in phase %i a step east and a step north move it by %o', (phase, by) => {
  const game = begun('question-mark');
  const { bout } = fightIn(game);
  const from = { x: bout.box.x + 17, y: bout.box.y + 5 };
  Object.assign(bout, { phase }).memory.point = [{ x: bout.box.x, y: bout.box.y }];
  game.stage.place(markIn(game), from);
  game.walk('east').walk('north').wait();
  expect(markIn(game)).toMatchObject({ x: from.x + by.x, y: from.y + by.y });
});

test.each([
  ['knight', 'Sword'],
  ['hunter', 'Bow'],
])('it turns the blow of a %s, and answers with a %s', (heroClass, weapon) => {
  const game = begun('question-mark', { class: heroClass });
  game.stage.place(markIn(game), middleOf(fightIn(game).bout.box));
  const { left, threats } = boutOf(hit(game, markIn(game), 'west').wait(5));
  expect([left, markIn(game).guise]).toEqual([1, `? ${weapon} !`]);
  expect(threats.map(({ tag, tiles }) => [tag, tiles.length])).toEqual([['retort', weapon === 'Bow' ? 5 : 1]]);
});

test('it is open to blows once it has been steered onto its point', () => {
  const game = playOn(begun('question-mark'), { isDone: (seat) => markIn(seat).guise === '! down' });
  expect(boutOf(hit(game, markIn(game))).left).toBeLessThan(1);
  expect(boutOf(game.wait(seconds(7))).points.point).toHaveLength(1);
});

test('its seal goes straight to the winner, and a rematch gives no second one', () => {
  const game = begun('question-mark');
  const slay = () => {
    markIn(game).guise = '! down';
    strike(game.stage, markIn(game), { kind: 'hazard', cause: 'a test', attack: 9999 });
    game.wait(2);
  };
  slay();
  expect(game.held('aether-seal')).toBe(1);
  beginBout(game.stage, fightIn(game).bout);
  slay();
  expect(game.hero.deeds['beat:question-mark']).toBe(2);
  expect(game.eventsOf('ledger').filter(({ item }) => item === 'aether-seal')).toHaveLength(1);
});
