import { laneOf, launch, strikeTile } from '../combat/effects.ts';
import { blameOf } from './actions.ts';
import type { Move } from './breed.ts';

export type Timing = Pick<Move, 'id' | 'warning' | 'recovery' | 'rest'>;

/** A blow that falls on the next tiles in a line. */
export function thrust(timing: Timing, reach: number): Move {
  return {
    ...timing,
    tiles: (stage, self, direction) => laneOf(stage, self, direction, reach),
    release({ stage, self, breed }, tiles) {
      const direction = self.facing;
      stage.emit({ type: 'swung', actor: self.id, direction, tiles });
      for (const at of tiles) {
        strikeTile(stage, at, self.side, {
          kind: 'melee',
          attacker: self,
          cause: blameOf(stage, self),
          direction,
          attack: breed.damage,
        });
      }
    },
  };
}

/** An effect that flies down the marked lane. */
export function shoot(timing: Timing, effect: string, range: number): Move {
  return {
    ...timing,
    tiles: (stage, self, direction) => laneOf(stage, self, direction, range),
    release({ stage, self, breed }, tiles) {
      launch(stage, self, effect, { attack: breed.damage, range: tiles.length });
      stage.cue('beam', self);
    },
  };
}
