import { describe, expect, test } from 'vitest';
import { conditionsOf, field, fight, hitsOn, wayTo } from '../../../../../test/adventure/fights.ts';
import { DIRECTIONS, ahead, samePoint } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { WRITINGS } from '../../chapters/again/writing.ts';
import { CONTENT } from '../../chapters/whole.ts';
import { weapon } from '../../testing/scenario.ts';

const REACTION = seconds(0.3);
/** Long enough for any shot or charge to arrive, and too short for the next attack. */
const FLIGHT = 17;

const CASES = [
  { move: 'bite', foe: 'number-4', row: '@x', damage: 1 },
  { move: 'jab', foe: 'loose-word', row: '@.x', damage: 1 },
  { move: 'stab', foe: 'prism', row: '@.x', damage: 3 },
  { move: 'ray', foe: 'orb', row: '@...x', damage: 2 },
  { move: 'hush', foe: 'beam-tower', row: '@...x', damage: 2, inflicts: 'silenced' },
  { move: 'tremor', foe: 'cube', row: '@x', damage: 2, inflicts: 'slowed' },
  { move: 'frost', foe: 'wave-tower', row: '@x', damage: 2, inflicts: 'frozen' },
  { move: 'rush', foe: 'blade', row: '@...x', damage: 3, inflicts: 'disarmed' },
  { move: 'detonate', foe: 'fly', row: '@x', damage: 4, inflicts: 'burning' },
  { move: 'maul', foe: 'fake-pot', row: '@x', damage: 2 },
  { move: 'copy', foe: 'question-mark', row: '@...x', damage: 3.1, worn: [weapon('Bow')] },
  { move: 'scimitar', foe: 'angry-nomad', row: '@x', damage: 6 },
  { move: 'knives', foe: 'angry-nomad', row: '@...x', damage: 6 },
  { move: 'sandstorm', foe: 'angry-nomad', row: '@x', damage: 6, inflicts: 'slowed', isHurt: true },
  { move: 'lunge', foe: 'angry-nomad', row: '@...x', damage: 6, isHurt: true },
  { move: 'nip', foe: 'rat', row: '@x', damage: 1, inflicts: 'poisoned' },
  { move: 'swoop', foe: 'bat', row: '@x', damage: 1, inflicts: 'poisoned' },
  { move: 'snap', foe: 'hound', row: '@x', damage: 2 },
  { move: 'venom', foe: 'snake', row: '@..x', damage: 2, inflicts: 'poisoned' },
  { move: 'swipe', foe: 'bear', row: '@x', damage: 3, inflicts: 'stunned' },
  { move: 'gore', foe: 'minotaur', row: '@...x', damage: 3 },
  { move: 'hew', foe: 'minotaur', row: '@x', damage: 3 },
  { move: 'breath', foe: 'drake', row: '@...x', damage: 2, inflicts: 'burning' },
  { move: 'huff', foe: 'zephyr', row: '@...x', damage: 1.5 },
  { move: 'haunt', foe: 'wraith', row: '@x', damage: 2.5 },
  { move: 'topple', foe: 'obelisk', row: '@x', damage: 3 },
  { move: 'bolt', foe: 'thunderhead', row: '@...x', damage: 2.5 },
  { move: 'tongue', foe: 'chameleon', row: '@..x', damage: 2 },
  { move: 'daub', foe: 'dauber', row: '@..x', damage: 1.5 },
  { move: 'twinkle', foe: 'glint', row: '@x', damage: 2.5 },
  { move: 'splat', foe: 'paint-blob', row: '@..x', damage: 2, inflicts: 'slowed' },
  { move: 'rub', foe: 'eraser', row: '@...x', damage: 2.5 },
  { move: 'annul', foe: 'nought', row: '@x', damage: 2 },
  { move: 'stutter', foe: 'glitch', row: '@...x', damage: 2 },
  { move: 'strike-out', foe: 'backspace', row: '@.x', damage: 2 },
  { move: 'chiefs-torch', foe: 'fire-chief', row: '@x', damage: 4, inflicts: 'burning' },
  { move: 'chiefs-splash', foe: 'water-chief', row: '@x', damage: 4 },
  { move: 'chiefs-maul', foe: 'earth-chief', row: '@x', damage: 5 },
  { move: 'pinch', foe: 'crab', row: '@x', damage: 2 },
  { move: 'toboggan', foe: 'penguin', row: '@x', damage: 2 },
  { move: 'ram', foe: 'narwhal', row: '@x', damage: 3 },
  { move: 'slap', foe: 'tentacle', row: '@x', damage: 2.5, inflicts: 'slowed' },
  { move: 'snowball', foe: 'snowman', row: '@x', damage: 2, inflicts: 'slowed' },
  { move: 'icicle', foe: 'frost-wisp', row: '@x', damage: 1.5, inflicts: 'frozen' },
  { move: 'jelly-sting', foe: 'jellyfish', row: '@x', damage: 1 },
  { move: 'clam-snap', foe: 'clam', row: '@x', damage: 3 },
  { move: 'puff', foe: 'pufferfish', row: '@x', damage: 2 },
  { move: 'gulp', foe: 'anglerfish', row: '@x', damage: 3 },
  { move: 'tail-sting', foe: 'scorpion', row: '@x', damage: 2.5, inflicts: 'slowed' },
  { move: 'glare', foe: 'mirage', row: '@...x', damage: 2, guise: 'doubled' },
  { move: 'salamander-nip', foe: 'salamander', row: '@x', damage: 2 },
  { move: 'lava-bomb', foe: 'fumarole', row: '@x', damage: 2.5, inflicts: 'burning' },
  { move: 'jaguar-pounce', foe: 'jaguar', row: '@x', damage: 3 },
  { move: 'howler-pelt', foe: 'howler', row: '@...x', damage: 1.5, guise: 'hoarse' },
  { move: 'breach', foe: 'sand-worm', row: '@.x', damage: 4, ground: 'dune' },
  { move: 'brand', foe: 'fire-warrior', row: '@.x', damage: 2.5, inflicts: 'burning', tribe: 'earth' },
  { move: 'harpoon', foe: 'water-warrior', row: '@...x', damage: 2.5, inflicts: 'slowed', tribe: 'earth' },
  { move: 'club', foe: 'earth-warrior', row: '@x', damage: 2.5, tribe: 'fire' },
  { move: 'boar-gore', foe: 'boar', row: '@x', damage: 2.5 },
  { move: 'frog-dart', foe: 'dart-frog', row: '@x', damage: 1, inflicts: 'poisoned' },
  { move: 'snapvine-chomp', foe: 'snapvine', row: '@x', damage: 3 },
  { move: 'crocodile-snap', foe: 'crocodile', row: '@x', damage: 3, inflicts: 'slowed' },
  { move: 'stoop', foe: 'vulture', row: '@x', damage: 2, isHurt: true },
  { move: 'chiefs-breath', foe: 'fire-chief', row: '@..x', damage: 4, inflicts: 'burning' },
  { move: 'hack', foe: 'skeleton', row: '@x', damage: 2 },
  { move: 'rebuke', foe: 'warder', row: '@x', damage: 1.5 },
  { move: 'spore-puff', foe: 'mendcap', row: '@x', damage: 1, inflicts: 'poisoned' },
  { move: 'snapvine-lash', foe: 'snapvine', row: '@..x', damage: 1.5 },
];

