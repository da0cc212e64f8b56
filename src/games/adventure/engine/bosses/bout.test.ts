import { expect, test } from 'vitest';
import { practice } from '../../../../../test/adventure/bouts.ts';
import { Catalog } from '../../../../core/catalog.ts';
import { grown, inBox } from '../../../../core/grid.ts';
import { stream } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { FORTUNE } from '../../chapters/arenas/spoils.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { afflict } from '../combat/conditions.ts';
import { strike } from '../combat/damage.ts';
import { join } from '../hero/join.ts';
import { travel } from '../hero/travel.ts';
import { some } from '../items/loot.ts';
import { alter } from '../terrain/change.ts';
import { bareArena, middleOf, tilesIn } from './arena.ts';
import { fightOf, reshape, summon, summoned } from './fight.ts';
import { threaten } from './threats.ts';

const toy = {
  ...CONTENT.bosses.get('nomad'),
  id: 'toy',
  name: 'Toy',
  rewards: [some('diamond'), FORTUNE],
  arena: () => bareArena(9, 9),
  begin(fight) {
    summon(fight, 'eye', fight.bout.box).mood = 'asleep';
    reshape(fight, { x: fight.bout.box.x + 8, y: fight.bout.box.y }, 'scenery', 'column');
  },
  advance: () => undefined,
  left: () => 1,
  isWon: (fight) => summoned(fight).length === 0,
  aim: undefined,
};
const quest = { ...CONTENT.quests.get('practice-nomad'), id: 'practice-toy', place: 'practice-toy' };
const content = {
  ...CONTENT,
  bosses: new Catalog('boss', [toy]),
  quests: new Catalog('quest', [...CONTENT.quests.all, quest]),
};

const boutIn = (game) => game.stage.zone.bouts[0];
const kinds = (game) => game.stage.zone.props.map(({ kind }) => kind);
const slay = (game, actor) => strike(game.stage, actor, { kind: 'condition', cause: 'a test', attack: 999 });
const minted = (game, item) => game.eventsOf('ledger').filter((event) => event.item === item).length;
const begun = () => practice('toy', { content }).walk('north', 7).wait();

test('a bout begins only when a hero is well inside, and then bars the door', () => {
  const game = practice('toy', { content }).walk('north', 6).wait();
  expect(game.view().bout.state).toBe('waiting');
  game.walk('north').wait();
  expect(game.view().bout).toMatchObject({ state: 'fighting', name: 'Toy', phase: 0 });
  expect(game.walk('south', 2).ready().send({ type: 'move', direction: 'south' })).toEqual({
    ok: false,
    reason: 'The bars will lift when this is over.',
  });
});

test('a comrade slips through the bars, keeps the bout going, and both are paid', () => {
  const game = begun();
  const comrade = game.as(join(game.stage, { name: 'Late', class: 'scout' }).id);
  comrade.walk('north', 4).wait();
  expect(inBox(boutIn(game).box, comrade.hero.x, comrade.hero.y)).toBe(true);
  slay(game, game.hero);
  expect(boutIn(game.wait(2)).state).toBe('fighting');
  slay(game, game.creature('eye'));
  game.wait(2);
  expect([game.hero.deeds['beat:toy'], comrade.hero.deeds['beat:toy'], minted(game, 'diamond')]).toEqual([1, 1, 2]);
});

test('a death resets the arena, and the tombstone stands outside', () => {
  const before = practice('toy', { content }).stage.zone.scenery;
  const game = begun();
  slay(game, game.hero);
  game.wait(2);
  expect([boutIn(game).state, game.creature('eye'), kinds(game)]).toEqual(['waiting', undefined, ['halo']]);
  expect(game.stage.zone.scenery).toEqual(before);
  const { x, y } = game.hero.tomb;
  expect([inBox(grown(boutIn(game).box, 1), x, y), inBox(grown(boutIn(game).box, 2), x, y)]).toEqual([false, true]);
});

test('a bout that everyone left is reset on their return', () => {
  const game = begun();
  travel(game.stage, game.hero, 'intro');
  game.wait(5);
  travel(game.stage, game.hero, 'practice-toy');
  expect([boutIn(game.wait()).state, kinds(game)]).toEqual(['waiting', ['halo']]);
});

test('each win pays once, and the bell brings a rematch', () => {
  const game = begun();
  slay(game, game.creature('eye'));
  game.wait(2).reload().wait(seconds(5));
  expect([game.run.outcome, minted(game, 'diamond'), kinds(game)]).toEqual(['won', 1, ['halo', 'rematch-bell']]);
  const bell = game.stage.zone.props[1];
  game.stage.place(game.hero, { x: bell.x, y: bell.y + 1 });
  game.walk('north').choose('ring').wait().reload();
  expect(kinds(game)).toEqual(['halo', 'bars']);
  slay(game, game.creature('eye'));
  game.wait(2);
  expect([minted(game, 'diamond'), minted(game, 'aether-gem'), kinds(game)]).toEqual([2, 0, ['halo', 'rematch-bell']]);
});

test('threats overlap, warn for at least 700 ms, and fall after a reload', () => {
  const game = begun().wait(seconds(1));
  const fight = fightOf(game.stage, boutIn(game));
  threaten(fight, [game.hero], { tag: 'a', attack: 2, warning: 1 });
  threaten(fight, tilesIn(boutIn(game).box), { tag: 'b', attack: 3, warning: seconds(2) });
  expect(game.view().warnings.map(({ ticksLeft }) => ticksLeft)).toEqual([21, 60]);
  expect(game.reload().wait(20).eventsOf('hit')).toEqual([]);
  expect(game.wait(40).eventsOf('hit')).toHaveLength(2);
});

test.each(CONTENT.bosses.all)('the $name can be entered from any side, and honours fortune', (boss) => {
  const { rows, width, height } = boss.arena(stream('sides', 'arena'));
  const { x, y } = middleOf({ x: 0, y: 0, width, height });
  const { stage } = practice(boss.id, { seed: 'sides' });
  const { box } = stage.zone.bouts[0];
  const sides = [
    { x, y: 0 },
    { x, y: height - 1 },
    { x: 0, y },
    { x: width - 1, y },
  ];
  expect(rows).toHaveLength(box.height);
  expect(sides.filter((at) => !stage.isPassable({ x: box.x + at.x, y: box.y + at.y }, 'walks'))).toEqual([]);
  const drops = (boss.cast ?? []).flatMap((breed) => CONTENT.breeds.get(breed).drops);
  expect([...boss.rewards, ...drops].filter(({ given }) => given === 'fortune')).toHaveLength(1);
});

test.each([
  ['stops what a boss calls down', 0, 0],
  ['is no help against what lingers', 2, 1],
])('a block %s', (_, lasts, hits) => {
  const game = begun().wait(seconds(1));
  threaten(fightOf(game.stage, boutIn(game)), [game.hero], { tag: 'a', attack: 2, warning: 1, lasts });
  afflict(game.stage, game.hero, 'blocking');
  const taken = game
    .wait(30)
    .eventsOf('hit')
    .filter(({ actor }) => actor === game.hero.id);
  expect(taken).toHaveLength(hits);
});

test('floor that a boss reshapes while it is stained does not keep the stain', () => {
  const game = begun();
  const at = middleOf(boutIn(game).box);
  const floor = game.stage.groundAt(at).id;
  alter(game.stage, at, 'ground', 'pink', 5);
  reshape(fightOf(game.stage, boutIn(game)), at, 'ground', 'embers');
  slay(game.wait(10), game.hero);
  expect(game.wait(2).stage.groundAt(at).id).toBe(floor);
});
