import { expect, test } from 'vitest';
import { begun, boutOf, fightIn, hit } from '../../../../../../test/adventure/lettered.ts';
import { inBox } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { suffers } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { foesIn, scorch } from './crowd.ts';
import { waveAt } from './waves.ts';

const foes = (game) => foesIn(fightIn(game));
const fall = (game) => strike(game.stage, game.hero, { kind: 'condition', cause: 'a test', attack: 999 });

/** Clears waves, each of which comes by itself after the break. */
function cleared(waves) {
  const game = begun('arena');
  const { memory } = fightIn(game).bout;
  while (memory.cleared < waves) for (const foe of foes(game.wait())) game.stage.remove(foe);
  return game;
}

function atTheGong(game) {
  const gong = game.stage.zone.props.find(({ kind }) => kind === 'arena-gong');
  game.stage.place(game.hero, { x: gong.x, y: gong.y + 1 });
  return game.walk('north');
}

test('each wave pays at once, and a fall takes nothing', () => {
  const game = cleared(4);
  const { bag, purse } = structuredClone(game.hero);
  expect([game.held('diamond'), game.held('rainbow-gem')]).toEqual([1, 1]);
  fall(game);
  game.wait(2).reload();
  expect(game.hero).toMatchObject({ bag, purse, fate: { keepsAll: true }, deeds: { 'best:arena': 4 } });
  expect([game.hero.tomb, game.hero.deeds['beat:arena'], fightIn(game).bout.state]).toEqual([
    undefined,
    undefined,
    'waiting',
  ]);
});

test('a hero may leave early with the winnings, and a worse run keeps the record', () => {
  const game = atTheGong(cleared(2)).choose('bow', 'confirm').wait(2);
  const { bout } = fightIn(game);
  expect([inBox(bout.box, game.hero.x, game.hero.y), bout.state, game.held('rainbow-shard')]).toEqual([
    false,
    'waiting',
    1,
  ]);
  game.walk('north', 4).until(() => foes(game).length > 0);
  for (const foe of foes(game)) game.stage.remove(foe);
  expect([game.wait(2).held('void-shard'), game.hero.deeds['best:arena']]).toEqual([2, 2]);
});

test.each([
  ['a bow', (game) => atTheGong(game).choose('bow', 'confirm')],
  ['a fall', fall],
])('after five waves %s ends it as a win', (_how, leave) => {
  const game = cleared(5);
  leave(game);
  expect(game.wait(2).hero.deeds['beat:arena']).toBe(1);
});

test('the gong calls the next wave early, and lacquer turns blows until a called colour strips it', () => {
  const game = atTheGong(cleared(1)).choose('next').wait(seconds(5));
  const foe = foes(game).find((other) => suffers(other, 'lacquered'));
  const { health } = foe;
  expect([boutOf(hit(game, foe)).numbers.wave, foe.health]).toEqual([2, health]);
  scorch(fightIn(game), { tiles: [foe] });
  expect([suffers(foe, 'lacquered'), foe.health < health]).toEqual([false, true]);
});

test('the waves never end, and never get easier or cheaper', () => {
  for (let wave = 1; wave < 200; wave++) {
    const [now, next] = [waveAt(wave), waveAt(wave + 1)];
    expect(next.attack).toBeGreaterThan(now.attack);
    expect(next.foes.length).toBeGreaterThanOrEqual(now.foes.length);
    expect(next.pay.count).toBeGreaterThanOrEqual(now.pay.count);
  }
});
