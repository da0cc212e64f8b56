import type { Point } from '../../../../core/grid.ts';
import { between, happens, pick } from '../../../../core/random.ts';
import { rollArmor, rollWeapon, withAffix } from '../../../heroes/loot.ts';
import { bountyIn } from '../combat/danger.ts';
import { statsOf, type Stat } from '../hero/stats.ts';
import { reassess } from '../hero/vitals.ts';
import type { Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import type { Stage } from '../world/stage.ts';
import { madeFor } from './gear.ts';
import { COIN } from './item.ts';
import { mint } from './ledger.ts';

/** One line of a loot table. */
export type Roll = {
  readonly chance: number;
  /** Only for a finder with this gift. */ readonly given?: Stat;
  /** Only where the danger is at least this. */ readonly fromDanger?: number;
} & (
  | { readonly item: string; readonly least: number; readonly most: number }
  | { readonly gear: 'weapon' | 'armor' | 'any'; readonly rarity: number; readonly fitting: number }
);

export interface LootTable {
  readonly id: string;
  /** Where it is found, for the codex. */
  readonly name: string;
  readonly rolls: readonly Roll[];
}

export function some(item: string, least = 1, most = least): Roll {
  return { chance: 1, item, least, most };
}

/** Generated gear. `rarity` is the chance of a trait, and `fitting` the chance that it suits the finder for certain. */
export function gear(kind: 'weapon' | 'armor' | 'any', { rarity = 0.12, fitting = 0.75 } = {}): Roll {
  return { chance: 1, gear: kind, rarity, fitting };
}

export function chance(probability: number, roll: Roll): Roll {
  return { ...roll, chance: probability };
}

/** The ring and the amulet of a material, each with this chance. */
export function accessories(material: string, probability: number, level: 1 | 2 = 1): Roll[] {
  return ['ring', 'amulet'].map((kind) => chance(probability, some(`${material}-${kind}${level === 2 ? '-2' : ''}`)));
}

/** Those who each get loot of their own from what one hero has slain or smashed. */
export function sharersOf(stage: Stage, at: Point, finder: Hero): readonly Hero[] {
  return stage.world.fellowship?.sharers(stage, at, finder) ?? [finder];
}

/** Rolls a table, and mints what comes up. Gear is made for the finder's level, up to the best of the place. */
export function rollLoot(
  stage: Stage,
  rolls: readonly Roll[],
  finder: Hero | undefined,
  cause: string,
  multiplier = 1,
): Stack[] {
  const random = stage.world.saga.random.loot;
  const stats = finder && statsOf(stage.content, finder);
  return rolls.flatMap((roll) => {
    if ((roll.given && !stats?.[roll.given]) || stage.zone.danger < (roll.fromDanger ?? 0)) return [];
    if (!happens(random, roll.chance * (1 + (stats?.luck ?? 0) / 100))) return [];
    if ('item' in roll) {
      const rolled = between(random, roll.least, roll.most) * multiplier;
      const count = roll.item === COIN ? bountyIn(stage, rolled) * (1 + (stats?.greed ?? 0)) : rolled;
      return mint(
        stage,
        finder ? madeFor(stage, finder, { item: roll.item, count }) : { item: roll.item, count },
        cause,
      );
    }
    return finder ? mint(stage, rollGear(stage, roll, finder), cause) : [];
  });
}

function rollGear(stage: Stage, roll: Extract<Roll, { gear: string }>, finder: Hero): Stack {
  const { content } = stage;
  const random = stage.world.saga.random.loot;
  const { bestMaterial, topLevel } = content.places.get(stage.zone.id);
  const isFitting = happens(random, roll.fitting);
  const options = {
    level: Math.min(topLevel, statsOf(content, finder).level + (isFitting ? 0 : 1)),
    calling: isFitting ? content.classes.get(finder.class).calling : undefined,
    upTo: bestMaterial,
  };
  const isWeapon = roll.gear === 'weapon' || (roll.gear === 'any' && happens(random, 0.35));
  const trait = happens(random, roll.rarity) ? pick(random, content.traits.all).id : undefined;
  if (isWeapon) {
    const { material, ...weapon } = rollWeapon(random, options);
    return { item: `${material}-weapon`, count: 1, gear: weapon, trait };
  }
  const armor = rollArmor(random, options);
  return { item: `${armor.slot.toLowerCase()}-armor`, count: 1, gear: armor, trait };
}

/** Gives a new hero what chests would have by their level: a suit of armor, and the best affix on their weapon. */
export function season(stage: Stage, hero: Hero): void {
  const { weapon } = hero.worn;
  if (weapon?.gear?.slot === 'Weapon') weapon.gear = withAffix(weapon.gear, 2);
  while (!(hero.worn.head && hero.worn.body && hero.worn.legs)) {
    const piece = rollGear(stage, { gear: 'armor', chance: 1, rarity: 0, fitting: 1 }, hero);
    hero.worn[stage.content.items.get(piece.item).slot!] ??= mint(stage, piece, 'kit');
  }
  reassess(stage, hero);
}
