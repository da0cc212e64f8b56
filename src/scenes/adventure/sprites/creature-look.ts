import type { ActorView } from '../../../adventure/view/view.ts';
import type { Sprite } from '../../../glyphs/sprite.ts';
import type { Stride } from './heroes.ts';

export type Pose = Pick<ActorView, 'facing' | 'mood' | 'isWindingUp'> & {
  readonly stride: Stride;
  readonly time: number;
};

export interface CreatureLook {
  readonly sprite: (pose: Pose) => Sprite;
  /** It bobs above its shadow. */
  readonly floats?: boolean;
}

export const AT_REST: Pose = { facing: 'south', mood: 'calm', isWindingUp: false, stride: 0, time: 0 };
