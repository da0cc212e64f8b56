import { expect, test } from 'vitest';
import { field, fight, hitsOn } from '../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../core/time.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';

const master = (mastery, row, more = {}) =>
  fight(field(row), { class: 'knight', items: { [mastery]: 1 }, worn: ['wave'], ...more });

function parry(game) {
  game.until(() => game.creature('eye').intent?.at === game.tick + 4).send({ type: 'dodge' });
  return game.wait(5);
}

test('Hush: a spell silences', () => {
  expect(suffers(master('hush', '@T').cast().wait(10).creature(), 'silenced')).toBe(true);
});

test('Siphon: a blow draws half a point of mana', () => {
  const game = master('siphon', '@T');
  game.hero.mana = 0;
  expect(game.attack('east').hero.mana).toBe(50);
});

test('Second wind: a well-timed dodge can be followed at once', () => {
  expect(parry(master('second-wind', '@x')).send({ type: 'dodge' }).ok).toBe(true);
});

test('Backlash: a well-timed dodge hits bystanders', () => {
  const game = parry(master('backlash', 'T@x')).wait(10);
  expect(hitsOn(game, game.creature('post'))).toHaveLength(1);
});

test('Wrench: a counter disarms', () => {
  expect(suffers(parry(master('wrench', 'T@x')).attack('west').creature('post'), 'disarmed')).toBe(true);
});

test('Follow-through: a deadly blow carries on', () => {
  const game = master('follow-through', '@xT');
  game.creature('eye').health = 1;
  expect(hitsOn(game.attack('east').wait(10), game.creature('post'))).toHaveLength(1);
});

test('Thrift: a spell that slays pays for itself', () => {
  const game = master('thrift', '@x');
  game.creature('eye').health = 1;
  expect(game.cast().until(() => !game.creature()).hero.mana).toBe(500);
});

test('Last stand: one deadly blow in two minutes is survived', () => {
  const game = master('last-stand', '@');
  const smite = () => strike(game.stage, game.hero, { kind: 'hazard', cause: 'a test', attack: 999 });
  smite();
  expect([game.hero.health, game.hero.fate]).toEqual([100, undefined]);
  game.wait(seconds(3));
  smite();
  expect(game.hero.fate).toBeDefined();
});
