import { DIRECTIONS, STEPS, type Direction, type Point } from '../../../../core/grid.ts';
import { figure, type Sprite } from '../../../../glyphs/sprite.ts';
import { mirrored, shifted, stack, type Stack } from '../../../../glyphs/stack.ts';
import type { ActorView } from '../../engine/view/view.ts';
import { TILE_WIDTH, frameOf } from '../tile.ts';
import type { Stride } from './heroes.ts';

export type Pose = Pick<ActorView, 'facing' | 'mood' | 'isWindingUp' | 'guise'> & {
  readonly stride: Stride;
  readonly time: number;
};

export interface CreatureLook {
  readonly sprite: (pose: Pose) => Sprite;
  /** It bobs above its shadow. */
  readonly floats?: boolean;
  /** It is built rather than alive: it neither sways nor startles, and has a bar only when damaged. */
  readonly isFixed?: boolean;
  /** It is too tall for a health bar of its own, and its boss's bar will do. */
  readonly hasNoBar?: boolean;
  /** In the world its boss's look draws it, with no bar. This sprite is its portrait. */
  readonly isDrawnByBoss?: boolean;
}

export const AT_REST: Pose = { facing: 'south', mood: 'calm', isWindingUp: false, stride: 0, time: 0 };

export function byDirection<T>(make: (direction: Direction) => T): Record<Direction, T> {
  return Object.fromEntries(DIRECTIONS.map((direction) => [direction, make(direction)])) as Record<Direction, T>;
}

interface Anatomy {
  readonly body?: string;
  /** Drawn on the body, one after another. */
  readonly idle?: readonly string[];
  readonly perSecond?: number;
  /** Drawn on the body in place of `idle` before a blow. */
  readonly windUp: string;
  /** Moves by `reach` pixels toward where the creature looks. */
  readonly face?: string;
  readonly fierceFace?: string;
  readonly reach?: number;
  /** It is drawn facing east, and mirrored to face west. */
  readonly inProfile?: boolean;
}

/** Every pose of a creature, from its parts. */
export function posed({
  body,
  idle,
  perSecond = 3,
  windUp,
  face,
  fierceFace = face,
  reach = 1,
  inProfile,
}: Anatomy): CreatureLook['sprite'] {
  const read = (recipe?: string): Stack => (recipe ? stack(recipe) : []);
  const [trunk, calm, fierce] = [read(body), read(face), read(fierceFace)];
  const turned = (motion: Stack, features: Stack): ((direction: Direction) => Sprite) => {
    // Most creatures are never met in one sitting, so a pose is put together when it is first shown.
    const made: Partial<Record<Direction, Sprite>> = {};
    const make = ({ x, y }: Point): Sprite => {
      const layers = [...trunk, ...motion, ...shifted(features, inProfile ? 0 : x * reach, y)];
      return figure(inProfile && x < 0 ? mirrored(layers, TILE_WIDTH) : layers);
    };
    return (direction) => (made[direction] ??= make(STEPS[direction]));
  };
  const frames = (idle ?? [undefined]).map((motion) => turned(read(motion), calm));
  const poised = turned(read(windUp), fierce);
  return ({ facing, isWindingUp, time }) => (isWindingUp ? poised : frameOf(frames, time, perSecond))(facing);
}
