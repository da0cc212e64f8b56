// What the plants of the Jungle do to those who walk among them.
import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict, cure, suffers, type Condition } from '../../engine/combat/conditions.ts';
import { heroBehind } from '../../engine/creatures/life.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { alter } from '../../engine/terrain/change.ts';
import { isWet } from '../../engine/terrain/footing.ts';
import type { Stage } from '../../engine/world/stage.ts';

const AMBUSH = 3;

/** Grass that is fought in hides nobody until it stands up again. */
export function trample(stage: Stage, at: Point): void {
  if (stage.sceneryAt(at).conceals) alter(stage, at, 'scenery', 'flat-grass', seconds(12));
}

export const lurking: Condition = {
  id: 'lurking',
  name: 'Hidden',
  text: 'In tall grass, calm creatures miss you and angry ones lose you. A blow on one that is unaware does triple damage, and any blow flattens your cover.',
  comesFrom: 'Standing in tall grass, in the Jungle',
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

function brush(stage: Stage, hero: Hero): void {
  const { id, conceals } = stage.sceneryAt(hero);
  if (!conceals) cure(stage, hero, lurking.id);
  else if (!suffers(hero, lurking.id)) afflict(stage, hero, lurking.id);
  if (isWet(stage.groundAt(hero))) cure(stage, hero, 'poisoned');
  if (id !== 'stinkhorn') return;
  alter(stage, hero, 'scenery', 'burst-stinkhorn', seconds(90));
  stage.cue('fizzle', hero);
  stage.tell(hero, 'A stinkhorn bursts. Water washes its poison off.', 'bad');
  afflict(stage, hero, 'poisoned');
}

/** The rule of any place where these plants grow. */
export function brushAll(stage: Stage): void {
  for (const hero of stage.heroes) if (!hero.fate) brush(stage, hero);
}
