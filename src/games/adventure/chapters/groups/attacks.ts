// What the marks throw at a party while it tries their trials.
import { CLOCKWISE, ahead, grown, stepsBetween, toward, type Point } from '../../../../core/grid.ts';
import { pick, shuffled } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { middleOf, tilesIn } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { freeTileNear, preyOf, summon, summoned } from '../../engine/bosses/fight.ts';
import { threaten, type Menace } from '../../engine/bosses/threats.ts';
import { laneOf, ringOf } from '../../engine/combat/effects.ts';
import { onFloor } from '../dungeons/champion.ts';
import { gazeOf, isBehind } from './gaze.ts';
import { marksOf, roundOf, type Attack } from './mark.ts';

function throwOn(fight: Fight, tiles: readonly Point[], tag: string, warning: number, more?: Partial<Menace>): void {
  threaten(fight, onFloor(fight, tiles), { tag, attack: 4, warning: seconds(warning), ...more });
}

const tilesWhere = ({ bout }: Fight, suits: (at: Point) => boolean): Point[] => tilesIn(bout.box).filter(suits);

export function farFromAll({ bout, heroes, random }: Fight): Point {
  const room = (at: Point): number => Math.min(7, ...heroes.map((hero) => stepsBetween(hero, at)));
  return shuffled(random, tilesIn(grown(bout.box, -3))).reduce((best, at) => (room(at) > room(best) ? at : best));
}

/** A stone falls on each hero, and bursts four ways. */
export const stones: Attack = (fight) => {
  preyOf(fight).forEach((hero, index) => {
    const tiles = tilesWhere(fight, (at) => stepsBetween(at, hero) <= 1);
    throwOn(fight, tiles, 'stone', 1.1, { isQuiet: index > 0 });
  });
};

/** Rings run out from it one after another, with safe ground between. */
export const tremors: Attack = (fight, self) => {
  for (const radius of [1, 3, 5, 7])
    throwOn(fight, ringOf(fight.stage, self, radius), 'tremor', 0.7 + radius * 0.15, { isQuiet: radius > 1 });
};

export function calling(breed: string): Attack {
  return (fight) => {
    const lacking = fight.heroes.length - summoned(fight, breed).length;
    for (let count = 0; count < lacking; count++) fight.stage.cue('blink', summon(fight, breed, farFromAll(fight)));
  };
}

/** It marks a lane at a hero. `arrive` takes it to the far end when that falls. */
export function dash(burns: number): Attack {
  return (fight, self) => {
    const direction = toward(self, pick(fight.random, preyOf(fight)));
    const lane = laneOf(fight.stage, self, direction, 6);
    const tiles = [-1, 0, 1].flatMap((aside) => lane.map((at) => ahead(at, CLOCKWISE[direction], aside)));
    self.facing = direction;
    throwOn(fight, tiles, 'dash', 1, { direction });
    if (burns > 0) throwOn(fight, lane, 'embers', 1, { direction, attack: 2, lasts: seconds(burns), isQuiet: true });
    marksOf(fight).lane = lane;
  };
}

/** It stops short of the walls, so that heroes can always get round it. */
export function arrive(fight: Fight): void {
  const [self] = summoned(fight, fight.boss.id);
  const inner = tilesIn(grown(fight.bout.box, -2));
  const end = marksOf(fight).lane.findLast((at) => inner.some((tile) => stepsBetween(tile, at) === 0));
  if (!self || !end) return;
  fight.stage.place(self, freeTileNear(fight, end));
  fight.stage.cue('burn', self);
}

/** Every third row catches fire. */
export const rules: Attack = (fight) => {
  const { y } = pick(fight.random, preyOf(fight));
  throwOn(
    fight,
    tilesWhere(fight, (at) => (at.y - y) % 3 === 0),
    'embers',
    1,
    { direction: 'east', lasts: seconds(0.6) },
  );
};

/** A wedge before its eye, which widens with distance. */
export const glare: Attack = (fight, self) => {
  const direction = gazeOf(fight);
  const tiles = Array.from({ length: 9 }, (_, far) =>
    (far < 2 ? [0] : [-1, 0, 1]).map((aside) => ahead(ahead(self, direction, far + 1), CLOCKWISE[direction], aside)),
  );
  throwOn(fight, tiles.flat(), 'glare', 1, { direction, attack: 5 });
};

/** Thorns spring up at its back, and under the hero whom it watches. */
export const thorns: Attack = (fight, self) => {
  const back = ringOf(fight.stage, self, 1, 2).filter((at) => isBehind(at, self, gazeOf(fight)));
  throwOn(fight, [...back, ...preyOf(fight)], 'thorns', 1);
};

/** It rolls to new ground, and crushes what is there. */
export const roll: Attack = (fight) => {
  const at = farFromAll(fight);
  marksOf(fight).lane = [at];
  throwOn(fight, ringOf(fight.stage, at, 0, 1), 'dash', 0.9);
};

/** Icicles fall all over, and on each hero who is not the bait. */
export const icicles: Attack = (fight) => {
  const { bout, random } = fight;
  const isSpared = ({ x, y }: Point): boolean =>
    marksOf({ bout }).jaws.some((jaws) => jaws.y === y && Math.abs(jaws.x - x) <= 1);
  const tiles = [...preyOf(fight), ...shuffled(random, tilesIn(bout.box)).slice(0, 18 + 12 * bout.phase)];
  throwOn(
    fight,
    tiles.filter((at) => !isSpared(at)),
    'icicle',
    1,
  );
};

/** Frost closes in from both sides, on every other column. */
export const frost: Attack = (fight) => {
  const { box } = fight.bout;
  const { x } = middleOf(box);
  for (let far = 8; far >= 0; far -= 2) {
    const tiles = tilesWhere(fight, (at) => Math.abs(at.x - x) === far && at.y !== marksOf(fight).jaws[0]?.y);
    throwOn(fight, tiles, 'icicle', 0.9 + (8 - far) * 0.1, { isQuiet: far < 8, inflicts: 'slowed' });
  }
};

/** Ink falls on half of a chequerboard. */
export const chequers: Attack = (fight) => {
  const half = roundOf(fight).turn % 2;
  throwOn(
    fight,
    tilesWhere(fight, ({ x, y }) => ((x >> 1) + (y >> 1)) % 2 === half),
    'ink',
    1.2,
  );
};

/** A wide blot falls on each hero. */
export const blots: Attack = (fight) => {
  preyOf(fight).forEach((hero, index) =>
    throwOn(fight, ringOf(fight.stage, hero, 0, 1), 'ink', 1.2, { isQuiet: index > 0, attack: 5 }),
  );
};
