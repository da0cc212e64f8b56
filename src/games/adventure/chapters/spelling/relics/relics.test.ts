import { expect, test } from 'vitest';
import { inDelve } from '../../../../../../test/adventure/delve-staging.ts';
import { conditionsOf, field, fight, hitsOn, supplyOf } from '../../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../../core/time.ts';
import { afflict } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { missing } from '../../../engine/hero/vitals.ts';
import { weapon } from '../../../testing/scenario.ts';
import { DELVE_CONTENT } from '../../delve/content.ts';
import { might } from './relic.ts';
import { RELICS, partnersOf, suits } from './relics.ts';

const lettersOf = (names) => names.map((name) => name[0].toUpperCase()).join('');

/** A row in a room whose doors have shut. */
function bout(row, names, { arms = 'Sword', items = {} } = {}) {
  const worn = [weapon(arms, { damage: 4 }), 'wave'];
  const game = fight(field(row), { content: DELVE_CONTENT, level: 5, worn, items, letters: lettersOf(names) });
  const { width, height, rooms } = game.stage.zone;
  rooms.push({ box: { x: 0, y: 0, width, height }, shutAt: 0 });
  return game;
}

function swing(game, times) {
  for (let blow = 0; blow < times; blow++) game.attack('east');
  return game;
}

function wound(game) {
  strike(game.stage, game.hero, { kind: 'melee', cause: 'a test', attack: 5 });
  return game;
}

function weakened(game) {
  game.creatures[0].health = 1;
  return game;
}

const hits = (game, nth = 0) => hitsOn(game, game.creatures[nth]);
const windsUp = (game) => game.until(() => game.creature('eye').intent);
const criticals = (game) => game.eventsOf('hit').filter(({ critical }) => critical).length;

/** For each relic: a row, what is done there, and what comes of it without the relic and with it. */
const TRIALS = {
  anchor: ['@T', (game) => swing(game.wait(seconds(1)), 10).tick < seconds(3), false, true],
  boomerang: ['@T.T', (game) => hits(swing(game, 3).wait(seconds(1)), 1).length, 0, 2],
  cape: ['@x', (game) => conditionsOf(windsUp(game).walk('north').hero), [], ['daring']],
  drum: ['@T', (game) => conditionsOf(swing(game, 6).hero), [], ['drumming']],
  ember: ['@T', (game) => hits(swing(game, 1).wait(seconds(2))).length, 1, 3],
  fang: ['@T', (game) => missing(game.stage, swing(wound(game), 3).hero, 'health'), 425, 107],
  glove: ['@x', (game) => criticals(swing(windsUp(game), 1)), 0, 1],
  horn: ['@T', (game) => swing(game, 2).creatures[0].x - game.hero.x, 1, 3],
  icicle: ['@T', (game) => conditionsOf(swing(game, 4).creatures[0]), [], ['slowed', 'frozen']],
  'jar-of-storms': ['@T..T', (game) => hits(swing(game, 1), 1).length, 0, 1],
  keg: ['@TT', (game) => hits(swing(weakened(game), 1).wait(10)).length, 0, 1],
  lodestone: ['@T..T', (game) => swing(game, 6).wait(seconds(2)).creatures[1].x - game.hero.x < 4, false, true],
  moon: ['T@', (game) => hits(game.wait(seconds(2))).length > 0, false, true],
  nutcracker: [
    '@T',
    (game) => {
      afflict(game.stage, game.creatures[0], 'slowed');
      return hits(swing(game, 1))[0] / might(game.stage, game.hero);
    },
    expect.closeTo(1, 1),
    expect.closeTo(1.5, 1),
  ],
  'oil-lamp': [
    '@..T',
    (game) => {
      const { x, y } = game.hero;
      game.walk('west', 2).stage.place(game.creatures[0], { x, y });
      return conditionsOf(game.wait(2).creatures[0]);
    },
    [],
    ['burning'],
  ],
  'piggy-bank': [
    '@',
    (game) => [missing(game.stage, wound(game).hero, 'health'), supplyOf(game, 'coin')],
    [425, 10],
    [213, 7],
  ],
  quill: ['@....T', (game) => hits(game.cast().wait(seconds(1))).length, 0, 1],
  rocket: ['@TT', (game) => [criticals(swing(game, 2).wait(10)), hits(game, 1).length], [0, 0], [1, 1]],
  spyglass: [
    '@...T',
    (game) => hits(swing(game, 1).wait(seconds(1)))[0] / might(game.stage, game.hero),
    expect.closeTo(1, 1),
    expect.closeTo(1.6, 1),
    'Bow',
  ],
  top: ['T@T', (game) => hits(swing(game, 3).wait(10)).length, 0, 1],
  urchin: ['T...@', (game) => hits(wound(swing(game, 1)).wait(seconds(1))).length, 0, 1],
  veil: ['@', (game) => missing(game.stage, wound(wound(game.wait()).wait(seconds(1))).hero, 'health'), 850, 425],
  'wraith-blade': ['@.T.T', (game) => [hits(swing(game, 1).wait(10)).length, hits(game, 1).length], [0, 0], [1, 1]],
  xylophone: ['@T', (game) => hits(swing(game, 1).wait(seconds(1))).length, 1, 2],
  'yeti-paw': ['@....T', (game) => conditionsOf(game.cast().creatures[0]), [], ['frozen', 'slowed']],
  zigzag: [
    '@T.T',
    (game) => hits(swing(game.walk('west', 4).walk('north', 2).walk('east', 4).walk('south', 2), 1), 1).length,
    0,
    1,
  ],
};

test.each(RELICS.all)('$name: $text', ({ id }) => {
  const name = id.replace('relic-', '');
  const [row, outcomeOf, without, withIt, arms] = TRIALS[name];
  const outcomes = [[], [name]].map((names) => outcomeOf(bout(row, names, { arms, items: { coin: 10 } })));
  expect(outcomes).toEqual([without, withIt]);
});

test('the urchin answers one blow for each attack, so standing still wins no fight', () => {
  const game = bout('T...@', ['urchin']);
  const answers = () => hits(wound(game).wait(seconds(1))).length;
  expect([answers(), swing(game, 1) && answers(), answers()]).toEqual([0, 1, 1]);
});

test('what one relic throws sets off another', () => {
  const game = swing(bout('@..T..T', ['wraith-blade', 'ember']), 1).wait(10);
  expect(game.creatures.map(conditionsOf)).toEqual([['burning'], []]);
});

test('a burning foe that a keg bursts spreads its fire', () => {
  const game = weakened(swing(bout('@T..T', ['ember', 'keg']), 1));
  expect(conditionsOf(swing(game, 1).wait(15).creatures[0])).toEqual(['burning']);
});

test('all relics at once make no endless chain, and survive a reload', () => {
  const names = Object.keys(TRIALS);
  const [game, twin] = [0, 1].map(() => inDelve({ floor: 3, level: 12, letters: lettersOf(names) }).enter('main'));
  for (let blow = 0; blow < 30; blow++) {
    game.attack();
    twin.attack().reload();
  }
  expect(twin.run.hash()).toBe(game.run.hash());
  expect(game.eventsOf('slain').length).toBeGreaterThan(2);
});

test('a relic that does nothing alone is offered only beside one that feeds it', () => {
  const nutcracker = RELICS.get('relic-nutcracker');
  expect(['', 'I'].map((letters) => suits(nutcracker, { letters }))).toEqual([false, true]);
  expect(partnersOf(nutcracker)).toContain(RELICS.get('relic-icicle'));
});
