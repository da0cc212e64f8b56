import { bestow } from '../items/gear.ts';
import { season } from '../items/loot.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { STEP_TICKS } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';
import { experienceFor } from './levels.ts';
import { arrive } from './travel.ts';
import { refill } from './vitals.ts';

export interface Newcomer {
  readonly name: string;
  readonly class: string;
  /** For worlds that heroes also leave, where the next id is not simply the last plus one. */
  readonly id?: number;
  /** What a hero from elsewhere brings, in place of any kit. */
  readonly past?: Partial<Hero>;
}

/** Adds a new hero to the world. One who skips ahead to a later place gets that place's level and kit. */
export function join(stage: Stage, newcomer: Newcomer): Hero {
  const { heroes } = stage.world.saga;
  const { kit } = stage.declared;
  const hero = stage.world.laidOut({
    role: 'hero',
    id: newcomer.id ?? (heroes.at(-1)?.id ?? 0) + 1,
    x: 0,
    y: 0,
    facing: 'south',
    side: 'heroes',
    health: HUNDRED,
    readyAt: 0,
    pace: STEP_TICKS * HUNDRED,
    conditions: [],
    name: newcomer.name,
    class: newcomer.class,
    zone: stage.zone.id,
    mana: 0,
    earned: experienceFor(kit.level),
    safeUntil: 0,
    purse: {},
    bag: [],
    worn: {},
    deeds: {},
    quests: [],
    stash: [],
    sips: {},
    waterWatch: 0,
    halo: { x: 0, y: 0 },
    revision: 0,
    ...(newcomer.past ?? kit.spelling),
  });
  heroes.push(hero);
  arrive(stage, hero);
  if (!newcomer.past) {
    for (const item of stage.content.classes.get(hero.class).kit) bestow(stage, hero, item, 1, 'kit');
    for (const { item, count } of kit.items) bestow(stage, hero, item, count, 'kit');
    if (kit.isSeasoned) season(stage, hero);
  }
  refill(stage, hero);
  return hero;
}
