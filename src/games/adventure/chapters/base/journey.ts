// How hard each part of the journey is, and what a hero is expected to bring to it.
import type { Price } from '../../../../core/game.ts';
import type { Place } from '../../engine/maps/place.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Saga } from '../../engine/state/saga.ts';

/** The three worlds that may be played in any order, and the dungeon of each. */
export const DUNGEON_OF = { desert: 'volcano', ocean: 'glacier', jungle: 'cave' } as const;
export type Realm = keyof typeof DUNGEON_OF;
export const REALMS = Object.keys(DUNGEON_OF) as Realm[];

export const DANGER = { barrow: 1, firstRealm: 2, aether: 5, rainbow: 8, void: 9 } as const;
const PER_REALM = 2;

export const MAIN_STORY = 'the-vanishing-letters';
export const FINALE = 'whole-alphabet';
export const RING_WOKEN = 'wake:ring';

/** For the `barred` of a place in the Ring of Portals. */
export function whileRingSleeps(hero: Hero): string | undefined {
  return timesDone(hero, RING_WOKEN) > 0 ? undefined : 'It sleeps. The Gold key wakes the ring.';
}

export function hasFinished(hero: Hero, place: string): boolean {
  return timesDone(hero, `finish:${place}`) > 0;
}

export function dungeonsBeaten(hero: Hero): number {
  return REALMS.filter((realm) => hasFinished(hero, DUNGEON_OF[realm])).length;
}

/** A realm is as hard as its place in the order: each other dungeon that has been beaten raises it. */
export function dangerOf(realm: Realm, { heroes }: Saga): number {
  const isBeaten = (other: Realm): boolean => heroes.some((hero) => hasFinished(hero, DUNGEON_OF[other]));
  return DANGER.firstRealm + PER_REALM * REALMS.filter((other) => other !== realm && isBeaten(other)).length;
}

export const EXPECTED = [
  { danger: 0, level: 1, weapon: 'wood' },
  { danger: 1, level: 5, weapon: 'iron', shield: 'wood' },
  { danger: 2, level: 7, weapon: 'gold', shield: 'iron' },
  { danger: 3, level: 9, weapon: 'gold', shield: 'iron' },
  { danger: 4, level: 11, weapon: 'fire', shield: 'gold' },
  { danger: 5, level: 13, weapon: 'fire', shield: 'gold' },
  { danger: 6, level: 15, weapon: 'diamond', shield: 'gold' },
  { danger: 8, level: 18, weapon: 'ruby', shield: 'diamond' },
  { danger: 9, level: 20, weapon: 'ruby', shield: 'diamond' },
];

/** What a hero usually has on meeting some danger. Practice runs start with it, and bosses are tuned against it. */
export function kitFor(danger: number, ...tools: string[]): Place['kit'] {
  const { level, weapon, shield } = EXPECTED.findLast((row) => row.danger <= danger)!;
  const flask = danger < DANGER.firstRealm + 1 ? 'health-flask' : 'health-flask-2';
  const singles = [`${weapon}-weapon`, ...(shield ? [`${shield}-shield`] : []), 'compass', 'torch', flask, ...tools];
  return { level, items: singles.map((item): Price => ({ item, count: 1 })) };
}
