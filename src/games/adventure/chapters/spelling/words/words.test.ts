import { expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn } from '../../../../../../test/adventure/fights.ts';
import { seconds } from '../../../../../core/time.ts';
import { afflict } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { launch } from '../../../engine/combat/effects.ts';
import { missing } from '../../../engine/hero/vitals.ts';
import { weapon } from '../../../testing/scenario.ts';
import { EMBLEMS } from '../art/emblems.ts';
import { WORD_SOUNDS } from '../art/sounds.ts';
import { powersOf, spelling } from '../chapter.ts';
import { RELICS } from '../relics/relics.ts';
import { CONTENT } from '../../whole.ts';
import { WORDS } from './words.ts';

/** A row in a room whose doors have shut, with one word awake or none, and no letter's own power. */
function bout(row, word, heroClass = 'scout') {
  const isOther = (power) => RELICS.all.includes(power) || (WORDS.all.includes(power) && power.id !== word);
  const influencesOf = (letters) => powersOf(letters).filter((power) => !isOther(power));
  const game = fight(field(row), {
    content: { ...CONTENT, spelling: { ...spelling, influencesOf } },
    class: heroClass,
    level: 5,
    worn: [weapon('Sword', { damage: 2 }), 'beam'],
    letters: word,
  });
  const { width, height, rooms } = game.stage.zone;
  rooms.push({ box: { x: 0, y: 0, width, height }, shutAt: 0 });
  for (const creature of game.creatures) if (creature.breed === 'post') creature.mood = 'angry';
  return game;
}

function swing(game, times = 1, direction = 'east') {
  for (let blow = 0; blow < times; blow++) game.attack(direction);
  return game;
}

/** A blow between two ticks, whose events are kept like any others. */
function smitten(game, target, blow) {
  game.world.emit = (event) => game.events.push(event);
  strike(game.stage, target, { cause: 'a test', ...blow });
  return game;
}

const wound = (game, attack = 5) => smitten(game, game.hero, { kind: 'melee', attack, attacker: game.creatures[0] });

function weakened(game, nth = 0, health = 1) {
  game.creatures[nth].health = health;
  return game;
}

function moved(game, east, south = 0) {
  game.stage.place(game.creatures[0], { x: game.hero.x + east, y: game.hero.y + south });
  return game;
}

const dodge = (game, direction = 'north') => game.do({ type: 'dodge', direction });
const windsUp = (game) => game.until(() => game.creature('eye').intent);
/** The Knight turns a blow aside. */
const parry = (game) => wound(game.do({ type: 'dodge' }));
const hits = (game, nth = 0) => hitsOn(game, game.creatures.at(nth)).length;
const states = (game, nth = 0) => conditionsOf(game.creatures.at(nth));
const criticals = (game) => game.eventsOf('hit').filter(({ critical }) => critical).length;
const gap = (game) => game.creatures[0].x - game.hero.x;
const lost = (game) => missing(game.stage, game.hero, 'health');
const later = (game, time = 0.5) => game.wait(seconds(time));

