import type { Need, Recipe } from '../../engine/crafts/crafting.ts';
import { PRIMAL } from '../base/items/kinds.ts';
import { FAMILIES } from '../base/items/spells.ts';

/** Reads "10 stick", or "1 fire-weapon/water-weapon" where any one will do. */
function need(text: string): Need {
  const [count, items] = text.split(' ');
  return { count: Number(count), items: items!.split('/') };
}

/** Must be at hand, but is not used up. */
function having(item: string): Need {
  return { ...need(`1 ${item}`), kept: true };
}

function anyPrimal(kind: string): string {
  return PRIMAL.map((element) => `${element}-${kind}`).join('/');
}

type Draft = Omit<Recipe, 'group'>;

/** A recipe's id is its product and its first ingredient, which tell it from every other. */
function make(product: string, ...inputs: (string | Need)[]): Draft {
  const { count, items } = need(product);
  const needs = inputs.map((input) => (typeof input === 'string' ? need(input) : input));
  return { id: `${items[0]!}-from-${needs[0]!.items[0]!}`, makes: { item: items[0]!, count }, needs };
}

function page(group: string, recipes: readonly Draft[]): Recipe[] {
  return recipes.map((recipe) => ({ ...recipe, group }));
}

/** The level at which a hero can work each of the better metals, so that each comes with a step of the story. */
const SKILL = { gold: 10, epic: 14, legendary: 19 };

function from(level: number, ...recipes: Draft[]): Draft[] {
  return recipes.map((recipe) => ({ ...recipe, requires: { stat: 'level', least: level, name: 'level' } }));
}

/** Weapons and shields take the elements in the same way. */
function enchantments(kind: string): Draft[] {
  return [
    ...from(
      SKILL.epic,
      ...PRIMAL.map((element) => make(`1 ${element}-${kind}`, `10 ${element}-essence`, `1 gold-${kind}`)),
    ),
    ...from(
      SKILL.legendary,
      ...['ruby', 'void'].map((gem) => make(`1 ${gem}-${kind}`, `10 ${gem}-gem`, `1 diamond-${kind}`)),
      ...['aether', 'rainbow'].map((gem) => make(`1 ${gem}-${kind}`, `10 ${gem}-gem`, `1 ${anyPrimal(kind)}`)),
    ),
  ];
}

function accessories(kind: string, count: number, coins: number): Draft[] {
  return [
    make(`1 iron-${kind}`, `${count} iron`, `${coins} coin`),
    make(`1 gold-${kind}`, `${count} gold`, `1 iron-${kind}`),
    ...PRIMAL.map((element) => make(`1 ${element}-${kind}`, `10 ${element}-essence`, `1 gold-${kind}`)),
    ...['iron', 'gold', ...PRIMAL].map((material) =>
      make(`1 ${material}-${kind}-2`, `${count} diamond`, `1 ${material}-${kind}`),
    ),
  ];
}

function flasks(pool: string, bundle: string, fruits: readonly string[]): Draft[] {
  return [
    make(`1 ${pool}-flask`, `1 ${bundle}`, '3 stick'),
    ...fruits.map((fruit) => make(`1 ${pool}-flask`, `3 ${fruit}`, '3 stick')),
    make(`1 ${pool}-flask-2`, `3 ${bundle}`, '1 wood'),
    ...fruits.map((fruit) => make(`1 ${pool}-flask-2`, `10 ${fruit}`, '1 wood')),
  ];
}

const PET_METALS = ['diamond', ...PRIMAL];

