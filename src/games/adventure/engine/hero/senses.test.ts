import { expect, test } from 'vitest';
import { seconds } from '../../../../core/time.ts';
import { scenario } from '../../testing/scenario.ts';
import { house } from '../maps/stamp.ts';
import { DAY_TICKS } from '../world/daylight.ts';
import { REMEMBERED, UNKNOWN, VISIBLE, sightAt } from './senses.ts';

const sight = (game, x, y = 0) => sightAt(game.view().around, { x, y });
const seen = (game) => game.view().actors.flatMap(({ role, kind }) => (role === 'hero' ? [] : kind));
const open = (tiles) => '.'.repeat(tiles);

test('a wall hides what moves and what lies behind it, and a tree does not', () => {
  const game = scenario('e$..#@♣...p');
  expect(seen(game)).toEqual(['prism']);
  expect(game.view().drops).toEqual([]);
});

test('ground once seen is remembered, also after a reload, but what moves on it is not', () => {
  const game = scenario(`e....@${open(40)}`, { night: true });
  expect([seen(game), sight(game, 0), sight(game, 27)]).toEqual([['eye'], VISIBLE, UNKNOWN]);
  game.walk('east', 17).reload();
  expect([seen(game), sight(game, 0), sight(game, 27)]).toEqual([[], REMEMBERED, VISIBLE]);
});

test('night shortens sight to no less than nine tiles, and a fire lights its own ground', () => {
  const far = `@${open(18)}e`;
  expect(seen(scenario(far))).toEqual(['eye']);
  expect(seen(scenario(far, { night: true }))).toEqual([]);
  expect(seen(scenario(`@${open(8)}e`, { night: true }))).toEqual(['eye']);
  expect(seen(scenario(`${far}☼`, { night: true }))).toEqual(['eye']);
});

test('a day lasts eight minutes, and passes through dusk, night and dawn', () => {
  const game = scenario('@', { place: { sky: 'turning' } });
  const hours = Array.from({ length: 49 }, () => [game.run.glance().hour, game.wait(seconds(10))][0]);
  expect(hours.filter((hour, at) => hour !== hours[at - 1])).toEqual(['day', 'dusk', 'night', 'dawn', 'day']);
  expect(DAY_TICKS).toBe(seconds(480));
});

test('a roof hides a house until the hero walks in', () => {
  const hut = house('Hut', '#####\n#N-C#\n#---#\n##D##', {
    N: { creature: 'guide' },
    C: { prop: { kind: 'chest', holds: 'chest' } },
  });
  const game = scenario('.....\n.....\n.....\n..1..\n..@..', { key: { 1: { house: hut } } });
  const indoors = () => [sight(game, 2, 1), seen(game), game.view().props.some(({ kind }) => kind === 'chest')];
  expect(indoors()).toEqual([UNKNOWN, [], false]);
  game.walk('north', 2);
  expect(indoors()).toEqual([VISIBLE, ['guide'], true]);
  expect(game.view().region).toBe('Hut');
});

test('two worlds that differ only in what is hidden, and in their seeds, give the same view', () => {
  const view = (seed, behindWall, beyondSight, holds) =>
    scenario(`${behindWall}....#@C${open(20)}${beyondSight}`, {
      seed,
      night: true,
      key: { C: { prop: { kind: 'chest', holds } } },
    })
      .wait(seconds(1))
      .view();
  expect(view('one secret', 'e$', '~C#p', 'chest')).toEqual(view('another', '$$', '♣...', 'hoard'));
});

test('every tile of a house is seen from every other', () => {
  const plan = house('Hall', '#########\n#╬╬###╬╬#\n#-------#\n####D####');
  const game = scenario('.........\n.........\n.........\n....A....\n....@....', { key: { A: { house: plan } } });
  game.walk('north', 3);
  for (const direction of ['west', 'west', 'west', 'east', 'east', 'east', 'east', 'east', 'east']) {
    const { around } = game.walk(direction).run.glance();
    const hidden = Array.from({ length: 36 }, (_, tile) => sightAt(around, { x: tile % 9, y: Math.floor(tile / 9) }));
    expect(hidden.filter((sight) => sight !== VISIBLE)).toEqual([]);
  }
});
