// What a run can be started with, beside its class. Menus offer only what feats have unlocked; the rules take any of it.
import { Catalog } from '../../../../core/catalog.ts';
import type { Difficulty, Price, StartOptions } from '../../../../core/game.ts';
import { OptionError, oneOf, quote } from '../../../../core/options.ts';
import { refill } from '../../engine/hero/vitals.ts';
import { bestow } from '../../engine/items/gear.ts';
import { destroy, takeWorn } from '../../engine/items/ledger.ts';
import { noteDeed, timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { prizes } from '../dungeons/supplies.ts';
import { wieldNewest } from './furniture.ts';
import { keepOnly } from './letters.ts';
import { MODIFIERS } from './modifiers.ts';
import { RELICS } from '../spelling/relics/relics.ts';

export interface Loadout {
  readonly kit?: string;
  readonly letter?: string;
  readonly modifiers: readonly string[];
}

export const PLAIN_LOADOUT: Loadout = { modifiers: [] };

/** It takes the place of the class's own spell and gear. */
export interface Kit {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly items: readonly Price[];
}

const kit = (name: string, text: string, ...goods: string[]): Kit => ({
  id: name.toLowerCase(),
  name,
  text,
  items: prizes(...goods),
});

export const KITS = new Catalog('kit', [
  kit('Sapper', 'A bomb bag and eight bombs, for packs or for cracked walls.', '1 bomb-bag', '8 bomb'),
  kit('Drover', 'A pet, which fights beside you and shares your wounds.', '1 pet'),
  kit('Merchant', '120 coins, and nothing else to fight with.', '120 coin'),
  kit(
    'Fencer',
    'Block, which throws an attack back, with ten charges and a shield.',
    '1 block',
    '10 charge',
    '1 wood-shield',
  ),
  kit('Firebrand', 'A wave of fire and more mana, for 4 maximum health.', '1 fire-wave', '2 max-mana', '4 scar'),
  kit('Zealot', 'A gold weapon from the first room on, for 6 maximum health.', '1 gold-weapon', '6 scar'),
]);

/** Beside an iron weapon and the lantern. Everyone has a spell, since some letters feed on spells. */
export const CLASS_KITS: Readonly<Record<string, readonly string[]>> = {
  scout: ['beam', 'wood-shield'],
  knight: ['wave'],
  mage: ['wave', 'iron-amulet', 'wood-shield'],
  hunter: ['trap'],
};

const SUPPLIED: Readonly<Record<Difficulty, readonly string[]>> = {
  easy: ['extra-life', 'health-flask'],
  normal: ['health-flask'],
  hard: [],
};

const LETTERS = RELICS.all.map(({ letter }) => letter.toLowerCase());

/** A list, or its names with commas between, as an address or a command line gives them. */
function readModifiers(value: unknown = []): string[] {
  const names = typeof value === 'string' ? value.split(',').flatMap((name) => name.trim() || []) : value;
  if (!Array.isArray(names)) throw new OptionError(`Modifiers must be a list of names, not ${quote(value)}.`);
  const chosen = new Set(names.map((name) => oneOf('modifier', name, MODIFIERS.ids)));
  return MODIFIERS.ids.filter((id) => chosen.has(id));
}

export function readLoadout({ kit: kitId, letter, modifiers }: StartOptions): Loadout {
  return {
    kit: kitId === undefined ? undefined : oneOf('kit', kitId, KITS.ids),
    letter: letter === undefined ? undefined : oneOf('letter', letter, LETTERS).toUpperCase(),
    modifiers: readModifiers(modifiers),
  };
}

/** As the options of an address. */
export function optionsOf({ kit: kitId, letter, modifiers }: Loadout): Record<string, string | undefined> {
  return { kit: kitId, letter, modifiers: modifiers.join(',') || undefined };
}

const deedOf = (choice: string): string => `loadout:${choice}`;

export function equipDelver(stage: Stage, hero: Hero, { kit: kitId, letter, modifiers }: Loadout): void {
  const single = (item: string): Price => ({ item, count: 1 });
  const goods = [
    ...(kitId ? KITS.get(kitId).items : []),
    ...[...SUPPLIED[stage.world.saga.difficulty], ...modifiers].map(single),
  ];
  for (const item of kitId ? CLASS_KITS[hero.class]! : [])
    destroy(stage, [takeWorn(stage, hero, stage.content.items.get(item).slot!)], 'kit');
  for (const { item, count } of goods) {
    bestow(stage, hero, item, count, 'kit');
    wieldNewest(stage, hero, item);
  }
  if (letter) keepOnly(stage, hero, letter);
  for (const choice of [kitId, letter, ...modifiers]) if (choice) noteDeed(hero, deedOf(choice));
  refill(stage, hero);
}

/** What a hero set out with, whatever has been gained or lost since. */
export function loadoutOf(hero: Hero): Loadout {
  const wasChosen = (choice: string): boolean => timesDone(hero, deedOf(choice)) > 0;
  return {
    kit: KITS.ids.find(wasChosen),
    letter: RELICS.all.map(({ letter }) => letter).find(wasChosen),
    modifiers: MODIFIERS.ids.filter(wasChosen),
  };
}
