import { seconds } from '../../../../core/time.ts';
import { capital } from '../../../../core/words.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { circles } from '../../engine/companions/charm.ts';
import { defend, heel, keepsPet, leaveIfUnwanted, mourn } from '../../engine/companions/pet-life.ts';
import type { Breed } from '../../engine/creatures/breed.ts';
import { missing, type Pool } from '../../engine/hero/vitals.ts';
import type { Item, Tier } from '../../engine/items/item.ts';
import { shed } from '../../engine/items/ledger.ts';
import { pause } from '../base/conditions.ts';
import type { Metal } from '../base/items/arms.ts';
import { ELEMENTS } from './elements.ts';
import { METALS } from './metals.ts';
import { PRIMAL, PRIMAL_TEXTS, inBag } from '../base/items/kinds.ts';

const passive = { ...inBag, slot: 'passive' } as const;
const DULL_SECONDS = { dimmed: 6, dulled: 10 };
export const DULLNESS = Object.entries(DULL_SECONDS).map(([id, time]) =>
  pause(id, capital(id), 'A charm can turn no other blow aside yet.', seconds(time)),
);
const CHARM = `Turns a blow aside once in ${DULL_SECONDS.dimmed} seconds, or in ${DULL_SECONDS.dulled} against a boss. It circles around you and strikes each foe that it passes`;
const PET =
  'Follows you, attacks foes that come close, and takes a third of each blow for you. It heals with your health, and revives with your mana.';

const charms: Item[] = [
  { ...passive, id: 'charm', name: 'Charm', text: `${CHARM}.`, tier: 'uncommon', grows: true, hooks: circles(1) },
  ...PRIMAL.flatMap((element) =>
    [1, 2].map((grade): Item => ({
      ...passive,
      id: `${element}-charm${grade === 2 ? '-2' : ''}`,
      name: `${capital(element)} charm lvl ${grade}`,
      text: `${CHARM}, and ${PRIMAL_TEXTS[element]}.${grade === 2 ? ' Each hit sends out a small wave.' : ''}`,
      tier: grade === 2 ? 'epic' : 'rare',
      look: 'charm',
      material: element,
      grade,
      grows: true,
      hooks: circles(2, { element, waves: grade === 2 }),
    })),
  ),
];

interface Pet {
  readonly item: Item;
  readonly breed: Breed;
}

function pet(
  id: string,
  name: string,
  text: string,
  tier: Tier,
  item: Partial<Item>,
  breed: Partial<Breed>,
  waves = false,
): Pet {
  return {
    item: { ...passive, id, name, text, tier, grows: true, summons: id, hooks: keepsPet, ...item },
    breed: {
      id,
      name,
      text,
      side: 'heroes',
      health: 10,
      damage: 1.5,
      pace: 5,
      gait: 'wades',
      unique: true,
      experience: 0,
      drops: [],
      behaviours: [
        leaveIfUnwanted,
        defend({ waves, element: ELEMENTS.find((element) => element.id === item.material)?.id }),
        heel,
      ],
      ...breed,
      hooks: { ...breed.hooks, perished: mourn },
    },
  };
}

/** At level 1 a pet bites as the weapon of its material does. At level 2 it is also guarded as by that shield. */
function elementalPet({ id: material, tier, damage, armor, weapon, shield }: Metal, grade: 1 | 2): Pet {
  const guard = grade === 2 ? { immune: shield.immune, hooks: shield.hooks, health: 16 } : {};
  const stats = { ...weapon.stats, ...(grade === 2 && { ...shield.stats, armor }) };
  const text = `${PET} It bites like a ${material} weapon${grade === 2 ? `, and is guarded as by a ${material} shield` : ''}.`;
  const looks = { look: 'pet', material };
  return pet(
    `${material}-pet${grade === 2 ? '-2' : ''}`,
    `${capital(material)} pet lvl ${grade}`,
    text,
    grade === 1 ? 'rare' : tier,
    { ...looks, grade },
    { ...looks, ...guard, stats, damage: damage / 3 },
  );
}

const PETS: readonly Pet[] = [
  pet('pet', 'Pet', PET, 'uncommon', {}, {}),
  pet(
    'cute-cube',
    'Cute cube',
    `${PET} Its small waves freeze all the foes around it.`,
    'rare',
    {},
    { damage: 1, causes: ['frozen'] },
    true,
  ),
  ...METALS.filter(({ tier }) => tier === 'epic').flatMap((metal) => [elementalPet(metal, 1), elementalPet(metal, 2)]),
  ...METALS.filter(({ tier }) => tier === 'legendary').map((metal) => elementalPet(metal, 2)),
];

/** Drops something to collect every so often, while its pool is not full. */
function yields(item: string, pool: Pool, period: number): Hooks {
  return {
    ticked(self, stage) {
      if (stage.tick % seconds(period) === 0 && missing(stage, self, pool) > 0) shed(stage, self, item, 'gear:passive');
    },
  };
}

const brimming: Hooks = {
  aiming(self, { stage, blow }) {
    const isBrimming = self.role === 'hero' && self.mana > missing(stage, self, 'mana');
    if (blow.kind === 'spell' && isBrimming) blow.attack *= 1.5;
  },
};

export const PET_BREEDS: readonly Breed[] = PETS.map(({ breed }) => breed);

export const PASSIVES: readonly Item[] = [
  ...charms,
  ...PETS.map(({ item }) => item),
  {
    ...passive,
    id: 'heartwood',
    name: 'Heartwood',
    tier: 'rare',
    text: 'Grows a heart every 1.5 seconds while you are hurt, and its roots gather loot from two tiles farther.',
    stats: { reach: 2 },
    hooks: yields('heart', 'health', 1.5),
  },
  {
    ...passive,
    id: 'wellspring',
    name: 'Wellspring',
    tier: 'rare',
    text: 'Wells up with mana every 3 seconds while you lack any. With over half your mana, spells hit half as hard again.',
    hooks: { ...yields('mana', 'mana', 3), ...brimming },
  },
];
