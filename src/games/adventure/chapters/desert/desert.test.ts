import { describe, expect, test } from 'vitest';
import { expectSoundDesert } from '../../../../../test/adventure/desert.ts';
import { playUntil } from '../../../../../test/adventure/realms.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { seconds } from '../../../../core/time.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { joinTribe } from '../../engine/tribes/membership.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { CONTENT } from '../whole.ts';
import { DESERT_KEY, prop } from './sites.ts';

const { advance, stepped } = CONTENT.places.get('desert');
const KEY = { ...DESERT_KEY, M: prop('mirror'), S: prop('sunstone'), B: prop('beacon', 'beacon') };
const desert = (map, options) =>
  scenario(map, { key: KEY, ground: 'hardpan', place: { advance, stepped }, ...options });
const ARMED = { level: 8, worn: [weapon('Sword', { damage: 4 })] };

test('the Desert is sound', () => expectSoundDesert('test'));

describe('the dunes', () => {
  const sands = (row) => desert(`${','.repeat(40)}\n${row}\n${','.repeat(40)}`, ARMED);

  test('bring a worm to a steady walker, who can hurt it only once it has come up', () => {
    const game = sands(`@${','.repeat(39)}`).walk('east', 25);
    expect(game.creature('sand-worm').guise).toBe('buried');
    game.until(() => game.eventsOf('hit').length > 0);
    expect(game.reload().creature('sand-worm').guise).toBeUndefined();
    playUntil(game, () => !game.creature('sand-worm'), { limit: seconds(60) });
    expect(game.hero.deeds['slay:sand-worm']).toBe(1);
  });

  test('bring none to one who pauses, or rests on firm ground', () => {
    const pausing = sands(`@${','.repeat(39)}`)
      .walk('east', 15)
      .wait(seconds(3))
      .walk('east', 15);
    const hopping = sands(`@${','.repeat(15)}.${','.repeat(23)}`).walk('east', 30);
    expect([...pausing.creatures, ...hopping.creatures]).toEqual([]);
  });

  test('lose their worm when its prey leaves them', () => {
    const game = sands(`@${','.repeat(24)}${'.'.repeat(15)}`).walk('east', 24);
    expect(game.creature('sand-worm')).toBeDefined();
    expect(game.walk('east', 3).wait(seconds(4)).creatures).toEqual([]);
  });
});

describe('quicksand', () => {
  test('can be crossed four tiles at a time, and hurts whoever stands in it', () => {
    expect(desert('@%%%%.').walk('east', 5).wait(seconds(3)).view().hero.health).toBe(20);
    expect(desert('@%').walk('east').wait(seconds(4.5)).view().hero.health).toBe(14);
  });

  test('swallows a foe that is lured into it', () => {
    const game = desert('@%%%%%s').wait(seconds(4));
    expect([game.creatures, game.hero.deeds.sink]).toEqual([[], 1]);
  });
});

test('false water turns to sand as a hero comes near', () => {
  const game = desert('@....է').walk('east');
  expect(game.stage.groundAt({ x: 5, y: 0 }).id).toBe('false-water');
  expect(game.walk('east').stage.groundAt({ x: 5, y: 0 }).id).toBe('dune');
});

test('a turned mirror bends the beam onto the beacon, which pays once', () => {
  const game = desert('M.M@\n....\nS.B.', { ground: 'sun-tiles' }).wait(seconds(1));
  expect([game.stage.sceneryAt({ x: 1, y: 0 }).id, game.hero.deeds['light:beacon']]).toEqual([
    'beam-across',
    undefined,
  ]);
  expect(game.walk('west', 3).wait(seconds(2)).hero.deeds['light:beacon']).toBe(1);
  expect(game.held('fire-essence')).toBe(2);
});

describe('creatures', () => {
  test('a scorpion can be hit from the front only after its sting', () => {
    const game = desert('@s', ARMED).until((now) => now.creature().intent);
    expect(game.attack('east').creature().health).toBe(700);
    expect(
      game
        .until(() => !game.creature().intent)
        .attack('east')
        .creature()?.health ?? 0,
    ).toBeLessThan(700);
  });

  test('a vulture dives only at the wounded', () => {
    const game = desert('.......\n@..v...\n.......').wait(seconds(8));
    expect(game.view().hero.health).toBe(20);
    game.hero.health = 1000;
    expect(game.wait(seconds(8)).view().hero.health).toBeLessThan(10);
  });

  test('the doubles of a mirage go with it', () => {
    const game = desert('.......\n.......\n@...m..\n.......\n.......').wait(seconds(1));
    expect(game.creatures).toHaveLength(3);
    game.stage.remove(game.creature('mirage'));
    expect(game.wait(seconds(3)).creatures).toEqual([]);
  });

  test('a fumarole throws over a wall, and misses a hero who walks on', () => {
    const map = '@.■.f\n..■..\n..■..';
    expect(suffers(desert(map).wait(seconds(2)).hero, 'burning')).toBe(true);
    const nimble = desert(map).until((game) => game.creature().intent);
    expect(nimble.walk('south', 2).wait(seconds(2)).view().hero.health).toBe(20);
  });

  test('a salamander burns whoever chases it', () => {
    const game = desert('@l......').until((now) => now.creature().x > 2);
    expect(suffers(game.hero, 'burning')).toBe(false);
    expect(suffers(game.walk('east').wait(2).hero, 'burning')).toBe(true);
  });
});

test('a member earns the Fire shield by running a coal home, and water puts a coal out', () => {
  const wading = scenario('F@~', { key: { F: prop('first-flame') } }).walk('west');
  expect([suffers(wading.hero, 'coal-bearing'), wading.walk('east').told.at(-1)]).toEqual([
    true,
    'The coal has gone out.',
  ]);

  const game = inPlace('desert');
  joinTribe(game.stage, game.hero, 'fire');
  game.talkTo('fire-gate').talkTo('fire-ruler').choose('ask-fire-armor', 'accept-fire-armor').face('first-flame');
  const hasShield = () => game.held('fire-shield') > 0 || game.hero.worn.shield.item === 'fire-shield';
  playUntil(game, hasShield, { limit: seconds(240) });
  expect(hasShield()).toBe(true);
});

test('the bot lights the beacon of the hardest court', () => {
  const game = inPlace('desert');
  noteDeed(game.hero, 'finish:volcano');
  game.talkTo('fire-ruler').choose('ask-fire-key', 'accept-fire-key').goTo('dusk-court');
  playUntil(game, () => game.hero.deeds['light:beacon'], { limit: seconds(90) });
  expect(game.view().goal).toMatchObject({ quest: 'fire-key', count: 1 });
});
