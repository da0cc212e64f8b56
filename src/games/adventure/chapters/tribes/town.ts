import type { Chapter } from '../../engine/content/chapter.ts';
import type { Key } from '../../engine/maps/stamp.ts';
import type { Tribe } from '../../engine/tribes/tribe.ts';
import { challengeOf, circle } from './circle.ts';
import { ruler, type RulerPlan } from './ruler.ts';
import { circleOf, rulerOf } from './standing.ts';
import { tribeGate, tribeGuard, tribesman, type GuardPlan, type TribesmanPlan } from './townsfolk.ts';
import { warriorOf } from './warriors.ts';

export interface TownPlan {
  readonly chief: RulerPlan;
  /** With a `gate`, the name of the prop that the guard opens. */
  readonly guard: GuardPlan & { readonly gate?: string };
  readonly folk: readonly TribesmanPlan[];
}

/** All that a tribe's town adds to its realm's chapter. */
export function tribeTown(
  tribe: Tribe,
  { chief, guard, folk }: TownPlan,
): Required<Pick<Chapter, 'folk' | 'breeds' | 'scripts' | 'props' | 'places' | 'quests'>> {
  const warrior = warriorOf(tribe);
  return {
    folk: [ruler(tribe, chief), tribeGuard(tribe, guard), ...folk.map((plan) => tribesman(tribe, plan))],
    breeds: [warrior.breed],
    scripts: [warrior.script],
    props: guard.gate === undefined ? [] : [tribeGate(tribe, guard.gate)],
    places: [circle(tribe)],
    quests: [challengeOf(tribe)],
  };
}

/** The signs for a town's maps: `K` the chief, `W` a warrior, `X` a coffer, `O` the way to the circle, `Q` the way back. */
export function townKey(tribe: Tribe): Key {
  return {
    K: { creature: rulerOf(tribe) },
    W: { creature: `${tribe.id}-warrior` },
    X: { prop: { kind: `${tribe.id}-coffer`, holds: `${tribe.id}-stores` } },
    O: { prop: { kind: 'gong', holds: circleOf(tribe) } },
    Q: { landmark: `from-${circleOf(tribe)}` },
  };
}
