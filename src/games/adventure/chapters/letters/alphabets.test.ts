import { describe, expect, test } from 'vitest';
import { begun, boutOf, fightIn, hit, lettersIn, textOf } from '../../../../../test/adventure/lettered.ts';
import { samePoint } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf, tilesIn } from '../../engine/bosses/arena.ts';
import { summon } from '../../engine/bosses/fight.ts';
import { LEAST_WARNING } from '../../engine/bosses/threats.ts';
import { suffers } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { EARTH_FLOCK } from './earth.ts';
import { FIRE_FLOCK } from './fire.ts';
import { gather } from './flock.ts';
import { spared } from './floor.ts';
import { rowOf } from './ranks.ts';
import { WHOLE_FLOCK, progressOf } from './spelling-back.ts';
import { WATER_FLOCK } from './water.ts';
import { ANSWERS } from './whole-words.ts';
import { recitalOf } from './word.ts';

const FLOCKS = [FIRE_FLOCK, WATER_FLOCK, EARTH_FLOCK, WHOLE_FLOCK];
const WORDS = FLOCKS.flatMap(({ words }) => words);

const untilAny = (game, state) => game.until(() => lettersIn(game, state).length > 0);
const breakLoose = (game) => {
  const [letter] = lettersIn(untilAny(game, 'loose'), 'loose');
  while (lettersIn(game, 'loose').includes(letter)) hit(game, letter);
  return game.wait();
};

test('no two Alphabets share an attack, by name or by the tiles that it strikes', () => {
  const floor = { x: 0, y: 0, width: 19, height: 13 };
  const [slots, target] = [rowOf({ x: 5, y: 4 }, 4), { x: 10, y: 8 }];
  const aim = { floor, slots, target, last: target, roll: 2, isWet: () => false, isSolid: () => false };
  const struck = WORDS.map(({ shape }) =>
    [0, 1].flatMap((beat) => tilesIn(floor).map((at) => shape(at, { ...aim, beat }))),
  );
  const overlap = (a, b) => a.filter((is, at) => is && b[at]).length / a.filter((is, at) => is || b[at]).length;
  const flockOf = (word) => FLOCKS.find(({ words }) => words.includes(word));
  const alike = WORDS.flatMap((word, at) =>
    WORDS.filter((other, to) => flockOf(word) !== flockOf(other) && !(overlap(struck[at], struck[to]) < 0.6)).map(
      ({ text }) => `${word.text} ${text}`,
    ),
  );
  expect(alike).toEqual([]);
  expect(new Set(WORDS.map(({ text }) => text)).size).toBe(WORDS.length);
  expect(Math.min(...WORDS.map(({ warning }) => seconds(warning)))).toBeGreaterThanOrEqual(LEAST_WARNING);
});

test.each(['fire', 'water', 'earth'])(
  'the %s Alphabet spells an attack before it marks it, and turns blows',
  (element) => {
    const game = begun(`${element}-alphabet`).until((seat) => boutOf(seat).threats.length > 0);
    expect(textOf(game, 'warded')).toBe(boutOf(game).threats[0].tag);
    expect(boutOf(hit(game, lettersIn(game, 'warded')[0]).wait()).left).toBe(1);
  },
);

test('an attack that would leave no way out spares a tile beside the hero', () => {
  const game = begun('fire-alphabet');
  const all = tilesIn(fightIn(game).bout.box);
  const left = spared(fightIn(game), all, LEAST_WARNING);
  const gaps = all.filter((at) => !left.includes(at));
  expect(gaps.map(({ x, y }) => Math.abs(x - game.hero.x) + Math.abs(y - game.hero.y))).toEqual([1]);
});

describe('fire', () => {
  test('FLAME without its F is only LAME, and can be broken', () => {
    const game = breakLoose(begun('fire-alphabet'));
    const before = boutOf(game).left;
    expect([textOf(game, 'down'), game.view().warnings]).toEqual(['LAME', []]);
    expect(boutOf(hit(game, lettersIn(game, 'down')[1])).left).toBeLessThan(before);
  });

  test('FLASH without its F is another attack', () => {
    const game = begun('fire-alphabet');
    gather(fightIn(game), FIRE_FLOCK, 'FLASH');
    breakLoose(game).until(() => game.view().warnings.length > 0);
    expect([textOf(game, 'warded'), boutOf(game).threats.at(-1).tag]).toEqual(['LASH', 'LASH']);
  });
});

