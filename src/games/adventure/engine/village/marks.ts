import type { Creature, Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { GREETING, type Page } from './script.ts';

const marks = new WeakMap<Hero, { revision: number; byScript: Map<string, Page['mark']> }>();

/** The bubble over a villager. Pages are costly, so it is worked out again only when the hero has changed. */
export function markOf(stage: Stage, hero: Hero, villager: Creature): Page['mark'] {
  const script = villager.side === 'folk' ? stage.content.breeds.get(villager.breed).script : undefined;
  if (!script) return undefined;
  if (marks.get(hero)?.revision !== hero.revision) marks.set(hero, { revision: hero.revision, byScript: new Map() });
  const { byScript } = marks.get(hero)!;
  if (!byScript.has(script))
    byScript.set(script, stage.content.scripts.get(script).page({ stage, hero }, GREETING).mark);
  return byScript.get(script);
}
