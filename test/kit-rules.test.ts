// The rules that keep each piece of the kit worth having, and none of them a way round the fight.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadRun } from '../src/apps/library/index.ts';
import { seconds } from '../src/core/time.ts';
import { afflict, suffers } from '../src/games/adventure/engine/combat/conditions.ts';
import { nearestHero } from '../src/games/adventure/engine/bosses/fight.ts';
import { refill } from '../src/games/adventure/engine/hero/vitals.ts';
import { weapon } from '../src/games/adventure/testing/scenario.ts';
import { field, fight, hitsOn } from './adventure/fights.ts';
import { inPlace } from './adventure/staging.ts';

const fixture = (name) => loadRun(readFileSync(new URL(`saves/cases/${name}.glyphsave`, import.meta.url)));

function rivals(row, options) {
  const game = fight(field(row), options);
  game.stage.heroes.forEach((hero, banner) => Object.assign(hero, { banner }));
  return game;
}

test('a blow from under a cloak does double damage, and ends it', () => {
  const game = fight(field('@T'), { worn: ['cloak'] })
    .cast()
    .attack('east');
  expect(suffers(game.hero, 'cloaked')).toBe(false);
  const [ambush, plain] = hitsOn(game.attack('east'), game.creature());
  expect(ambush).toBeCloseTo(2 * plain);
});

test('a boss aims where a cloaked hero vanished', () => {
  const game = fight(field('@'), { worn: ['cloak'] });
  const { x, y } = game.hero;
  game.cast().walk('east', 3);
  expect(nearestHero({ heroes: [game.hero] }, { x: 0, y: 0 })).toMatchObject({ x, y });
});

test('no blow is aimed at a cloaked rival', () => {
  const game = rivals('@@', { worn: ['cloak'] });
  game.hero.facing = 'north';
  game.as(2).cast();
  expect(game.attack().hero.facing).toBe('north');
});

test.each(['bubble', 'bubble-2', 'cloak', 'cloak-2'])(
  'with endless mana, %s is up at most half of the time',
  (spell) => {
    const game = fight(field('@'), { worn: [spell] });
    let up = 0;
    for (let tick = 0; tick < seconds(120); tick++) {
      refill(game.stage, game.hero);
      game.send({ type: 'cast' });
      up += Number(game.wait().hero.conditions.some(({ id }) => id !== 'spent'));
    }
    expect(up / seconds(120)).toBeGreaterThan(0.25);
    expect(up / seconds(120)).toBeLessThanOrEqual(0.5);
  },
);

test('taking a ward off ends it', () => {
  const game = fight(field('@'), { worn: ['bubble'] })
    .cast()
    .do({ type: 'unequip', slot: 'spell' });
  expect(suffers(game.hero, 'shielded')).toBe(false);
});

test('Smash strengthens a shot', () => {
  const game = fight(field('@..T'), { class: 'hunter', worn: [weapon('Bow'), 'smash'], items: { charge: 1 } });
  game.do({ type: 'activate' }).attack('east').wait(20).attack('east').wait(20);
  const [smashed, plain] = hitsOn(game, game.creature());
  expect(smashed).toBeCloseTo(8 * plain, 1);
});

test('with Block, a cast near a rival draws a charge', () => {
  const game = rivals('@..@', { worn: ['block', 'wave'] }).cast();
  expect(game.eventsOf('ledger').filter(({ item }) => item === 'charge')).toHaveLength(1);
});

test('a black hole drags at a rival', () => {
  const game = rivals('@@', { heroes: [{ worn: ['void-shield'] }] });
  game.as(2).attack('west').wait(seconds(1));
  expect(hitsOn(game, game.as(2).hero).length).toBeGreaterThan(0);
});

test.each([
  ['orb', 'silenced'],
  ['eye', 'disarmed'],
])('an %s that is %s makes no attack until that wears off', (foe, condition) => {
  const game = fight(field('@x'), { foe });
  afflict(game.stage, game.creature(), condition);
  expect(hitsOn(game.wait(seconds(2.5)))).toEqual([]);
  expect(hitsOn(game.wait(seconds(10))).length).toBeGreaterThan(0);
});

test('lava burns a hero who walks into it, and bears one who cannot burn', () => {
  const bare = fight('@Ж.');
  bare.hero.facing = 'east';
  bare.send({ type: 'move', direction: 'east' });
  expect([bare.hero.x, suffers(bare.hero, 'burning')]).toEqual([0, true]);
  const proof = fight('@Ж.', { worn: ['fire-shield'] }).walk('east', 2);
  expect([proof.hero.x, hitsOn(proof.wait(seconds(2)))]).toEqual([2, []]);
});

test.each(['aether', 'rainbow', 'void'])('the %s has trees for an axe', (place) => {
  const { stage } = inPlace(place);
  const standing = new Set(
    Array.from(
      stage.zone.scenery,
      (_, tile) => stage.sceneryAt({ x: tile % stage.zone.width, y: Math.floor(tile / stage.zone.width) }).id,
    ),
  );
  expect(stage.content.harvests.all.filter(({ id, tool }) => tool === 'axe' && standing.has(id))).not.toEqual([]);
});

test('a foe that is shot from across water gets out of the line of fire', () => {
  const game = fight(['..~~~....', '.@~~~x...', '..~~~....'].join('\n'), {
    class: 'hunter',
    worn: [weapon('Bow', { damage: 0.1 })],
    foe: 'prism',
  });
  const { x, y } = game.creature();
  game.attack('east').wait(seconds(2));
  expect(game.creature()).not.toMatchObject({ x, y });
});

test('the loot of a flyer that falls over an islet lands where its killer stands', () => {
  const game = fight(['ЦЦЦЦЦ', '@ЦЦxЦ', 'ЦЦЦЦЦ'].join('\n'), {
    class: 'hunter',
    worn: [weapon('Bow', { damage: 99 })],
    foe: 'fly',
  });
  game.creature().lodged = ['arrow'];
  afflict(game.stage, game.creature(), 'stunned');
  game.attack('east').wait(seconds(2));
  expect([game.creature(), game.stage.zone.drops.filter(({ x }) => x > 0)]).toEqual([undefined, []]);
});

test('flasks pause between sips', () => {
  const game = fight(field('@'), { level: 10, items: { 'health-flask': 1 } });
  const sips = () => game.eventsOf('cue').filter(({ cue }) => cue === 'heal').length;
  for (let tick = 0; tick < seconds(19); tick++) game.wait().hero.health = 100;
  expect(sips()).toBe(2);
});

test('a hurt pet that is taken off and put on is as hurt as it was', () => {
  const run = fixture('hurt-pet');
  const petHealth = () =>
    run.glance().actors.find(({ side, id }) => side === 'heroes' && id !== run.glance().hero.id).health;
  run.tick();
  const [before, { item }] = [petHealth(), run.glance().hero.worn.passive];
  run.send({ type: 'unequip', slot: 'passive' });
  run.tick(10);
  run.send({ type: 'use', index: run.glance().hero.bag.findIndex((stack) => stack.item === item) });
  run.tick(2);
  expect(before).toBeLessThan(0.2);
  expect(petHealth()).toBeCloseTo(before, 1);
});

test('a hero who falls with the boss is paid its experience', () => {
  const run = fixture('falls-with-the-boss');
  const paid = run
    .tick(seconds(4))
    .filter(({ type, item, cause }) => type === 'ledger' && item === 'xp' && cause.startsWith('boss'));
  expect([run.glance().hero.fate !== undefined, paid.length]).toEqual([true, 1]);
});
