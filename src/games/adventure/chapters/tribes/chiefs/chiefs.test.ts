import { describe, expect, test } from 'vitest';
import { playBoss, playOn, practice, standAndHit } from '../../../../../../test/adventure/bouts.ts';
import { seconds } from '../../../../../core/time.ts';
import { strike } from '../../../engine/combat/damage.ts';

function begun(boss) {
  return playOn(practice(boss), { isDone: (game) => game.view().bout?.state === 'fighting' });
}

/** What a creature loses to one blow. */
function harm({ stage, hero }, target, attack = 4, kind = 'melee') {
  const before = target.health;
  strike(stage, target, { kind, attacker: hero, cause: 'a test', attack });
  return before - target.health;
}

describe.each([
  ['fire', 'mage'],
  ['water', 'knight'],
  ['earth', 'hunter'],
])('the %s chief', (tribe, heroClass) => {
  test('gives up the key to a hero who plays well', () => {
    const { outcome, game } = playBoss(`${tribe}-chief`, { class: heroClass });
    expect([outcome, game.held(`${tribe}-key`)]).toEqual(['won', 1]);
  });

  test('beats one who only stands and hits', () => {
    expect(standAndHit(`${tribe}-chief`, { class: heroClass }).outcome).toBe('died');
  });
});

test('burn towers ward the Fire Chief, who lights them again', () => {
  const game = begun('fire-chief');
  const warded = harm(game, game.creature('fire-chief'), 40);
  while (game.creature('burn-tower')) harm(game, game.creature('burn-tower'), 99);
  const bare = harm(game, game.creature('fire-chief'), 40);
  expect(bare).toBeGreaterThan(20 * warded);
  expect(harm(game, game.creature('fire-chief'), 40, 'spell') / bare).toBeCloseTo(0.6, 1);
  game.hero.safeUntil = Infinity;
  expect(game.until(() => game.creature('burn-tower'), seconds(20)).creature('fire-chief').guise).toBeUndefined();
});

test('each new phase lights all the towers at once', () => {
  const game = begun('fire-chief');
  const lit = () => game.creatures.filter(({ breed }) => breed === 'burn-tower').length;
  const litAt = (health) => {
    while (lit() > 0) harm(game, game.creature('burn-tower'), 99);
    game.creature('fire-chief').health = health * 13_000;
    game.wait(2);
    return lit();
  };
  expect([0.9, 0.6, 0.5, 0.3].map(litAt)).toEqual([0, 4, 0, 4]);
});

test('blows pass through the Water Chief until her own frost holds her', () => {
  const game = begun('water-chief');
  expect(harm(game, game.creature('water-chief'))).toBe(0);
  playOn(game, { isDone: () => game.creature('water-chief').guise === 'frozen' });
  expect(harm(game, game.creature('water-chief'))).toBeGreaterThan(0);
});

test('a sprout heals the Earth Chief, or the hero who cuts it down', () => {
  const game = begun('earth-chief');
  const chief = game.creature('earth-chief');
  Object.assign(game.hero, { safeUntil: Infinity, health: 100 });
  harm(game, chief, 100);
  harm(game, game.until(() => game.creature('sprout')).creature('sprout'));
  expect(game.hero.health).toBeGreaterThan(100);
  const wounded = chief.health;
  expect(
    game
      .until(() => chief.health > wounded, seconds(40))
      .eventsOf('healed')
      .at(-1).actor,
  ).toBe(chief.id);
});