/** These hurt nobody, and are tested with their creatures. */
const ALARMS = ['howl', 'mend'];

test('every move has a case', () => {
  // The letters that foes write on a second journey are tested in their chapter.
  const elsewhere = [...ALARMS, ...WRITINGS.map(({ id }) => id)];
  expect([...CASES.map(({ move }) => move), ...elsewhere].sort()).toEqual([...CONTENT.moves.ids].sort());
});

describe.each(CASES)('$move', ({ move, row, damage, inflicts, isHurt, guise, tribe, ...options }) => {
  function warned() {
    const game = fight(field(row, 5), options);
    game.hero.tribe = tribe;
    game.creature().guise ??= guise;
    if (isHurt) game.creature().health /= 2;
    return game.until(() => game.creature().intent);
  }
  const marks = (game) => (at) => game.view().warnings[0].tiles.some((tile) => samePoint(tile, at));

  test('warns, and hurts a hero who stays no sooner than 400 ms later', () => {
    const game = warned();
    const since = game.tick;
    expect(game.creature().intent.move).toBe(move);
    expect(game.until(() => hitsOn(game).length > 0).tick - since).toBeGreaterThanOrEqual(seconds(0.4));
    expect(hitsOn(game)[0]).toBeCloseTo(damage, 0);
    expect(conditionsOf(game.hero)).toEqual(inflicts ? [inflicts] : []);
  });

  test('hits no tile beside those that it marked', () => {
    const first = warned();
    const [{ tiles, ticksLeft }] = first.view().warnings;
    const beside = tiles.flatMap((at) => DIRECTIONS.map((direction) => ahead(at, direction)));
    const safe = beside.filter(
      (at, index) =>
        first.stage.isFree(at, 'walks') && ![...tiles, ...beside.slice(0, index)].some((tile) => samePoint(tile, at)),
    );
    expect(safe).not.toEqual([]);
    for (const at of safe) {
      const game = warned();
      game.stage.place(game.hero, at);
      expect(hitsOn(game.wait(ticksLeft + FLIGHT)), `at ${at.x}, ${at.y}`).toEqual([]);
    }
  });

  test('misses a hero who walks away after 300 ms', () => {
    const game = warned().wait(REACTION);
    const [{ at }, isMarked] = [game.creature().intent, marks(game)];
    for (const direction of wayTo(game, (tile) => !isMarked(tile))) game.walk(direction);
    expect(hitsOn(game.until(() => game.tick >= at + FLIGHT))).toEqual([]);
  });
});

test.each(['eye', 'orb', 'beam-tower'])('a doorway is no shelter from the %s', (foe) => {
  const game = fight('@∩..x', { foe }).walk('east');
  expect(hitsOn(game.wait(seconds(6)))).not.toEqual([]);
});

test('a question mark keeps to the tiles that it marked when its foe changes weapons', () => {
  const game = fight('.@x', { foe: 'question-mark', class: 'hunter', worn: [weapon('Axe')], bag: [weapon('Bow')] });
  game
    .until(() => game.creature().intent)
    .walk('west')
    .use('wood-weapon');
  expect(hitsOn(game.until(() => !game.creature().intent).wait(10))).toEqual([]);
});

test('a sweep at the edge of the map marks nothing beyond it, so the game can be saved', () => {
  const game = fight('@x', { foe: 'fake-pot' });
  expect(
    game
      .until(() => game.creature().intent)
      .reload()
      .creature().intent.tiles,
  ).toEqual([{ x: 0, y: 0 }]);
});
