import { describe, expect, test } from 'vitest';
import { playOn, practice } from '../../../../../test/adventure/bouts.ts';
import { inPlace } from '../../../../../test/adventure/staging.ts';
import { DIRECTIONS, ahead, grown, inBox, includes, samePoint, toward } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { boutAt } from '../../engine/bosses/arena.ts';
import { bounced, fencedOff } from '../../engine/bosses/puzzles/fencing.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { HINT_AFTER } from '../dungeons/bosses/puzzles.ts';
import { isInPit } from './pit.ts';
import { pageIn } from './plot.ts';
import { WATER } from './watermark.ts';

const boutIn = (game) => game.stage.zone.bouts[0];
const shown = (game) => game.view().bout.points;
const groundAt = (game, at) => game.stage.groundAt(at).id;

/** On the ledge, at the start of a round. The bot plays those before it. */
function inRound(boss, round) {
  return playOn(practice(boss), {
    isDone: (game) => boutIn(game).state === 'fighting' && boutIn(game).phase === round,
  });
}

/** Walks some tiles. If the hero is on the ledge, it starts from there. */
function tread(game, tiles) {
  if (!isInPit(boutIn(game).box, game.hero)) game.stage.place(game.hero, ahead(tiles[0], 'south'));
  for (const at of tiles) game.walk(toward(game.hero, at)).wait();
  return game;
}

test('a key opens its vault, and the Last gate waits for the three puzzles', () => {
  const game = inPlace('void');
  const isShut = (gate) => !game.stage.isFree(game.find(gate), 'walks');
  for (const lock of ['fire-lock', 'water-lock', 'earth-lock']) {
    expect(isShut(lock)).toBe(true);
    game.face(lock).interact();
    expect(isShut(lock)).toBe(false);
  }
  expect(game.wait(seconds(1)).view().goal.text).toBe('Solve the *Fuse*');
  const gates = ['fuse', 'watermark', 'plot'].map((boss) => {
    noteDeed(game.hero, `beat:${boss}`);
    game.wait(seconds(1));
    return isShut('last-gate');
  });
  expect(gates).toEqual([true, true, false]);
});

test('a glitch does not skip over the wall of a vault', () => {
  const game = inPlace('void');
  const { box } = boutIn(game);
  const skips = Array.from({ length: 12 }, () => {
    const before = game.eventsOf('cue').length;
    const glitch = game
      .stand({ x: box.x - 2, y: box.y + 5 })
      .meet('glitch', 0, 2)
      .creatures.at(-1);
    game.until(() =>
      game
        .eventsOf('cue')
        .slice(before)
        .some(({ cue }) => cue === 'blink'),
    );
    game.stage.remove(glitch);
    return boutAt(game.stage.zone, glitch);
  });
  expect(skips.filter(Boolean)).toEqual([]);
});

describe.each(['fuse', 'watermark'])('%s', (boss) => {
  test('after a while the pointer alone solves a round', () => {
    const game = inRound(boss, 0);
    expect(game.view().goal.target).toBeUndefined();
    game.wait(HINT_AFTER);
    if (boss === 'watermark') tread(game, boutIn(game).memory.way.slice(0, 1));
    for (let steps = 0; steps < 30 && game.view().goal.target; steps++) tread(game, [game.view().goal.target]);
    expect([game.wait(seconds(2)).view().bout.phase, game.hero.deeds.fall]).toEqual([1, undefined]);
  });
});

describe('the Fuse', () => {
  const answerTo = (game) => boutIn(game).memory.squares;

  test('is paid out behind a hero, and reeled in by walking back', () => {
    const game = inRound('fuse', 0);
    const way = answerTo(game);
    expect(shown(tread(game, way.slice(0, 5))).fuse).toEqual(way.slice(0, 5));
    expect(shown(tread(game.reload(), [way[3], way[2]])).fuse).toEqual(way.slice(0, 3));
    expect(shown(game).powder).toHaveLength(15);
  });

  test('does not show its squares in the order of an answer', () => {
    const { powder } = shown(inRound('fuse', 0));
    expect(powder).toEqual(powder.toSorted((a, b) => a.y - b.y || a.x - b.x));
  });

  test('is not solved by a short cut to the keg', () => {
    const game = inRound('fuse', 0);
    const squares = answerTo(game);
    const ways = [[squares[0]]];
    for (const way of ways)
      for (const next of DIRECTIONS.map((side) => ahead(way.at(-1), side)))
        if (includes(squares, next) && !ways.some((other) => samePoint(other.at(-1), next))) ways.push([...way, next]);
    tread(
      game,
      ways.find((way) => samePoint(way.at(-1), squares.at(-1))),
    ).wait(seconds(20));
    expect([boutIn(game).phase, game.told.at(-1)]).toEqual([0, expect.stringContaining('The keg comes last')]);
  });

  test('once lit, burns its squares away, drops a hero who dawdles, and is whole again', () => {
    const game = inRound('fuse', 1);
    const way = answerTo(game);
    const before = game.hero.health;
    tread(game, way.slice(0, 3)).until(() => groundAt(game, way[0]) === 'nothing');
    expect([shown(game).spark, game.hero.health]).toEqual([[way[1]], before]);
    game.until(({ hero }) => hero.deeds.fall);
    expect([isInPit(boutIn(game).box, game.hero), game.hero.health < before]).toEqual([false, true]);
    expect([shown(game).fuse, way.filter((at) => groundAt(game, at) !== 'powder')]).toEqual([[], []]);
  });
});

