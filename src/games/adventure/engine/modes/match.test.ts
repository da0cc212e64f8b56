import { expect, test } from 'vitest';
import { gathering } from '../../testing/gathering.ts';
import { held } from '../items/ledger.ts';
import { viewOf } from './match-view.ts';
import { located, witnessed } from './witness.ts';

test('what a hero puts down is stored with it, until another picks it up', () => {
  const { match, enter, play, wait } = gathering('city');
  const ash = enter('Ash');
  play(ash, { type: 'drop', index: 0 });
  expect(match.characterOf(ash).parcels).toEqual([{ item: 'apple', count: 3 }]);
  const wren = enter('Wren');
  const stage = match.world.stageOf(wren.hero);
  stage.place(wren.hero, stage.zone.drops[0]);
  wait(30);
  expect([match.characterOf(ash).parcels, held(wren.hero, 'apple')]).toEqual([[], 6]);
});

test('a hero who leaves takes what it put down', () => {
  const { match, enter, play } = gathering('city');
  const [ash, wren] = [enter('Ash'), enter('Wren')];
  play(ash, { type: 'drop', index: 0 });
  match.leave(ash);
  expect([match.characterOf(ash).parcels.length, viewOf(match, wren).drops]).toEqual([1, []]);
});

test('mail that does not fit waits at the post office', () => {
  const { match, enter } = gathering('city');
  const mail = [
    { item: 'coin', count: 7 },
    { item: 'apple', count: 9999 },
  ];
  const ash = enter('Ash', { mail });
  expect([held(ash.hero, 'coin'), match.characterOf(ash).parcels]).toEqual([27, [mail[1]]]);
});

test('a prize is given once, and never to a bot', () => {
  const { match, enter } = gathering('city');
  const [ash, bot] = [enter('Ash'), enter('Bot', { kind: 'bot' })];
  for (const seat of [ash, ash, bot]) match.award(seat, [{ item: 'coin', count: 5 }]);
  expect(match.awards.map(({ key }) => key)).toEqual(['Ash']);
});

test('there is no fighting in the City, and nonsense is refused', () => {
  const { match, enter } = gathering('city');
  const ash = enter('Ash');
  for (const command of [{ type: 'attack' }, { type: 'win' }, { type: 'build' }, null, 7])
    expect(match.send(ash, command).ok).toBe(false);
});

test('a hero learns nothing of one who is out of sight, and its map holds only what it has seen', () => {
  const { match, enter, play } = gathering('city');
  const [ash, wren] = [enter('Ash'), enter('Wren')];
  const stage = match.world.stageOf(ash.hero);
  stage.place(wren.hero, { x: 4, y: 4 });
  match.advance();
  play(wren, { type: 'drop', index: 0 });
  expect(
    witnessed(
      stage,
      ash.hero,
      match.advance().map((event) => located(match.world, event)),
    ),
  ).toEqual([]);
  ash.hero.hasMapOpen = true;
  const { actors, drops, map } = viewOf(match, ash);
  expect([actors.some(({ id }) => id === wren.hero.id), drops]).toEqual([false, []]);
  expect([map.ground[stage.tileOf(wren.hero)], map.ground[stage.tileOf(ash.hero)] > 0]).toEqual([0, true]);
});

test('only the one who is hit learns by whom', () => {
  const { match, enter } = gathering('city');
  const heroes = [enter('Ash').hero, enter('Wren').hero];
  const stage = match.world.stageOf(heroes[0]);
  const { id, x, y } = heroes[0];
  const hit = { type: 'hit', zone: stage.zone.id, actor: id, x, y, damage: 3, critical: false, cause: 'Moss' };
  expect(heroes.map((hero) => witnessed(stage, hero, [located(match.world, hit)]).map(({ event }) => event))).toEqual([
    [hit],
    [{ ...hit, cause: undefined }],
  ]);
});
