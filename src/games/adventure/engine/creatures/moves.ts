import { CLOCKWISE, OPPOSITE, ahead, samePoint, type Direction, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { scaleOf } from '../combat/danger.ts';
import { isOpenToShots, laneOf, launch, ringOf, strikeTile } from '../combat/effects.ts';
import { styleOf, tilesHit } from '../combat/weapons.ts';
import { statsOf } from '../hero/stats.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { blameOf } from './actions.ts';
import type { Move, Turn } from './breed.ts';
import { perish } from './life.ts';

export type Timing = Pick<Move, 'id' | 'warning' | 'recovery' | 'rest' | 'inflicts'>;

/** The warning, the opening after the blow, and the pause before the next, in seconds. */
export function timed(id: string, warning: number, recovery: number, rest: number, inflicts?: string): Timing {
  return { id, warning: seconds(warning), recovery: seconds(recovery), rest: seconds(rest), inflicts };
}

/** A lane, and the doorway that it may end at: that stops a shot, but shelters nobody who stands in it. */
function lineOfFire(stage: Stage, from: Point, direction: Direction, range: number): Point[] {
  const lane = laneOf(stage, from, direction, range);
  const end = ahead(from, direction, lane.length + 1);
  return lane.length < range && stage.isPassable(end, 'wades') ? [...lane, end] : lane;
}

export function strikeAll({ stage, self }: Turn, tiles: readonly Point[], attack: number, inflicts?: string): void {
  const direction = self.facing;
  stage.emit({ type: 'swung', actor: self.id, direction, tiles });
  for (const at of tiles) {
    strikeTile(stage, at, self.side, {
      kind: 'melee',
      attacker: self,
      cause: blameOf(stage, self),
      direction,
      attack,
      inflicts,
    });
  }
}

/** A blow that falls on the next tiles in a line. */
export function thrust(timing: Timing, reach: number): Move {
  return {
    ...timing,
    tiles: ({ stage, self }, direction) => lineOfFire(stage, self, direction, reach),
    release: (turn, tiles) => strikeAll(turn, tiles, turn.breed.damage, timing.inflicts),
  };
}

/** A blow across the three tiles in front. */
export function sweep(timing: Timing): Move {
  return { ...thrust(timing, 1), tiles: ({ self }, direction) => tilesHit(self, direction, { sweeps: true }) };
}

/** An effect that flies down the marked lane. */
export function shoot(timing: Timing, effect: string, range: number): Move {
  return {
    ...timing,
    isSpell: true,
    tiles: ({ stage, self }, direction) => lineOfFire(stage, self, direction, range),
    release({ stage, self, breed }, tiles) {
      launch(stage, self, effect, { attack: breed.damage, range: tiles.length, inflicts: timing.inflicts });
      stage.cue('beam', self);
    },
  };
}

/** Three missiles side by side, with a safe lane between each two. */
export function volley(timing: Timing, effect: string, range: number): Move {
  const starts = ({ stage, self }: Turn, direction: Direction): Point[] =>
    [self, ahead(self, CLOCKWISE[direction], 2), ahead(self, OPPOSITE[CLOCKWISE[direction]], 2)].filter((at) =>
      isOpenToShots(stage, at),
    );
  return {
    ...timing,
    tiles: (turn, direction) =>
      starts(turn, direction).flatMap((from) => lineOfFire(turn.stage, from, direction, range)),
    release(turn) {
      const { stage, self, breed } = turn;
      for (const { x, y } of starts(turn, self.facing)) {
        const { length } = lineOfFire(stage, { x, y }, self.facing, range);
        launch(stage, self, effect, { x, y, attack: breed.damage, range: length });
      }
      stage.cue('shoot', self);
    },
  };
}

/** A ring that spreads over every marked tile. */
export function pulse(timing: Timing, radius: number): Move {
  return {
    ...timing,
    isSpell: true,
    tiles: ({ stage, self }) => ringOf(stage, self, 1, radius),
    release({ stage, self, breed }) {
      launch(stage, self, 'shock', { attack: breed.damage, range: radius, inflicts: timing.inflicts });
      stage.cue('cast', self);
    },
  };
}

/** Blows itself up, and all around it. */
export function explode(timing: Timing): Move {
  return {
    ...timing,
    tiles: ({ stage, self }) => ringOf(stage, self, 1),
    release({ stage, self, breed }) {
      launch(stage, self, 'explosion', { attack: breed.damage, range: 1, inflicts: timing.inflicts });
      stage.cue('blast', self);
      self.health = 0;
      perish(stage, self);
    },
  };
}

/** Sets off down the marked lane. The behaviour `keepCharging` does the running. */
export function charge(timing: Timing, range: number): Move {
  return {
    ...timing,
    tiles: ({ stage, self }, direction) => laneOf(stage, self, direction, range),
    release({ self }, tiles) {
      self.dash = tiles.length;
    },
  };
}

/** A hero's attack as it would be at danger 0. It has grown with the danger, which multiplies a copy of it again. */
export function copiedAttack(stage: Stage, hero: Hero): number {
  return statsOf(stage.content, hero).attack / scaleOf(stage.content, stage.zone.danger, 'health');
}

/** Fights as its foe's weapon does, for its foe's own damage. */
export function copyWeapon(timing: Timing): Move {
  return {
    ...timing,
    tiles({ stage, self, foe }, direction) {
      const style = styleOf(stage.content, foe?.role === 'hero' ? foe : { worn: {} });
      return style.shot ? lineOfFire(stage, self, direction, style.range) : tilesHit(self, direction, style);
    },
    release(turn, tiles) {
      const { stage, self, foe, breed } = turn;
      const attack = foe?.role === 'hero' ? copiedAttack(stage, foe) : breed.damage;
      // Its foe may have changed weapons since the warning.
      const isLane = tiles.some((at) => samePoint(at, ahead(self, self.facing, 2)));
      const shot = foe?.role === 'hero' && isLane ? styleOf(stage.content, foe).shot : undefined;
      if (shot) launch(stage, self, shot, { attack, range: tiles.length });
      else strikeAll(turn, tiles, attack);
    },
  };
}
