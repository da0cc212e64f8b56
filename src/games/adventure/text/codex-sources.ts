import { CONTENT } from '../chapters/index.ts';
import { BUCKET } from '../engine/crafts/farming.ts';
import type { Recipe } from '../engine/crafts/crafting.ts';
import { EXPERIENCE } from '../engine/items/item.ts';
import type { Roll } from '../engine/items/loot.ts';
import { withArticle } from '../engine/story/names.ts';
import { GROUNDS, SCENERY } from '../engine/terrain/kinds.ts';
import type { Mark } from '../engine/maps/stamp.ts';
import type { Price } from '../../../core/game.ts';

const { items, breeds, scripts } = CONTENT;

const HAUNTS = CONTENT.places.all.flatMap((place) => place.haunts());

/** The parts of the world that may hold something. */
export function whereIs(suits: (mark: Mark) => boolean): string[] {
  return HAUNTS.filter(({ marks }) => marks.some(suits)).map(({ where }) => where);
}

export function priceText(price: readonly Price[]): string {
  return price.map(({ item, count }) => `${count} ${items.get(item).name}`).join(' + ');
}

export function needsText({ needs, requires }: Recipe): string {
  const parts = needs.map(
    ({ items: choices, count, kept }) =>
      `${count} ${choices.map((item) => items.get(item).name).join(' or ')}${kept ? ' (kept)' : ''}`,
  );
  return [...parts, ...(requires ? [`${requires.least} ${requires.name} (kept)`] : [])].join(' + ');
}

/** The items that a line of a loot table can give in the places that there are. */
function itemsOf(roll: Roll): string[] {
  if ('item' in roll) return [roll.item];
  const weapons = ['wood', ...CONTENT.places.all.map(({ bestMaterial }) => bestMaterial)].map(
    (material) => `${material}-weapon`,
  );
  return [
    ...(roll.gear === 'armor' ? [] : weapons),
    ...(roll.gear === 'weapon' ? [] : ['head-armor', 'body-armor', 'legs-armor']),
  ];
}

/** Every way of getting every item, the most direct first. */
function* allSources(): Generator<[item: string, source: string]> {
  const lower = (kinds: readonly { id: string; name: string }[], id: string): string =>
    kinds.find((kind) => kind.id === id)!.name.toLowerCase();
  // The crafting screen shows only the first few, so the way that needs no tool leads.
  yield [EXPERIENCE, 'Defeat creatures'];
  for (const { where, marks } of HAUNTS)
    for (const { drop } of marks) if (drop) yield [drop.item, `Lies about: ${where}`];
  for (const { id, verb, tool, gives } of CONTENT.harvests.all) {
    for (const item of gives.flatMap(itemsOf))
      yield [item, `${verb} any ${lower(SCENERY, id)}${tool ? ` with the ${items.get(tool).name}` : ''}`];
  }
  for (const { title, wares = [], prizes = {} } of scripts.all) {
    for (const { gives, price } of wares)
      yield [gives.item, price.length > 0 ? `${title} sells it for ${priceText(price)}` : `Given by the ${title}`];
    for (const { item } of Object.values(prizes)) yield [item, `Won at the tavern: ${title}`];
  }
  for (const recipe of CONTENT.recipes.all) yield [recipe.makes.item, `Craft it from ${needsText(recipe)}`];
  for (const { id, seed, fullStack } of CONTENT.crops.all) {
    yield [seed, `Grow it in ${lower(GROUNDS, id)}`];
    if (fullStack.item !== seed) yield [fullStack.item, `Grow and water it in ${lower(GROUNDS, id)}`];
  }
  for (const { item } of CONTENT.fishing.catches) yield [item, 'Fish at bubbles in any water'];
  yield [BUCKET.water, 'Fill the Bucket at a well or a shore'];
  for (const { where, marks } of HAUNTS) {
    for (const { prop } of marks) {
      if (!prop || CONTENT.props.get(prop.kind).holds !== 'items') continue;
      yield [prop.holds!, prop.price ? `Sold in the shops of: ${where}` : `A reward for a cleared room: ${where}`];
    }
  }
  for (const { name, drops, eliteDrops = [], side } of breeds.all) {
    if (side !== 'wild') continue;
    for (const roll of drops)
      for (const item of itemsOf(roll))
        yield [item, `Dropped by: ${name}${roll.given ? ', to a wearer of the Golden amulet lvl 2' : ''}`];
    for (const item of eliteDrops.flatMap(itemsOf)) yield [item, 'Dropped by gold creatures'];
  }
  for (const boss of CONTENT.bosses.all) {
    const { rewards, token } = boss;
    if (token) yield [token, `Won from ${withArticle(boss)}`];
    for (const item of rewards.filter(({ given }) => !given).flatMap(itemsOf))
      yield [item, `Won from ${withArticle(boss)}`];
  }
  for (const { name, rolls } of CONTENT.loot.all)
    for (const item of rolls.flatMap(itemsOf)) yield [item, `Found in ${name}`];
  for (const { name, reward } of CONTENT.quests.all)
    for (const { item } of reward) yield [item, `Reward for the quest "${name}"`];
  for (const { id, name, tools } of CONTENT.tribes.all) {
    yield [tools[1], `Given on joining the ${name}`];
    yield [`${id}-key`, `Won from the chief of the ${name} in a fight`];
  }
  for (const { id, comesFrom } of items.all) if (comesFrom) yield [id, comesFrom];
  for (const { name, kit } of CONTENT.classes.all) for (const item of kit) yield [item, `A ${name} starts with it`];
}

let index: Map<string, Set<string>> | undefined;

/** Where a player gets an item, derived from the content. */
export function sourcesOf(item: string): string[] {
  if (!index) {
    index = new Map();
    for (const [id, source] of allSources()) index.set(id, (index.get(id) ?? new Set<string>()).add(source));
  }
  return [...(index.get(item) ?? [])];
}
