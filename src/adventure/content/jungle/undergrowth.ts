// What the plants of the Jungle do to those who walk among them.
import type { Point } from '../../../core/grid.ts';
import { seconds } from '../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../combat/conditions.ts';
import { strike } from '../../combat/damage.ts';
import { heroBehind } from '../../creatures/life.ts';
import { noteDeed } from '../../quests/deeds.ts';
import type { Hero } from '../../state/actor.ts';
import { alter } from '../../terrain/change.ts';
import { isWet } from '../../terrain/footing.ts';
import type { Stage } from '../../world/stage.ts';

const AMBUSH = 3;

/** Grass that is fought in hides nobody until it stands up again. */
export function trample(stage: Stage, at: Point): void {
  if (stage.sceneryAt(at).conceals) alter(stage, at, 'scenery', 'flat-grass', seconds(12));
}

const lurking: Condition = {
  id: 'lurking',
  name: 'Hidden',
  text: 'In tall grass, calm creatures miss you and angry ones lose you. A blow on one that is unaware does triple damage, and any blow flattens your cover.',
  ticks: seconds(60),
  hooks: {
    aiming(self, { stage, blow, target }) {
      trample(stage, self);
      if (target.role !== 'creature' || target.mood === 'angry') return;
      blow.attack *= AMBUSH;
      blow.critical = true;
      const hero = heroBehind(stage, self)!;
      noteDeed(hero, 'ambush');
      stage.tell(hero, 'Ambush!', 'good');
    },
  },
};

const envenomed: Condition = {
  id: 'envenomed',
  name: 'Envenomed',
  text: 'Takes half a point of damage a second for 4 seconds, whatever the armor. Water washes it off.',
  ticks: seconds(4),
  pulse: {
    every: seconds(1),
    act(stage, bearer) {
      if (isWet(stage.groundAt(bearer))) cure(stage, bearer, 'envenomed');
      else strike(stage, bearer, { kind: 'condition', cause: 'venom', attack: 0.5 });
    },
  },
};

export const JUNGLE_CONDITIONS: readonly Condition[] = [lurking, envenomed];

function brush(stage: Stage, hero: Hero): void {
  const { id, conceals } = stage.sceneryAt(hero);
  if (!conceals) cure(stage, hero, lurking.id);
  else if (!suffers(hero, lurking.id)) afflict(stage, hero, lurking.id);
  if (id !== 'stinkhorn') return;
  alter(stage, hero, 'scenery', 'burst-stinkhorn', seconds(90));
  stage.cue('fizzle', hero);
  stage.tell(hero, 'A stinkhorn bursts. Water washes the spores off.', 'bad');
  afflict(stage, hero, envenomed.id);
}

/** The rule of any place where these plants grow. */
export function brushAll(stage: Stage): void {
  for (const hero of stage.heroes) if (!hero.fate) brush(stage, hero);
}
