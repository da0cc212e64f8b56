import { expect, test } from 'vitest';
import { gathering } from '../../testing/gathering.ts';
import { scenario, weapon } from '../../testing/scenario.ts';
import { timesDone } from '../quests/deeds.ts';
import { beginTalk } from './talk.ts';

const meet = (villager, options = {}) =>
  scenario('.@N', { ...options, key: { N: { creature: villager } } }).walk('east');
const face = (kind, holds, options = {}) =>
  scenario('.@N', { ...options, key: { N: { prop: { kind, holds } } } }).walk('east');
const rowsOf = (game) =>
  game.view().dialog.options.map(({ label, disabled }) => (disabled ? `${label} (${disabled})` : label));

test('an oracle asks before it takes an answer, and no changes nothing', () => {
  const game = face('oracle', 'oracle-which').choose('Bread');
  expect(game.view().dialog.lines).toEqual(['Bread?', 'An oracle takes only one answer, and the ending remembers it.']);
  expect(rowsOf(game)).toEqual(['No, go back', 'Yes, I am sure', 'Leave']);
  expect(game.send({ type: 'choose', option: 'bread' }).ok).toBe(false);
  expect(rowsOf(game.choose('No, go back'))).toEqual(['Home', 'Bread', 'Tomorrow', 'Leave']);
  expect(game.send({ type: 'choose', option: 'confirm' }).ok).toBe(false);
  expect(game.held('aether-gem')).toBe(0);

  game.choose('Home').reload().choose('Yes, I am sure');
  const answers = ['home', 'bread'].map((id) => timesDone(game.hero, `choose:oracle-which:${id}`));
  expect([game.held('aether-gem'), answers]).toEqual([1, [1, 0]]);
});

test('a question that was walked away from is forgotten', () => {
  const game = face('oracle', 'oracle-which').choose('Bread', 'Leave').interact();
  expect(rowsOf(game)).toEqual(['Home', 'Bread', 'Tomorrow', 'Leave']);
});

test('a sale is bought back as it was, for what the shop paid', () => {
  const sword = { ...weapon('Sword'), item: 'iron-weapon', trait: undefined, wear: 7 };
  const game = meet('smith', { bag: [sword], items: { iron: 3 } }).choose('sell');
  const before = structuredClone(game.hero.bag);
  game
    .choose(/Sell .*Sword/, 'Sell Iron x3', 'Leave')
    .reload()
    .interact();
  expect([game.held('coin'), game.hero.bag]).toEqual([54, []]);

  game.choose('sell', 'Buy something back');
  expect(game.view().dialog.options.flatMap(({ price = [] }) => price.map(({ count }) => count))).toEqual([24, 30]);
  game.choose('Buy back Iron x3', /Buy back .*Sword/);
  expect([game.held('coin'), game.hero.bag, game.hero.sold]).toEqual([0, before, []]);
});

test('a shop sells back only what was sold to it', () => {
  const key = { S: { creature: 'smith' }, F: { creature: 'fisher' } };
  const game = scenario('F@S', { items: { iron: 1 }, key })
    .walk('east')
    .choose('sell', 'Sell Iron', 'Leave');
  expect(rowsOf(game.walk('west').choose('sell'))).toContain('Buy something back (You have sold nothing here.)');
});

test('no row moves when things are sold', () => {
  const game = meet('smith', { items: { iron: 2, gold: 3, crystal: 1 } }).choose('sell');
  const wares = () => rowsOf(game).slice(2, -1);
  expect(wares()).toEqual(['Sell Iron', 'Sell Iron x2', 'Sell Gold', 'Sell Gold x3', 'Sell Crystal']);
  game.choose('Sell Gold x3');
  expect(wares()).toEqual(['Sell Iron', 'Sell Iron x2', 'Sell Gold (Sold.)', 'Sell Gold x3 (Sold.)', 'Sell Crystal']);
  game.choose('Sell Iron').reload();
  expect(wares()).toEqual([
    'Sell Iron',
    'Sell Iron x2 (Sold.)',
    'Sell Gold (Sold.)',
    'Sell Gold x3 (Sold.)',
    'Sell Crystal',
  ]);
  expect(rowsOf(game.choose('Something else', 'sell')).slice(2, -1)).toEqual(['Sell Iron', 'Sell Crystal']);
});

test('pressing one row twice stores one of two like things', () => {
  const game = face('home-chest', 'home-chest', { bag: [weapon('Bow'), weapon('Bow'), weapon('Bow')] }).choose('store');
  const press = () => game.send(game.view().dialog.options[2].command);
  expect([press(), press(), game.hero.stash.length]).toEqual([{ ok: true }, { ok: false, reason: 'Stored.' }, 1]);
});

test('a parcel is discarded only after a yes', () => {
  const { match, enter, play } = gathering('city');
  const ash = enter('Ash');
  const stage = match.world.stageOf(ash.hero);
  ash.parcels.push({ item: 'iron', count: 2 }, { item: 'gold', count: 1 });
  const clerk = stage.zone.props.find(({ kind }) => kind === 'postbox');
  stage.place(ash.hero, { x: clerk.x, y: clerk.y + 1 });
  beginTalk(stage, ash.hero, clerk);
  for (const option of ['discard', 'discard-0-iron']) play(ash, { type: 'choose', option });
  expect(ash.parcels).toHaveLength(2);
  play(ash, { type: 'choose', option: 'confirm' });
  expect(ash.parcels).toEqual([{ item: 'gold', count: 1 }]);
});