/** For each word: a row, what is done there, and what comes of it without the word and with it. */
const TRIALS = {
  AXE: ['@..T', (game) => hits(later(swing(game, 3))), 0, 1],
  BAT: [
    '@......T',
    (game) => {
      launch(game.stage, game.creatures[0], 'arrow', { x: game.hero.x + 3, attack: 3, range: 9, direction: 'west' });
      return [hitsOn(later(swing(game), 1)).length, hits(game)];
    },
    [1, 0],
    [0, 1],
  ],
  BOW: ['@...T', (game) => hits(later(swing(later(swing(game, 3), 1.5)))), 0, 2],
  CUP: [
    'TT@T',
    (game) => {
      later(wound(game), 4);
      for (const foe of [...game.creatures]) smitten(game, foe, { kind: 'spell', attacker: game.hero, attack: 999 });
      return game.eventsOf('healed').filter(({ pool }) => pool === 'health').length;
    },
    0,
    1,
  ],
  FOG: ['@.T', (game) => [states(wound(game).wait(2)), conditionsOf(game.hero)], [[], []], [['slowed'], ['slinking']]],
  FOX: ['@..T', (game) => criticals(swing(dodge(game, 'east'), 2)), 0, 1],
  GUM: ['@T', (game) => states(wound(game).wait(2)), [], ['stunned']],
  HEX: ['x@', (game) => hits(later(windsUp(weakened(game, 0, 10_000).cast('east')), 0.6)) > 0, false, true],
  ICE: ['@T.T', (game) => states(later(parry(game)), 1), [], ['frozen'], 'knight'],
  JAB: ['@.T', (game) => hits(later(swing(later(swing(game.walk('east')), 1)))), 2, 3],
  JET: ['T..@', (game) => hits(later(dodge(game, 'east'))), 0, 1],
  JOY: ['@T', (game) => lost(later(wound(game), 1)) > lost(parry(game)), false, true, 'knight'],
  KEY: [
    '@T',
    (game) => {
      game.creatures[0].restsUntil = seconds(1);
      return (
        criticals(swing(game, 2)) + Number(hitsOn(game, game.creatures[0])[1] > hitsOn(game, game.creatures[0])[0])
      );
    },
    0,
    2,
  ],
  MUD: ['@..T', (game) => states(moved(game.walk('west', 2), 1).wait(2)), [], ['slowed']],
  OWL: [
    'x@',
    (game) => {
      game.hero.facing = 'east';
      return states(windsUp(weakened(game, 0, 10_000)).wait(3));
    },
    [],
    ['stunned'],
  ],
  PIN: ['@TT', (game) => states(swing(game).wait(2)), [], ['stunned']],
  RAM: ['@...T', (game) => [gap(swing(game.walk('east', 3))), criticals(game)], [1, 0], [4, 1]],
  SAW: ['@T', (game) => hits(later(swing(game, 4), 3)), 4, 7],
  SKY: ['T..@', (game) => [states(game.cast('east')), hits(later(game, 1))], [[], 0], [['stunned'], 1]],
  SUN: ['T...@', (game) => [hits(later(game, 4.5)), states(later(game, 1))], [0, []], [0, ['burning']]],
  VEX: ['@xT', (game) => hits(later(swing(windsUp(weakened(game, 0, 10_000)))), 1), 0, 1],
  WEB: ['@T', (game) => states(later(dodge(game))), [], ['slowed']],
  ZAP: ['@...T', (game) => [hits(later(game)), states(moved(game, 2).wait(3))], [0, []], [0, ['stunned']]],
  DUEL: [
    '@T',
    (game) => [conditionsOf(parry(game).hero).includes('winded'), hits(later(game))],
    [true, 0],
    [false, 3],
    'knight',
  ],
  ECHO: ['T.....@', (game) => hits(later(game.cast('east'))) > 0, false, true],
  FIRE: ['T@', (game) => states(later(game.cast('east'))), [], ['burning']],
  IRON: [
    '@T',
    (game) => [lost(wound(later(game, 1.2), 8)) < 500, states(game.wait(2))],
    [false, []],
    [true, ['stunned']],
  ],
  JINX: ['@T...T', (game) => states(later(parry(game), 1), 1), [], ['disarmed'], 'knight'],
  MINE: ['@.......T', (game) => [hits(game.walk('east', 5)), hits(later(moved(game, -2)))], [0, 0], [0, 1]],
  QUIZ: ['@TT', (game) => states(swing(game, 4).wait(2), 1).length, 0, 1],
  REAP: ['@T', (game) => later(swing(weakened(game, 0, 3400))).creatures.length, 1, 0],
  SNOW: ['@..T', (game) => states(later(game, 3.2)).sort(), [], ['frozen', 'slowed']],
  STAR: ['T.@....T', (game) => [hits(later(game, 1)), hits(game, 1)], [0, 0], [0, 1]],
  TIDE: ['@.T', (game) => hits(later(game, 1)), 0, 2],
  VINE: ['@....T', (game) => gap(swing(game)), 5, 1],
  WASP: [
    '@T',
    (game) => {
      afflict(game.stage, game.hero, 'ambush');
      return hits(later(swing(game), 1));
    },
    1,
    3,
  ],
  WIND: ['@T', (game) => gap(game.do({ type: 'dodge' })), 1, 3, 'knight'],
  WOLF: ['@T...T', (game) => hits(later(swing(weakened(game)), 3)) > 1, false, true],
  BLAZE: ['@....T', (game) => states(later(swing(moved(game, 5, 1), 3))), [], ['burning']],
  FROST: ['@T..T', (game) => states(later(swing(weakened(game)))), [], ['frozen']],
  GHOST: [
    '@T',
    (game) => [!wound(game, 999).hero.fate, !wound(later(game, 2), 999).hero.fate],
    [false, false],
    [true, false],
  ],
  QUAKE: ['@T..T', (game) => states(later(swing(game, 5)), 1), [], ['stunned']],
  STORM: ['@TTTT', (game) => later(game.walk('north', 2).walk('east', 2), 1).eventsOf('hit').length, 0, 3],
  SWARM: ['@T...T', (game) => hits(later(swing(weakened(game)), 2)), 0, 4],
  THORN: ['@.T', (game) => hits(later(wound(game), 2.5)), 0, 3],
  DRAGON: ['T..@', (game) => states(later(game.cast('east'), 2)), [], ['burning']],
  PLAGUE: ['@T.T.T', (game) => states(later(swing(game), 2.5), 2), [], ['plagued']],
  VORTEX: ['@....T', (game) => gap(later(game.do({ type: 'dodge' }), 2)), 5, 1, 'knight'],
  WIZARD: [
    'T..@',
    (game) => [missing(game.stage, game.cast('east').hero, 'mana') > 0, hits(later(game)) > 0],
    [true, false],
    [false, true],
  ],
};

test.each(WORDS.all)('$id: $text', ({ id }) => {
  const [row, outcomeOf, without, withIt, heroClass] = TRIALS[id];
  const games = ['', id].map((word) => bout(row, word, heroClass));
  expect(games.map(outcomeOf)).toEqual([without, withIt]);
  expect(games.map((game) => game.eventsOf('word')[0]?.word)).toEqual([undefined, id]);
});

test('the dictionary has over 40 words of three to six different letters, and uses every letter', () => {
  expect(WORDS.ids.length).toBeGreaterThan(40);
  expect(WORDS.ids.filter((word) => !/^[A-Z]{3,6}$/.test(word) || new Set(word).size < word.length)).toEqual([]);
  expect(new Set(WORDS.ids.join('')).size).toBe(26);
});

test('each word has an emblem and a sound of its own', () => {
  for (const table of [EMBLEMS, WORD_SOUNDS])
    expect(new Set(WORDS.ids.map((word) => JSON.stringify(table[word] ?? table.AXE))).size).toBe(WORDS.ids.length);
});

test('a wolf outlives a reload', () => {
  const [game, twin] = [0, 1].map(() => fight(field('@T...T'), { letters: 'WOLF', worn: [weapon('Sword')] }));
  later(swing(game), 3);
  later(swing(twin).wait(5).reload(), 3 - 5 / 30);
  expect(twin.run.hash()).toBe(game.run.hash());
});
