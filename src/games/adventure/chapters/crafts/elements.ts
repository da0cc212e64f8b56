import { ahead, samePoint, type Point } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { looming } from '../../engine/bosses/threats.ts';
import type { Element } from '../../engine/combat/blow.ts';
import { afflict, cure, suffers } from '../../engine/combat/conditions.ts';
import { launch, ringOf, type EffectKind } from '../../engine/combat/effects.ts';
import { isBoss, spendTime } from '../../engine/creatures/actions.ts';
import { fullHealth, heroBehind } from '../../engine/creatures/life.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { restore, missing } from '../../engine/hero/vitals.ts';
import type { Actor, Hero } from '../../engine/state/actor.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { alter, stain } from '../../engine/terrain/change.ts';
import { ignite } from '../../engine/terrain/fire.ts';
import type { Stage } from '../../engine/world/stage.ts';

const STAIN_TICKS = seconds(8);
const ICE_TICKS = seconds(20);

const isBeside = (a: Point, b: Point): boolean => Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) <= 1;

/** A pink glow over nine tiles of ground that takes no stain. */
export const blush: EffectKind = { id: 'blush', advance: (_stage, glow) => glow.age < STAIN_TICKS };

export function isPink(stage: Stage, at: Point): boolean {
  return (
    stage.groundAt(at).id === 'pink' || stage.zone.effects.some((glow) => glow.kind === blush.id && isBeside(glow, at))
  );
}

export function turnPink(stage: Stage, centre: Actor): void {
  for (const at of ringOf(stage, centre, 0, 1)) stain(stage, at, 'pink', STAIN_TICKS);
  if (!isPink(stage, centre)) launch(stage, centre, blush.id, { attack: 0, range: 1 });
}

/** A foe that is hit as it winds up loses its attack. */
function rubOutAttack(stage: Stage, hero: Hero, foe: Actor): void {
  if (foe.role !== 'creature' || !foe.intent || foe.health === 0 || suffers(hero, 'blotted')) return;
  foe.intent = undefined;
  spendTime(stage, foe, seconds(0.5));
  afflict(stage, hero, 'blotted');
  stage.cue('blink', foe);
}

/** A boss is too big to erase, but one of its marks is not: the one under the hero. */
function rubOutMark(stage: Stage, hero: Hero): void {
  const marked = stage.zone.bouts
    .flatMap((bout) => looming({ stage, bout }))
    .filter(({ tiles }) => tiles.some((at) => samePoint(at, hero)));
  if (marked.length === 0 || suffers(hero, 'blotted')) return;
  for (const threat of marked) threat.tiles = threat.tiles.filter((at) => !samePoint(at, hero));
  afflict(stage, hero, 'blotted');
  stage.cue('blink', hero);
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
    if (!hero || suffers(hero, 'nourished') || missing(stage, hero, 'health') === 0) return;
    restore(stage, hero, 'health', damage / (blow.kind === 'spell' ? 3 : 5));
    afflict(stage, hero, 'nourished');
  },
};

const RAINBOW = [fire, water, earth];

export const ELEMENTS: readonly Element[] = [
  ...RAINBOW,
  { id: 'ruby', landed: ({ stage, target }) => turnPink(stage, target) },
  { id: 'aether', landed: ({ stage, target }) => afflict(stage, target, 'greyed') },
  {
    id: 'void',
    /** Erases what it leaves with a third of its health or less: half for a gold foe, and a tenth for a rival hero. */
    landed({ stage, target, blow }) {
      const hero = heroBehind(stage, blow.attacker);
      const least =
        target.role === 'hero'
          ? (statsOf(stage.content, target).maxHealth * HUNDRED) / 10
          : fullHealth(stage.content.breeds.get(target.breed), target.elite) / (target.elite ? 2 : 3);
      if (!isBoss(stage, target) && target.health <= least) target.health = 0;
      if (!hero) return;
      if (isBoss(stage, target)) {
        afflict(stage, target, 'shaken');
        rubOutMark(stage, hero);
      } else rubOutAttack(stage, hero, target);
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
