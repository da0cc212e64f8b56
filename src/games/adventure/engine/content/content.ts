import type { Catalog } from '../../../../core/catalog.ts';
import type { Boss } from '../bosses/boss.ts';
import type { Condition } from '../combat/conditions.ts';
import type { EffectKind } from '../combat/effects.ts';
import type { Element } from '../combat/blow.ts';
import type { Recipe } from '../crafts/crafting.ts';
import type { Crop } from '../crafts/farming.ts';
import type { Fishing } from '../crafts/fishing.ts';
import type { Harvest } from '../crafts/gathering.ts';
import type { WeaponStyle } from '../combat/weapons.ts';
import type { Breed, Move } from '../creatures/breed.ts';
import type { HeroClass } from '../hero/hero-class.ts';
import type { Item, Trait } from '../items/item.ts';
import type { LootTable } from '../items/loot.ts';
import type { PropKind } from '../props/prop-kind.ts';
import type { Quest } from '../quests/quest.ts';
import type { Story } from '../story/story.ts';
import type { Tribe } from '../tribes/tribe.ts';
import type { Script } from '../village/script.ts';
import type { Place } from '../maps/place.ts';

/** Everything that the rules are played with. They get it from here, and never import `content/`. */
export interface Content {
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
  readonly fishing: Fishing;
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
  readonly story: Story;
  /** Where a new adventure begins. */
  readonly firstPlace: string;
}
