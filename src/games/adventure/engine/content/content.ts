import type { Catalog } from '../../../../core/catalog.ts';
import { type Boss, type Fight } from '../bosses/boss.ts';
import type { Element } from '../combat/blow.ts';
import type { Condition } from '../combat/conditions.ts';
import type { Scaling } from '../combat/danger.ts';
import type { EffectKind } from '../combat/effects.ts';
import type { WeaponStyle } from '../combat/weapons.ts';
import type { Recipe } from '../crafts/crafting.ts';
import type { Crop } from '../crafts/farming.ts';
import type { Fishing } from '../crafts/fishing.ts';
import type { Harvest } from '../crafts/gathering.ts';
import { type Behaviour, type Breed, type Move } from '../creatures/breed.ts';
import type { HeroClass } from '../hero/hero-class.ts';
import type { Spelling } from '../hero/spelling.ts';
import type { Item, Trait } from '../items/item.ts';
import type { LootTable } from '../items/loot.ts';
import type { Place, Signpost } from '../maps/place.ts';
import type { PropKind } from '../props/prop-kind.ts';
import type { Quest } from '../quests/quest.ts';
import type { Hero } from '../state/actor.ts';
import type { Saga } from '../state/saga.ts';
import type { Ending, Story } from '../story/story.ts';
import type { Ground, Scenery } from '../terrain/kind.ts';
import type { Tribe } from '../tribes/tribe.ts';
import type { Script } from '../village/script.ts';

/** The declarations of every chapter, by kind. */
export interface Catalogs {
  /** A map holds each tile's terrain as a code, which is its position in one of these two. */
  readonly grounds: Catalog<Ground>;
  readonly scenery: Catalog<Scenery>;
  readonly classes: Catalog<HeroClass>;
  readonly items: Catalog<Item>;
  readonly traits: Catalog<Trait>;
  readonly weapons: Catalog<WeaponStyle>;
  readonly elements: Catalog<Element>;
  readonly recipes: Catalog<Recipe>;
  /** By the id of the scenery that is worked. */
  readonly harvests: Catalog<Harvest>;
  /** By the id of the soil. */
  readonly crops: Catalog<Crop>;
  readonly loot: Catalog<LootTable>;
  readonly breeds: Catalog<Breed>;
  readonly moves: Catalog<Move>;
  readonly effects: Catalog<EffectKind>;
  readonly conditions: Catalog<Condition>;
  readonly props: Catalog<PropKind>;
  readonly scripts: Catalog<Script>;
  readonly quests: Catalog<Quest>;
  readonly tribes: Catalog<Tribe>;
  readonly bosses: Catalog<Boss>;
  readonly places: Catalog<Place>;
  /** Every place that a portal or the pointer may lead to, even one whose chapter has not been loaded yet. */
  readonly signposts: Catalog<Signpost>;
}

/** What is different once a hero has set out again after the ending. */
export interface SecondJourney {
  /** A place's danger, from what it was the first time. */
  danger(first: number): number;
  /** Asked before a wild creature's own behaviours. */
  readonly behaviour: Behaviour;
  /** Once a tick of a boss's fight. */
  advance(fight: Fight): void;
}

/** What an adventure has only one of. */
export interface Singles {
  readonly scaling: Scaling;
  readonly fishing: Fishing;
  readonly story: Story;
  /** The pages that are shown once the story's last boss has fallen. */
  readonly ending?: (hero: Hero, saga: Saga) => Ending;
  readonly spelling?: Spelling;
  readonly secondJourney?: SecondJourney;
  /** Where a new adventure begins. */
  readonly firstPlace: string;
}

/** Everything that the rules are played with. `compose` makes it, and it never changes afterwards. */
export type Content = Catalogs & Singles;

/** Remembers something that is worked out from content, such as a lookup table, for as long as that content is in use. */
export function derived<T>(derive: (content: Content) => T): (content: Content) => T {
  const known = new WeakMap<Content, T>();
  return (content) => {
    if (!known.has(content)) known.set(content, derive(content));
    return known.get(content)!;
  };
}
