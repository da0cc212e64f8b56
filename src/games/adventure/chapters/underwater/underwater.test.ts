import { describe, expect, test } from 'vitest';
import { expectSoundSeabed } from '../../../../../test/adventure/ocean.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';
import { CONTENT } from '../whole.ts';

const key = {
  o: { scenery: 'air-vent' },
  j: { creature: 'jellyfish' },
  m: { creature: 'clam' },
  u: { creature: 'pufferfish' },
  a: { creature: 'anglerfish' },
};
const { advance, emergency } = CONTENT.places.get('underwater');
const dive = (map, items = {}, place = {}) =>
  scenario(map, { key, items: { 'iron-weapon': 1, ...items }, place: { advance, emergency, ...place } }).wait();
const airOf = ({ hero, tick }) => (hero.conditions.find(({ id }) => id.endsWith('diving'))?.until ?? tick) - tick;

test('the Underwater world has all in reach, and air near enough everywhere', () => expectSoundSeabed('0'));

describe('air', () => {
  test('lasts 20 seconds, or 40 with the helmet', () => {
    expect(airOf(dive('@'))).toBe(seconds(20));
    expect(airOf(dive('@', { 'diving-helmet': 1 }))).toBe(seconds(40));
  });

  test('when it is short the pointer leads to the vent that is nearest to swim to, which renews it', () => {
    const game = dive('o.■@....o').wait(seconds(11));
    expect(game.view().goal.quest).not.toBe('air');
    expect(game.wait(seconds(2)).view().goal).toMatchObject({ quest: 'air', target: { x: 8, y: 0 } });
    expect(airOf(game.walk('east', 4).wait())).toBe(seconds(20));
    expect(game.view().goal.quest).not.toBe('air');
  });

  test.each([0, 6])('without it a hero drowns in ten seconds at danger %i, and returns with a breath', (danger) => {
    const game = dive('@...o', {}, { danger: () => danger }).until(({ hero }) => hero.fate);
    expect([game.tick, game.hero.fate.cause]).toEqual([seconds(30), 'drowning']);
    expect(airOf(game.wait(seconds(2)).do({ type: 'respawn' }).wait())).toBe(seconds(20));
  });

  test('a reload gives none back', () => {
    expect(airOf(dive('@').wait(seconds(5)).reload().wait())).toBe(seconds(15) - 1);
  });
});

test('a line leads up to its own raft and down again, and diving ends at the surface', () => {
  const game = inPlace('underwater').wait();
  game.goTo('dive-4').walk('north').wait();
  expect(game.hero).toMatchObject({ zone: 'ocean', ...game.find('dive-4'), conditions: [] });
  game.walk('north').wait();
  expect(game.hero).toMatchObject({ zone: 'underwater', ...game.find('dive-4') });
  expect(airOf(game)).toBe(seconds(20));
});

describe('creatures', () => {
  test("a jellyfish's sting costs three seconds of air", () => {
    const game = dive('@j').until((now) => now.eventsOf('hit').length > 0);
    expect(airOf(game)).toBe(seconds(17) + 1 - game.tick);
  });

  test('a clam can be hurt only while it gapes, and holds a pearl', () => {
    const game = dive('@m').attack('east');
    expect(game.eventsOf('hit')).toEqual([]);
    game.until(() => game.creature().guise);
    while (game.creature()) game.attack('east').ready();
    expect(game.wait(seconds(1)).held('pearl')).toBe(1);
  });

  test('a swollen pufferfish pricks whoever hits it, and popped it gives a breath', () => {
    const game = dive('@u').until((now) => now.view().warnings.length > 0);
    game.hero.conditions.find(({ id }) => id === 'diving').until -= seconds(10);
    game.attack('east');
    expect(game.eventsOf('hit')[0].actor).toBe(game.hero.id);
    while (game.creature()) game.attack('east');
    expect(airOf(game)).toBe(seconds(20));
  });

  test('an anglerfish keeps still until a hero reaches for its lure', () => {
    const game = dive('@.a').wait(seconds(2));
    expect(game.creature().mood).toBe('asleep');
    expect(game.walk('east').wait(seconds(1)).creature().mood).toBe('angry');
  });
});
