// What a party can come upon in Monsters and Heroes. Each choice says exactly what it does, and the last walks on.
import type { Stat } from '../rules/hero.ts';
import type { ItemKind } from '../rules/items.ts';

/** What happens to every hero. */
export interface Outcome {
  /** For each of the party's levels. A choice that costs gold needs it of every hero. */
  readonly gold?: number;
  /** In percent of the most that a hero can have. */
  readonly health?: number;
  readonly mana?: number;
  /** For each of the party's levels. */
  readonly experience?: number;
  /** A stat that changes for good, by a percentage. */
  readonly stat?: readonly [Stat, number];
  /** An item of the party's level, for the hero who has most use for it. */
  readonly find?: ItemKind;
  readonly revealsLand?: boolean;
  readonly fight?: 'pack' | 'elite';
}

export interface Choice extends Outcome {
  readonly label: string;
  /** What happens instead, half of the time. */
  readonly orElse?: Outcome;
}

export interface Encounter {
  readonly name: string;
  readonly text: string;
  readonly choices: readonly Choice[];
}

/** Every land has these, and they can be told from afar. A shrine's choices are three boons. */
export const LANDMARKS = {
  shrine: { name: 'Shrine', text: 'The old stones hum. They will grant one boon.', choices: [] },
  camp: {
    name: 'Camp',
    text: 'There is wood for one night.',
    choices: [
      { label: 'Rest', health: 100, mana: 100 },
      { label: 'Drill', experience: 4 },
    ],
  },
  chest: {
    name: 'Chest',
    text: 'It is heavy, and the lock is rusted shut.',
    choices: [
      { label: 'Prise up the lid', gold: 40 },
      { label: 'Smash it, spikes and all', health: -25, find: 'weapon' },
    ],
  },
  elite: {
    name: 'Elite',
    text: 'A great beast sleeps on its hoard, with its pack around it.',
    choices: [{ label: 'Wake it', fight: 'elite' }],
  },
} as const satisfies Record<string, Encounter>;

/** A journey deals these out among its lands, and none comes twice. */
export const EVENTS = {
  hermit: {
    name: 'The hermit',
    text: 'She has watched this land for sixty years, and is short of tea.',
    choices: [
      { label: 'Pay for her map', gold: -15, revealsLand: true },
      { label: 'Hear her out', mana: -30, experience: 3 },
    ],
  },
  'black-pool': {
    name: 'The black pool',
    text: 'Something glints at the bottom. Something else moves.',
    choices: [
      { label: 'Dive', find: 'armor', orElse: { health: -35 } },
      { label: 'Drink', health: -15, mana: 100 },
    ],
  },
  'fallen-knight': {
    name: 'The fallen knight',
    text: 'His sword is still in his hand, and his killers are still near.',
    choices: [
      { label: 'Take the sword', find: 'weapon', fight: 'pack' },
      { label: 'Bury him', experience: 2 },
    ],
  },
  gambler: {
    name: 'The gambler',
    text: 'A fox in a hat shakes two cups.',
    choices: [{ label: 'Pick a cup', gold: 70, orElse: { gold: -45 } }],
  },
  'standing-stone': {
    name: 'The lifting stone',
    text: 'The names of all who have lifted it are cut in its side. There are two.',
    choices: [{ label: 'Heave', health: -40, stat: ['strength', 6] }],
  },
  'drowned-library': {
    name: 'The mouldy library',
    text: 'The roof is gone, and one shelf is dry.',
    choices: [
      { label: 'Read all night', mana: -60, stat: ['dexterity', 5] },
      { label: 'Take the book that bites', health: -20, find: 'spell' },
    ],
  },
  'rope-bridge': {
    name: 'The rope bridge',
    text: 'Half of its planks are left. The view from the middle would be fine.',
    choices: [{ label: 'Walk out', stat: ['agility', 12], revealsLand: true, orElse: { health: -30 } }],
  },
  pedlar: {
    name: 'The pedlar',
    text: 'Her cart is stuck, and howls are coming closer.',
    choices: [
      { label: 'Stand guard', gold: 35, fight: 'pack' },
      { label: 'Push the cart', health: -10, find: 'potion' },
    ],
  },
  'wild-hive': {
    name: 'The wild hive',
    text: 'Honey runs down the trunk.',
    choices: [
      { label: 'Smoke them out', mana: -40, health: 60 },
      { label: 'Reach in', health: 100, orElse: { health: -20 } },
    ],
  },
  'toll-ghost': {
    name: 'The toll ghost',
    text: 'It has kept this gate since there was a road, and blesses those who pay.',
    choices: [
      { label: 'Pay the toll', gold: -30, health: 100, mana: 100 },
      { label: 'Rob the toll box', gold: 60, stat: ['agility', -10] },
    ],
  },
  'cold-forge': {
    name: 'The cold forge',
    text: 'Half a breastplate lies on the anvil. It wants only a fire.',
    choices: [{ label: 'Light it with magic', mana: -80, find: 'armor' }],
  },
  'dragon-egg': {
    name: 'The egg',
    text: 'It is warm, and as big as a barrel. Collectors pay well.',
    choices: [
      { label: 'Carry it off', gold: 60, fight: 'elite' },
      { label: 'Sleep against it', health: 35 },
    ],
  },
} as const satisfies Record<string, Encounter>;

export type EncounterId = keyof typeof LANDMARKS | keyof typeof EVENTS;
export const ENCOUNTERS: Readonly<Record<EncounterId, Encounter>> = { ...LANDMARKS, ...EVENTS };
