import { ahead, samePoint, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import type { Element } from '../../engine/combat/blow.ts';
import { afflict, cure } from '../../engine/combat/conditions.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { fullHealth, heroBehind } from '../../engine/creatures/life.ts';
import { restore } from '../../engine/hero/vitals.ts';
import { alter, stain } from '../../engine/terrain/change.ts';
import { ignite } from '../../engine/terrain/fire.ts';
import type { Stage } from '../../engine/world/stage.ts';

const STAIN_TICKS = seconds(8);
const ICE_TICKS = seconds(20);

export function turnPink(stage: Stage, centre: Point): void {
  for (const at of ringOf(stage, centre, 0, 1)) stain(stage, at, 'pink', STAIN_TICKS);
}

export function splashColour(stage: Stage, at: Point): void {
  stain(stage, at, pick(stage.world.saga.random.combat, ['pink', 'gilt', 'azure', 'lime']), STAIN_TICKS);
}

const fire: Element = {
  id: 'fire',
  landed: ({ stage, target, blow }) => afflict(stage, target, 'burning', { by: blow.attacker?.id }),
  touched: (stage, at) => ignite(stage, at),
};

const water: Element = {
  id: 'water',
  landed({ stage, target }) {
    cure(stage, target, 'burning');
    afflict(stage, target, 'frozen');
  },
  /** Freezes a bridge: the tile that it falls on, and for a melee blow the two beyond. */
  touched(stage, from, { kind, direction }) {
    const tiles = kind === 'melee' && direction ? [0, 1, 2].map((steps) => ahead(from, direction, steps)) : [from];
    for (const at of tiles) {
      if (stage.groundAt(at).footing === 'water' && !stage.actorAt(at) && !stage.propAt(at))
        alter(stage, at, 'ground', 'ice', ICE_TICKS);
    }
  },
};

const earth: Element = {
  id: 'earth',
  landed({ stage, blow }, damage) {
    const hero = heroBehind(stage, blow.attacker);
    if (hero) restore(stage, hero, 'health', damage / 5);
  },
};

const RAINBOW = [fire, water, earth];

export const ELEMENTS: readonly Element[] = [
  ...RAINBOW,
  { id: 'ruby', landed: ({ stage, target }) => turnPink(stage, target) },
  { id: 'aether', landed: ({ stage, target }) => afflict(stage, target, 'greyed') },
  {
    id: 'void',
    /** Erases what it leaves with a third of its health or less, unless that is a boss. */
    landed({ stage, target }) {
      const breed = target.role === 'creature' ? stage.content.breeds.get(target.breed) : undefined;
      if (target.role === 'creature' && breed && !breed.boss && target.health * 3 <= fullHealth(breed, target.elite))
        target.health = 0;
    },
    touched(stage, at) {
      if (stage.sceneryAt(at).natural && !stage.isHaven(at)) alter(stage, at, 'scenery', 'none');
      stain(stage, at, 'hole', STAIN_TICKS);
      for (const shot of stage.zone.effects) if (shot.side === 'wild' && samePoint(shot, at)) shot.range = 0;
    },
  },
  {
    id: 'rainbow',
    landed(clash, damage) {
      const { stage, target } = clash;
      pick(stage.world.saga.random.combat, RAINBOW).landed(clash, damage);
      for (const at of ringOf(stage, target, 0, 1)) splashColour(stage, at);
    },
  },
];
