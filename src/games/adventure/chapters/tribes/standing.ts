// What quests may ask about a hero and a tribe.
import { capital } from '../../../../core/words.ts';
import { held } from '../../engine/items/ledger.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import { ever, orElse, type Goal, type Step } from '../../engine/quests/quest.ts';
import type { Hero } from '../../engine/state/actor.ts';
import { isRival, type Tribe } from '../../engine/tribes/tribe.ts';

/** The chief as a villager, as a boss, and the place where he fights. */
export const rulerOf = ({ id }: Tribe): string => `${id}-ruler`;
export const bossOf = ({ id }: Tribe): string => `${id}-chief`;
export const circleOf = ({ id }: Tribe): string => `${id}-circle`;

export function hasKey(hero: Hero, tribe: Tribe): boolean {
  const deeds = [`beat:${bossOf(tribe)}`, `complete:${tribe.id}-key`];
  return held(hero, `${tribe.id}-key`) > 0 || deeds.some((deed) => timesDone(hero, deed) > 0);
}

/** A goal that needs the tribe's goodwill. It is waived for a rival, so that no choice strands a quest. */
export function byLeaveOf(tribe: Tribe, goal: Goal): Goal {
  return orElse(goal, { need: 1, count: (hero) => Number(isRival(hero, tribe.id)) });
}

export function admittedTo(tribe: Tribe): Goal {
  return orElse(ever(`admit:${tribe.id}`), ever(`talk:${rulerOf(tribe)}`));
}

export function meetTheChief(tribe: Tribe): Step {
  const ruler = rulerOf(tribe);
  return {
    text: `Meet the *${capital(tribe.id)} Chief*`,
    goal: byLeaveOf(tribe, ever(`talk:${ruler}`)),
    target: { breeds: [ruler] },
  };
}

/** The last step of a realm's story. It leads a rival to the chief's circle, and anyone else to the chief. */
export function getTheKey(tribe: Tribe): Step {
  const circle = circleOf(tribe);
  return {
    text: `Get the *${capital(tribe.id)} key* from the Chief`,
    goal: { need: 1, count: (hero) => Number(hasKey(hero, tribe)) },
    place: (hero) => (isRival(hero, tribe.id) || hero.zone === circle ? circle : tribe.realm),
    target: { any: [{ breeds: [rulerOf(tribe)] }, { boss: bossOf(tribe) }] },
  };
}