export const RECIPES: readonly Recipe[] = [
  ...page('Arms', [
    make('1 wood-weapon', '1 stick'),
    make('1 iron-weapon', '5 iron', '1 wood-weapon'),
    ...from(SKILL.gold, make('1 gold-weapon', '5 gold', '1 iron-weapon')),
    ...from(SKILL.epic, make('1 diamond-weapon', '5 diamond', '1 gold-weapon')),
    make('1 wood-shield', '10 wood', '20 xp'),
    make('1 iron-shield', '10 iron', '1 wood-shield'),
    ...from(SKILL.gold, make('1 gold-shield', '10 gold', '1 iron-shield')),
    ...from(SKILL.epic, make('1 diamond-shield', '10 diamond', '1 gold-shield')),
    ...enchantments('weapon'),
    ...enchantments('shield'),
  ]),
  ...page('Materials', [
    make('1 wood', '10 stick', '3 coin'),
    make('1 iron', '10 ore', '3 coin'),
    make('1 iron', '5 wood', '5 coin'),
    make('1 berry', '10 single-berry', '1 coin'),
    make('1 flower', '10 single-flower', '1 coin'),
    make('1 gold', '10 iron', '5 coin'),
    make('1 gold', '99 coin'),
    make('1 diamond', '10 gold', '10 coin'),
    make('1 fire-essence', '10 flower', '25 coin'),
    make('1 water-essence', '10 berry', '25 coin'),
    make('1 earth-essence', '10 spike', '25 coin'),
    make('1 ruby-gem', '10 diamond', '20 coin'),
    make('1 rainbow-shard', '1 gold', `1 ${anyPrimal('essence')}`),
    make('1 rainbow-gem', '10 rainbow-shard', '10 gold'),
    make('10 void-shard', '1 diamond', `1 ${anyPrimal('essence')}`),
    make('1 void-gem', '10 void-shard', '10 gold'),
  ]),
  ...page('Supplies', [
    ...flasks('health', 'berry', ['apple', 'coconut', 'gem', 'fish']),
    ...flasks('mana', 'flower', ['plum', 'banana', 'crystal', 'algae']),
    make('10 worm', '5 single-berry', '5 single-flower'),
    make('10 arrow', '1 iron', '5 wood'),
    make('3 bomb', '5 iron', '1 wood'),
    ...PRIMAL.map((element) => make(`3 ${element}-bomb`, '3 bomb', `1 ${element}-essence`)),
  ]),
  ...page('Jewels', [...accessories('amulet', 10, 25), ...accessories('ring', 5, 50)]),
  ...page('Spells', [
    ...FAMILIES.flatMap(({ id }) =>
      PRIMAL.flatMap((element) => [
        make(`1 ${element}-${id}`, `1 ${element}-essence`, `1 ${id}`),
        make(`1 ${element}-${id}-2`, `5 ${element}-essence`, `1 ${element}-${id}`),
      ]),
    ),
    make('1 cloak-2', '1 cloak', `5 ${anyPrimal('essence')}`),
  ]),
  ...page('Passives', [
    { ...make('1 pet', '10 xp'), requires: { stat: 'maxHealth', least: 20, name: 'maximum health' } },
    { ...make('1 charm', '20 xp'), requires: { stat: 'maxMana', least: 10, name: 'maximum mana' } },
    ...PET_METALS.map((metal) => make(`1 ${metal}-pet`, '1 pet', having(`${metal}-weapon`))),
    ...PET_METALS.map((metal) => make(`1 ${metal}-pet-2`, `1 ${metal}-pet`, having(`${metal}-shield`))),
    ...PRIMAL.map((element) => make(`1 ${element}-charm`, '1 charm', having(`${element}-weapon`))),
    ...PRIMAL.map((element) =>
      make(`1 ${element}-charm-2`, `1 ${element}-charm`, having(`${element}-wave/${element}-wave-2`)),
    ),
    ...['ruby', 'void'].map((gem) => make(`1 ${gem}-pet-2`, `10 ${gem}-gem`, '1 diamond-pet-2')),
    ...['aether', 'rainbow'].map((gem) => make(`1 ${gem}-pet-2`, `10 ${gem}-gem`, `1 ${anyPrimal('pet-2')}`)),
  ]),
];