test('a frozen letter crashes harder the farther it slides, and leaves calm water', () => {
  const crash = (side) => {
    const game = begun('water-alphabet');
    const { box } = fightIn(game).bout;
    gather(fightIn(game), WATER_FLOCK, 'WAVE', rowOf({ x: box.x + 6, y: box.y + 3 }, 4));
    const [letter] = lettersIn(untilAny(game, 'loose'), 'loose');
    const { x } = letter;
    hit(game, letter, side).wait(seconds(1.5));
    expect(
      boutOf(game)
        .threats.at(-1)
        .tiles.filter((at) => at.x === x),
    ).toEqual([]);
    return 1 - boutOf(game).left;
  };
  expect(crash('north')).toBeGreaterThan(1.5 * crash('south'));
});

describe('earth', () => {
  test('the full stop cracks the letters that it lands by, and no others', () => {
    const game = begun('earth-alphabet').until((seat) => boutOf(seat).numbers.over);
    const [first] = lettersIn(game, 'warded');
    game.stage.place(game.hero, { x: first.x + 1, y: first.y });
    expect([textOf(untilAny(game, 'down'), 'down'), textOf(game, 'warded')]).toEqual(['RI', 'FT']);
  });

  test('a taproot heals it', () => {
    const game = begun('earth-alphabet');
    recitalOf(fightIn(game)).lost = 50;
    const before = boutOf(game).left;
    expect(boutOf(game.wait(seconds(2))).left).toBe(before);
    summon(fightIn(game), 'taproot', game.hero);
    expect(boutOf(game.wait(seconds(2))).left).toBeGreaterThan(before);
  });
});

describe('the whole Alphabet', () => {
  const at = (text) => {
    const game = begun('whole-alphabet');
    progressOf(fightIn(game)).answer = ANSWERS.findIndex((answer) => answer.text === text);
    return untilAny(game, 'loose');
  };

  test('has to spell without the letters that the hero has won', () => {
    const game = breakLoose(breakLoose(at('HOME')));
    expect(textOf(game, 'won')).toBe('HO');
    game.until(() => boutOf(game).caption.includes('VOID') && boutOf(game).caption.includes('breaks off'));
    expect(textOf(game, 'warded')).toBe('VID');
  });

  test('takes ARMS until its letters are caught in order', () => {
    const game = at('ARMS');
    expect(game.ready().send({ type: 'attack' })).toEqual({ ok: false, reason: 'You are without arms.' });
    for (const glyph of 'ARMS') {
      const [letter] = lettersIn(untilAny(game, 'loose'), 'loose');
      expect(letter.guise).toBe(`${glyph} loose`);
      const beside = tilesIn({ x: letter.x - 1, y: letter.y, width: 3, height: 1 });
      game.stage.place(
        game.hero,
        beside.find((tile) => game.stage.isFree(tile, 'walks')),
      );
      game.wait();
    }
    expect([textOf(game, 'won'), suffers(game.hero, 'armless')]).toEqual(['ARMS', false]);
  });

  test('ends when END becomes MEND, with the floor whole again', () => {
    const game = at('M').wait(seconds(8));
    const { box } = fightIn(game).bout;
    const erased = () => tilesIn(box).filter((tile) => game.stage.groundAt(tile).id === 'unwritten');
    expect([textOf(game, 'warded'), erased().length > 0]).toEqual(['END', true]);
    expect(erased().some((tile) => samePoint(tile, middleOf(box)))).toBe(false);
    strike(game.stage, lettersIn(game, 'loose')[0], { kind: 'hazard', cause: 'a test', attack: 9999 });
    expect([textOf(game, 'mended'), erased()]).toEqual(['MEND', []]);
    expect(game.wait(seconds(6)).hero.deeds['beat:whole-alphabet']).toBe(1);
  });
});
