import { describe, expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { Walker } from '../../bot/walker.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { jungle } from './jungle.ts';
import { JUNGLE_KEY } from './legend.ts';

const key = {
  ...JUNGLE_KEY,
  '@': { landmark: 'arrival' },
  b: { creature: 'boar' },
  x: { prop: { kind: 'parrot', holds: 'gate-parrot' } },
  T: { prop: { kind: 'heartwood' } },
  O: { prop: { kind: 'moon-orchid' } },
};
const play = (map, { place, ...more } = {}) =>
  scenario(map, {
    key,
    ground: 'moss',
    worn: [weapon('Sword')],
    place: { advance: jungle.advance, ...place },
    ...more,
  });
const blows = (game) => game.eventsOf('hit').filter(({ actor }) => actor !== game.hero.id);
const isHurt = (game) => game.eventsOf('hit').some(({ actor }) => actor === game.hero.id);

describe('tall grass', () => {
  const creep = (trail) => play(`@${trail.repeat(8)}v`).walk('east', 8);

  test('lets a hero walk up to a creature, and triples the first blow, which flattens it', () => {
    const game = creep('ʬ');
    expect(game.creature().mood).toBe('calm');
    const [ambush, second] = blows(game.wait(2).attack('east').attack('east'));
    expect(ambush.damage).toBeCloseTo(3 * second.damage);
    expect(game.stage.sceneryAt(game.hero).id).toBe('flat-grass');
    expect(creep('⸪').creature().mood).toBe('angry');
  });

  test('does not fool a boar', () => {
    const game = play('@ʬ⸪⸪⸪⸪⸪⸪⸪b').walk('east');
    expect(game.until(() => game.creature().mood === 'angry').hero.conditions).toMatchObject([{ id: 'lurking' }]);
  });

  test('hides a jaguar until it is about to pounce, and again afterwards', () => {
    const game = play('⸪⸪⸪⸪⸪⸪\n@⸪⸪⸪jʬ');
    const isShown = () => game.view().actors.some(({ kind }) => kind === 'jaguar');
    expect(isShown()).toBe(false);
    game.until(() => game.view().warnings.length > 0);
    expect(isShown()).toBe(true);
    game.until(isHurt).until(() => !isShown());
    expect(game.stage.sceneryAt(game.creature()).id).toBe('tall-grass');
  });
});

test('a parrot flies from a hero in the open, returns when left alone, and speaks to one who creeps up', () => {
  const game = play('@⸪⸪⸪⸪⸪x\n⸪ʬʬʬʬʬʬ').walk('east', 5).ready();
  expect(game.send({ type: 'move', direction: 'east' }).reason).toMatch('flown');
  game.walk('west', 5).walk('south').walk('east', 6).walk('north');
  expect(game.view().dialog.lines[0]).toMatch('Root and branch');
});

test('a walk to the goal stops before a parrot can see it, and says why', () => {
  const [game, said] = [play('@⸪⸪⸪⸪⸪⸪⸪x'), []];
  const walker = new Walker((reason) => said.push(reason));
  const view = () => ({ ...game.view(), goal: { ...game.view().goal, target: { x: 8, y: 0 } } });
  walker.followPointer(view());
  for (let order; (order = walker.next(game.stage.content, view())); game.ready()) game.send(order);
  expect([game.hero.x, game.wait().view().props[0].isOpen]).toEqual([3, false]);
  expect(said).toEqual(['You stop, or the Parrot would see you. Creep up under cover.']);
});

test('a river carries an idle hero round a bend, and rapids cannot be climbed', () => {
  expect(play('@⇀⇀⇂\n⸪⸪⸪⇂\n⸪⸪⸪~').walk('east').wait(seconds(2)).hero).toMatchObject({ x: 3, y: 2 });
  const game = play('⸪\n⇊\n⇊\n@');
  for (let tick = 0; tick < seconds(5); tick++) {
    game.send({ type: 'move', direction: 'north' });
    expect(game.wait().hero.y).toBeGreaterThan(1);
  }
});

test('rain fills a basin, and whoever is in it when it drains is put ashore', () => {
  const game = play('⸪@⊔⊔', { place: { weather: { kind: 'rain', share: 0.5 } } });
  const isFull = () => game.stage.groundAt({ x: 2, y: 0 }).id === 'rainwater';
  expect(isFull()).toBe(false);
  game.until(isFull, seconds(200)).walk('east');
  expect(game.until(() => !isFull(), seconds(400)).hero.x).toBeLessThan(2);
});

test('a stinkhorn poisons once, and water washes it off', () => {
  const game = play('@⍤~').walk('east').wait(2);
  expect(suffers(game.hero, 'poisoned')).toBe(true);
  expect(suffers(game.walk('east').wait(2).walk('west').wait(2).hero, 'poisoned')).toBe(false);
});

describe('the creatures', () => {
  test('a snapvine reels a hero in to its jaws', () => {
    expect(play('@⸪⸪⸪v').until(isHurt).hero.x).toBe(3);
  });

  test('a howler wakes what sleeps out of sight of the hero', () => {
    const game = play('@⸪⸪⸪h⸪⸪⸪e');
    game.until(() => game.told.some((text) => text.includes('howler')));
    expect(game.creature('eye').mood).toBe('angry');
  });

  test('a dart frog poisons a hand that it saw coming', () => {
    const game = play('@d').wait(3).attack('east');
    expect([isHurt(game), suffers(game.hero, 'poisoned')]).toEqual([false, true]);
  });

  test('a crocodile lies still until a hero is beside it', () => {
    const game = play('@⸪k').wait(seconds(2));
    expect(game.creature().mood).toBe('asleep');
    expect(suffers(game.walk('east').until(isHurt).hero, 'slowed')).toBe(true);
  });
});

test('the moon orchid gives pollen only after dusk', () => {
  const dust = (night) => play('@O', { night }).wait(seconds(1)).send({ type: 'move', direction: 'east' }).ok;
  expect([dust(false), dust(true)]).toEqual([false, true]);
});

test('a heartwood answers only to the Earth tribe, and takes a third of its health', () => {
  const game = play('⸪⸪⸪⸪⸪⸪@T');
  expect(game.send({ type: 'move', direction: 'east' }).reason).toMatch('Earth tribe');
  game.hero.tribe = 'earth';
  const before = game.hero.health;
  expect(game.walk('east').hero.health / before).toBeCloseTo(2 / 3);
});
