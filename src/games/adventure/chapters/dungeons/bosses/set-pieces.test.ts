import { describe, expect, test } from 'vitest';
import { playOn, practice } from '../../../../../../test/adventure/bouts.ts';
import { DIRECTIONS, OPPOSITE, ahead, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { fightOf } from '../../../engine/bosses/fight.ts';
import { suffers } from '../../../engine/combat/conditions.ts';
import { strike } from '../../../engine/combat/damage.ts';
import { bestow } from '../../../engine/items/gear.ts';
import { briarsOf, raiseStorm } from './labyrinth-fires.ts';
import { HINT_AFTER } from './puzzles.ts';

const begun = (boss, options) => practice(boss, options).walk('north', 7).wait();
const boutIn = (game) => game.stage.zone.bouts[0];
const propOf = (game, kind) => game.stage.zone.props.find((prop) => prop.kind === kind);
const hit = (game, target, attack = 3) =>
  strike(game.stage, target, { kind: 'melee', attacker: game.hero, cause: 'a test', attack });

function walkInto(game, at) {
  const side = DIRECTIONS.find((way) => game.stage.isFree(ahead(at, way), 'walks'));
  game.stage.place(game.hero, ahead(at, side));
  return game.ready().send({ type: 'move', direction: OPPOSITE[side] });
}

describe.each([
  ['lever-puzzle', 'lock-lever'],
  ['pushing-puzzle', 'type-block'],
])('%s', (boss, piece) => {
  test('the hourglass undoes a round, or shows the hero out', () => {
    const game = begun(boss);
    const before = structuredClone(game.view().bout.points);
    walkInto(game, propOf(game, piece));
    expect(game.wait(seconds(1)).view().bout.points).not.toEqual(before);
    walkInto(game, propOf(game, 'hourglass'));
    expect(game.choose('turn').view().bout.points).toEqual(before);
    walkInto(game, propOf(game, 'hourglass'));
    game.choose('give-up', 'confirm').wait(2);
    expect([boutIn(game).state, propOf(game, 'bars')]).toEqual(['waiting', undefined]);
  });

  test('after a while the pointer alone solves a round', () => {
    const game = begun(boss);
    expect(game.view().goal.target).toBeUndefined();
    game.wait(HINT_AFTER);
    for (let moves = 0; moves < 10 && game.view().goal.target; moves++) {
      const { target } = game.view().goal;
      if (game.stage.isFree(target, 'walks')) {
        game.stage.place(game.hero, target);
        game.walk(toward(target, game.view().goal.target));
      } else walkInto(game, target);
      game.wait(seconds(1));
    }
    expect(game.wait(seconds(1)).view().bout.phase).toBe(1);
  });
});

describe('the Serpent', () => {
  const part = (game, guise) => game.creatures.find((creature) => creature.guise === guise);

  test('is hurt only at its tail, and gets shorter', () => {
    const game = begun('serpent');
    game.until(() => part(game, 'tail'));
    expect(game.creatures.filter(({ breed }) => breed === 'serpent')).toHaveLength(15);
    expect(['head', 'coil', 'tail'].map((guise) => hit(game, part(game, guise), 200))).toEqual([false, false, true]);
    expect(game.wait().creatures.filter(({ breed }) => breed === 'serpent').length).toBeLessThan(14);
  });

  test('is wounded as a whole, so a bonus for a first blow comes only once', () => {
    const game = begun('serpent');
    game.until(() => part(game, 'tail'));
    for (let blow = 0; blow < 2; blow++) hit(game, part(game, 'tail'), 20);
    expect(
      game
        .wait()
        .eventsOf('hit')
        .map(({ damage }) => damage)
        .slice(-2),
    ).toEqual([30, 20]);
  });

  test('can be saved once an apple has healed it', () => {
    let lowest = 1;
    const hasEaten = (game) => {
      const left = game.view().bout?.left ?? 1;
      lowest = Math.min(lowest, left);
      return left > lowest && left < 1;
    };
    const game = playOn(practice('serpent', { class: 'scout', seed: 'dying' }), { isDone: hasEaten }).wait();
    expect(hasEaten(game)).toBe(true);
    const hash = game.run.hash();
    expect(game.reload().run.hash()).toBe(hash);
  });

  test('is dazed by a lunge that misses, and never by one that bites', () => {
    const isDazed = (game) => part(game, 'dazed') !== undefined;
    const still = playOn(begun('serpent'), { bot: { act: () => undefined }, isDone: isDazed });
    expect([isDazed(still), still.hero.fate.cause]).toEqual([false, 'the Serpent']);
    const nimble = playOn(begun('serpent'), { isDone: isDazed });
    expect(hit(nimble, part(nimble, 'dazed'))).toBe(true);
  });
});

describe('the Thief', () => {
  test('takes a shield, and a blow wins it back, in place of any other', () => {
    const game = begun('thief');
    expect([game.hero.worn.shield, game.hero.stolen[0].item]).toEqual([undefined, 'gold-shield']);
    bestow(game.stage, game.hero, 'wood-shield', 1, 'a test');
    hit(game.reload(), game.creature('thief'));
    game.wait();
    expect([game.hero.worn.shield.item, game.held('wood-shield'), game.hero.stolen]).toEqual([
      'gold-shield',
      1,
      undefined,
    ]);
  });

  test('gives it back when he is slain with it', () => {
    const game = begun('thief');
    hit(game, game.creature('thief'), 9999);
    expect([game.wait(2).run.outcome, game.hero.worn.shield.item]).toEqual(['won', 'gold-shield']);
  });

  test('is in no view while he stalks, but his footprints are', () => {
    const game = begun('thief');
    game.until(() => suffers(game.creature('thief'), 'invisible')).wait(seconds(1));
    const { actors, bout } = game.view();
    expect(actors.filter(({ kind }) => kind === 'thief')).toEqual([]);
    expect(game.creature('thief')).toMatchObject(bout.points.footprints[0]);
  });
});

describe('the Labyrinth', () => {
  test('a heart takes water, which a burn boils away', () => {
    const game = begun('labyrinth');
    const [heart, spring] = [propOf(game, 'ember-heart'), propOf(game, 'maze-spring')];
    walkInto(game, spring);
    game.until(() => game.eventsOf('hit').some(({ actor }) => actor === game.hero.id));
    expect(walkInto(game, heart)).toEqual({ ok: false, reason: 'Fetch water from a spring first.' });
    walkInto(game, spring);
    walkInto(game, heart);
    expect(game.view().bout.points.hearts).toHaveLength(2);
  });

  test('a storm spares only the lee of briars, and burns some down', () => {
    const game = begun('labyrinth');
    const fight = fightOf(game.stage, boutIn(game));
    const briars = briarsOf(fight);
    raiseStorm(fight);
    const flames = boutIn(game).threats.filter(({ tag }) => tag === 'flame');
    const lee = briars.map((at) => ahead(at, flames[0].direction));
    const struck = flames.flatMap(({ tiles }) => tiles.map((at) => game.stage.tileOf(at)));
    expect([struck.length > 80, lee.filter((at) => struck.includes(game.stage.tileOf(at)))]).toEqual([true, []]);
    expect(briarsOf(fight).length).toBeLessThan(briars.length);
  });
});

test('even the poorest weapon takes a ninetieth of the Serpent with a blow on its tail', () => {
  const game = begun('serpent');
  const tail = game.until(() => game.creatures.some(({ guise }) => guise === 'tail')).creatures.at(-1);
  strike(game.stage, tail, { kind: 'melee', attacker: game.hero, cause: 'a test', attack: 1 });
  expect(game.view().bout.left).toBeCloseTo(89 / 90, 3);
});
