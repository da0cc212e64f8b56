import { expect, test } from 'vitest';
import { inDelve, pastTheBoss } from '../../../../../test/adventure/delve-staging.ts';
import { seconds } from '../../../../core/time.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { shed } from '../../engine/items/ledger.ts';
import { BARROW } from '../dungeons/themes.ts';
import { MODIFIERS } from './modifiers.ts';
import { relicsOf } from '../spelling/relics/relics.ts';

function wound(game) {
  game.hero.safeUntil = 0;
  strike(game.stage, game.hero, { kind: 'melee', cause: 'a test', attack: 2 });
  return game;
}

function against(game, ...creatures) {
  game.room('main').creatures = creatures;
  game.enter('main').hero.safeUntil = seconds(60);
  return game;
}

function kill(game, foes = game.foes) {
  for (const foe of foes) strike(game.stage, foe, { kind: 'spell', attacker: game.hero, cause: 'a test', attack: 999 });
  return game.wait();
}

const fights = (game) => game.stage.zone.rooms.filter(({ kind }) => kind === 'main');
const hounds = (count) => Array(count).fill('hound');
const isDeep = (id) => BARROW.denizens.find(({ breed }) => breed === id).rank > 1;

/** What to measure, and its value without the modifier and with it. */
const TRIALS = {
  gilded: [(options) => against(inDelve(options), ...hounds(3)).foes.filter(({ elite }) => elite).length, 0, 1],
  butterfingers: [(options) => wound(inDelve({ ...options, items: { coin: 50 } })).held('coin'), 50, 45],
  'cold-halos': [(options) => inDelve(options).props('halo').length, 1, 0],
  flyblown: [(options) => kill(against(inDelve(options), ...hounds(4))).foes.map(({ breed }) => breed), [], ['fly']],
  'slim-pickings': [
    (options) => [inDelve(options).props('reward').length, inDelve(options).room('main').items.length],
    [8, 2],
    [5, 1],
  ],
  'tongue-tied': [(options) => wound(inDelve(options)).send({ type: 'cast' }).ok, true, false],
  'second-wave': [
    (options) => {
      const game = kill(against(inDelve(options), ...hounds(4)).reload());
      return [game.foes.length, game.room().isCompleted, kill(game).room().isCompleted];
    },
    [0, true, true],
    [2, false, true],
  ],
  heartless: [
    (options) => {
      const game = inDelve(options);
      shed(game.stage, game.hero, 'heart', 'a test');
      return game.wait(seconds(1)).held('coin');
    },
    0,
    1,
  ],
  'short-fuse': [
    (options) => {
      const game = against(inDelve(options), 'cube');
      return [11, 2].map((time) => suffers(game.wait(seconds(time)).foes[0], 'rushing'));
    },
    [false, false],
    [false, true],
  ],
  upwelling: [(options) => fights(inDelve(options)).some(({ creatures }) => creatures.some(isDeep)), false, true],
  'deep-cuts': [
    (options) => {
      const game = wound(inDelve(options)).enter('boss');
      game.walk(game.hero.facing, 2).until(() => game.view().bout?.state === 'fighting');
      return wound(game).view().hero.stats.maxHealth;
    },
    22,
    21,
  ],
  forgetful: [
    (options) => {
      const game = pastTheBoss({ ...options, letters: 'AC' });
      return relicsOf(game.talkTo('stairs').choose('go-down').wait(5).hero).length;
    },
    2,
    1,
  ],
};

test.each(MODIFIERS.ids)('%s changes its rule', (id) => {
  const [measure, plain, modified] = TRIALS[id];
  expect([measure({}), measure({ loadout: { modifiers: [id] } })]).toEqual([plain, modified]);
});

test('modifiers stack, in their rules and in the score', () => {
  const options = { difficulty: 'hard', loadout: { modifiers: ['gilded', 'cold-halos'] }, letters: 'M' };
  const game = against(inDelve(options), 'hound');
  expect([game.foes[0].elite, game.props('halo')]).toEqual([true, []]);
  expect(game.view().delve.score).toMatchObject({ bonus: 35, total: Math.round(100 * 1.5 * 1.35) });
});