describe('the Watermark', () => {
  const wayIn = (game) => boutIn(game).memory.way;

  test('its wave bares every stone in turn, and never all at once', () => {
    const game = inRound('watermark', 0);
    const sights = Array.from({ length: seconds(5) }, () => shown(game.wait()).stones);
    expect(wayIn(game).filter((at) => !includes(sights.flat(), at))).toEqual([wayIn(game)[0]]);
    expect(Math.min(...sights.map(({ length }) => length))).toBe(0);
    expect(Object.keys(shown(game))).toEqual(['stones', 'ripples', 'buoy']);
  });

  test('a step beside the way is a fall to the last stone, and trodden stones stay up', () => {
    const game = inRound('watermark', 0);
    const way = wayIn(game);
    const before = game.hero.health;
    tread(game, way.slice(0, 4));
    const isWater = (at) => groundAt(game, at) === WATER && !includes(way, at);
    tread(game, [DIRECTIONS.map((side) => ahead(way[3], side)).find(isWater)]);
    expect([samePoint(game.hero, way[3]), game.hero.health < before]).toEqual([true, true]);
    expect(way.slice(0, 5).map((at) => groundAt(game, at))).toEqual([...Array(4).fill('stepping-stone'), WATER]);
  });

  test('in the rain, only stones near a ripple show', () => {
    const game = inRound('watermark', 1);
    expect(shown(game).stones).toEqual([]);
    const { stones, ripples } = shown(game.until(() => shown(game).stones.length > 0));
    const isNear = (at) => ripples.some((ripple) => inBox(grown({ ...ripple, width: 1, height: 1 }, 2), at.x, at.y));
    expect(stones.filter((at) => !isNear(at))).toEqual([]);
  });

  test('at last the way shows only from the shore', () => {
    const game = inRound('watermark', 2);
    const way = wayIn(game);
    expect(shown(game).stones).toEqual(way.slice(1));
    expect(shown(tread(game, way.slice(0, 2))).stones).toEqual([]);
    expect(shown(tread(game, way.slice(0, 1))).stones).toEqual(way.slice(2));
  });
});

describe('the Plot', () => {
  const field = { box: { x: 0, y: 0, width: 5, height: 3 }, isBlank: ({ x, y }) => x !== 4 || y !== 0 };
  const column = (x, y, length) => Array.from({ length }, (_, step) => ({ x, y: y + length - 1 - step }));

  test('a hole bounces off the edge and off what is won', () => {
    expect(bounced(field, { x: 1, y: 0, east: 1, south: -1 })).toEqual({ x: 2, y: 1, east: 1, south: 1 });
    expect(bounced(field, { x: 3, y: 1, east: 1, south: -1 })).toEqual({ x: 2, y: 2, east: -1, south: 1 });
  });

  test('a fence wins itself, and each side that has no hole', () => {
    const wins = (...xs) =>
      fencedOff(
        field,
        column(1, 0, 3),
        xs.map((x) => ({ x, y: 1 })),
      ).length;
    expect([wins(3), wins(0), wins(0, 3)]).toEqual([6, 11, 3]);
  });

  /** The holes are put at the page's east end, and the hero sets out over its third column. */
  function settingOut(steps) {
    const game = inRound('plot', 0);
    const page = pageIn(boutIn(game).box);
    boutIn(game).memory.holes = column(page.x + page.width - 1, page.y, 2).map((at) => ({
      ...at,
      east: -1,
      south: -1,
    }));
    const cut = column(page.x + 2, page.y - 1, page.height + 1);
    return { game: tread(game, cut.slice(0, steps)), page, cut };
  }

  test('a root takes hold at the far margin, and the hourglass blanks the page again', () => {
    const { game, page } = settingOut(Infinity);
    const row = () => [0, 2, 3].map((east) => groundAt(game, { x: page.x + east, y: page.y }));
    expect([row(), boutIn(game).memory.won]).toEqual([['grass', 'grass', 'blank-page'], 3 * page.height]);
    const glass = game.stage.zone.props.find(({ kind }) => kind === 'hourglass');
    game.stage.place(game.hero, ahead(glass, 'east'));
    game.walk('west').choose('turn');
    expect([row(), game.view().bout.left]).toEqual([Array(3).fill('blank-page'), 1]);
  });

  test('a hole that touches the root drops the hero, and nothing is won', () => {
    const { game, page, cut } = settingOut(4);
    const before = game.hero.health;
    expect(shown(game).root).toEqual(cut.slice(0, 4));
    Object.assign(boutIn(game).memory.holes[0], cut[1]);
    game.wait();
    expect([inBox(page, game.hero.x, game.hero.y), game.hero.health < before]).toEqual([false, true]);
    expect([shown(game).root, boutIn(game).memory.won]).toEqual([[], 0]);
  });
});
