import { expect, test } from 'vitest';
import { field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, suffers } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { statOf } from '../../engine/creatures/actions.ts';
import { anger } from '../../engine/creatures/life.ts';
import { CONTENT } from '../whole.ts';

const TRAITS = CONTENT.conditions.all.filter(({ marksElite }) => marksElite).map(({ id }) => id);

/** The first creature of a row, which is angry and has a trait. */
function against(trait, row = '@x', more = {}) {
  const game = fight(field(row), { class: 'knight', foe: 'prism', ...more });
  const foe = game.creatures[0];
  anger(game.stage, foe);
  afflict(game.stage, foe, trait);
  return { game, foe };
}

test('each gold creature shows one trait once it is angered, and all seven are met', () => {
  const game = fight(['@', '#'.repeat(60), 'x'.repeat(60)].join('\n'), { elite: true });
  expect(game.creatures.flatMap(({ conditions }) => conditions)).toEqual([]);
  for (const foe of game.creatures) anger(game.stage, foe);
  const shown = game.creatures.flatMap(({ conditions }) => conditions.map(({ id }) => id));
  expect([shown.length, new Set(shown), TRAITS.length]).toEqual([60, new Set(TRAITS), 7]);
});

test('an armored foe takes a quarter of a blow, but all of one just after its own attack', () => {
  const { game, foe } = against('armored');
  game.attack('east').until(() => foe.restsUntil > game.tick);
  const [shrugged, full] = hitsOn(game.attack('east'), foe);
  expect(full).toBeCloseTo(4 * shrugged, 1);
});

test('a swift foe has six points of haste', () => {
  const { game, foe } = against('swift');
  expect(statOf(game.stage, foe, 'haste')).toBe(6);
});

test('a spiked foe hurts a hand that hits it only while it winds up', () => {
  const { game, foe } = against('spiked');
  expect(hitsOn(game.attack('east'))).toEqual([]);
  game.ready().until(() => foe.intent);
  expect(hitsOn(game.attack('east'))).toHaveLength(1);
});

test('a thirsty foe heals when it hits', () => {
  const { game, foe } = against('thirsty');
  foe.health = 1;
  game.until(() => hitsOn(game).length > 0);
  expect(foe.health).toBeGreaterThan(100);
});

test('a thirsty foe gains nothing from a pet', () => {
  const { game, foe } = against('thirsty', '@...x', { worn: ['pet'] });
  const pet = game.wait().creature('pet');
  foe.health = 100;
  expect([strike(game.stage, pet, { kind: 'melee', attacker: foe, cause: 'a test', attack: 1 }), foe.health]).toEqual([
    true,
    100,
  ]);
});

test('an elusive foe blinks away from a blow', () => {
  const { game, foe } = against('elusive', '@T');
  game.attack('east');
  expect([foe.x, foe.y]).not.toEqual([game.hero.x + 1, game.hero.y]);
});

test('a rallying foe hastens its angry kin', () => {
  const { game } = against('rallying', '@..T.x');
  anger(game.stage, game.creature('prism'));
  expect(suffers(game.wait(seconds(2.1)).creature('prism'), 'rushing')).toBe(true);
});

test('two flies burst out of a teeming foe', () => {
  const { game, foe } = against('teeming');
  foe.health = 1;
  expect(game.attack('east').creatures.map(({ breed }) => breed)).toEqual(['fly', 'fly']);
});
