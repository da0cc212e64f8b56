// How hard each part of the journey is.
import { seconds } from '../../../../core/time.ts';
import type { Scaling } from '../../engine/combat/danger.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Saga } from '../../engine/state/saga.ts';

/** The three worlds that may be played in any order, and the dungeon of each. */
export const DUNGEON_OF = { desert: 'volcano', ocean: 'glacier', jungle: 'cave' } as const;
export type Realm = keyof typeof DUNGEON_OF;
export const REALMS = Object.keys(DUNGEON_OF) as Realm[];

export const DANGER = {
  hills: 0.75,
  barrow: 1.2,
  firstRealm: 2,
  aether: 5.5,
  lastRealm: 6,
  rainbow: 8,
  void: 9,
} as const;
const PER_REALM = 2;

/** Set so that an ordinary foe takes three or four blows, and slays in about ten. `npm run balance` measures it. */
export const SCALING: Scaling = {
  health: [1, 2.2, 3, 3.5, 4, 4.9, 6.2, 7, 8.8, 9],
  extraHealth: [0, 31, 30, 30, 37, 39, 54, 56, 56, 42],
  harm: [1, 1.4, 1.8, 2.2, 2.6, 3, 3.4, 3.8, 4.2, 4.6],
  extraHarm: [0, 3.8, 5.8, 6.8, 7.8, 7.8, 8.8, 9.4, 9.6, 9.6],
  bossHarm: [0, 22, 24, 26, 31, 33, 36, 37, 50, 58],
  fights: {
    serpent: 1.7,
    thief: 1.35,
    'fire-alphabet': 1.75,
    'water-alphabet': 2.05,
    'earth-alphabet': 1.6,
    'fire-chief': 1.4,
    'earth-chief': 1.15,
    'question-mark': 1.3,
    labyrinth: 1.3,
    'champion-hound': 0.5,
    'champion-bear': 0.9,
    'champion-minotaur': 1.2,
    arena: 2.45,
    'whole-alphabet': 3.1,
  },
  bounty: [1, 1, 1.1, 1.35, 1.55, 1.65, 1.75, 1.8, 1.6, 1.3],
  warnings: [1, 0.9, 0.75, 0.72, 0.7, 0.68, 0.66, 0.65, 0.65, 0.65],
  // A little longer than a hero is safe after a hit, so that each of them counts.
  turnTicks: seconds(0.6),
  perSlot: { health: 0.2, bossHarm: 0.1 },
  difficulties: {
    easy: { harm: 0.5, warnings: 1.5, pauses: 1.3, rematch: 0.7 },
    normal: { harm: 1, warnings: 1, pauses: 0.6, rematch: 0.85 },
    hard: { harm: 2.1, warnings: 0.8, pauses: 0.35, rematch: 0.85 },
  },
};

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

/** The Hills grow wilder as the story goes on, though never as wild as the next realm. */
export function dangerOfHills({ heroes }: Saga): number {
  return DANGER.hills + PER_REALM * Math.max(0, ...heroes.map(dungeonsBeaten));
}
