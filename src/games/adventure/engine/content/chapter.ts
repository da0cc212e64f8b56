import { Catalog } from '../../../../core/catalog.ts';
import type { Content } from './content.ts';
import type { Villager } from '../village/villager.ts';
import { practicePlace, practiceQuest } from '../../chapters/base/bosses/practice.ts';

type Listed = { [Name in keyof Content as Content[Name] extends { all: unknown } ? Name : never]: Content[Name] };
type Lists = { readonly [Name in keyof Listed]: Listed[Name] extends { all: infer All } ? All : never };

/** One part of the adventure, such as a world, with all that it adds to the rule book. */
export interface Chapter extends Partial<Lists> {
  /** Each brings a breed, a script and quests. */
  readonly folk?: readonly Villager[];
}

/** One chapter made of several parts. */
export function merged(...parts: readonly Chapter[]): Chapter {
  const kinds = new Set(parts.flatMap((part) => Object.keys(part) as (keyof Chapter)[]));
  return Object.fromEntries([...kinds].map((kind) => [kind, parts.flatMap<unknown>((part) => part[kind] ?? [])]));
}

function listsOf({ folk = [], ...lists }: Chapter): Partial<Lists> {
  const { bosses = [] } = lists;
  return {
    ...lists,
    breeds: [...(lists.breeds ?? []), ...folk.map(({ breed }) => breed)],
    scripts: [...(lists.scripts ?? []), ...folk.map(({ script }) => script)],
    quests: [...(lists.quests ?? []), ...folk.flatMap(({ quests }) => quests), ...bosses.map(practiceQuest)],
    places: [...(lists.places ?? []), ...bosses.map((boss) => practicePlace(boss))],
  };
}

/** Gathers chapters into one catalog of each kind. */
export function bind(chapters: readonly Chapter[]): Listed {
  const parts = chapters.map(listsOf);
  const gather = <T extends { readonly id: string }>(
    kind: string,
    listIn: (part: Partial<Lists>) => readonly T[] | undefined,
  ): Catalog<T> =>
    new Catalog(
      kind,
      parts.flatMap((part) => listIn(part) ?? []),
    );
  return {
    classes: gather('class', (part) => part.classes),
    items: gather('item', (part) => part.items),
    traits: gather('trait', (part) => part.traits),
    weapons: gather('weapon type', (part) => part.weapons),
    elements: gather('element', (part) => part.elements),
    recipes: gather('recipe', (part) => part.recipes),
    harvests: gather('harvest', (part) => part.harvests),
    crops: gather('crop', (part) => part.crops),
    loot: gather('loot table', (part) => part.loot),
    breeds: gather('creature', (part) => part.breeds),
    moves: gather('move', (part) => part.moves),
    effects: gather('effect', (part) => part.effects),
    conditions: gather('condition', (part) => part.conditions),
    props: gather('prop', (part) => part.props),
    scripts: gather('script', (part) => part.scripts),
    quests: gather('quest', (part) => part.quests),
    tribes: gather('tribe', (part) => part.tribes),
    bosses: gather('boss', (part) => part.bosses),
    places: gather('place', (part) => part.places),
  };
}
