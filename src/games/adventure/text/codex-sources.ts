import type { Price } from '../../../core/game.ts';
import { derived, type Content } from '../engine/content/content.ts';
import { requirementOf, type Recipe } from '../engine/crafts/crafting.ts';
import { BUCKET } from '../engine/crafts/farming.ts';
import { EXPERIENCE } from '../engine/items/item.ts';
import type { Roll } from '../engine/items/loot.ts';
import type { Mark } from '../engine/maps/stamp.ts';
import { withArticle } from '../engine/story/names.ts';

const hauntsOf = derived(({ places }) => places.all.flatMap((place) => place.haunts()));

/** The parts of the world that may hold something. */
export function whereIs(content: Content, suits: (mark: Mark) => boolean): string[] {
  return hauntsOf(content)
    .filter(({ marks }) => marks.some(suits))
    .map(({ where }) => where);
}

export function priceText(content: Content, price: readonly Price[]): string {
  return price.map(({ item, count }) => `${count} ${content.items.get(item).name}`).join(' + ');
}

export function needsText(content: Content, { needs, requires }: Recipe): string {
  const parts = needs.map(
    ({ items: choices, count, kept }) =>
      `${count} ${choices.map((item) => content.items.get(item).name).join(' or ')}${kept ? ' (kept)' : ''}`,
  );
  return [...parts, ...(requires ? [`${requirementOf(requires)} (kept)`] : [])].join(' + ');
}

/** The items that a line of a loot table can give in the places that there are. */
function itemsOf(content: Content, roll: Roll): string[] {
  if ('item' in roll) return [roll.item];
  const weapons = ['wood', ...content.places.all.map(({ bestMaterial }) => bestMaterial)].map(
    (material) => `${material}-weapon`,
  );
  return [
    ...(roll.gear === 'armor' ? [] : weapons),
    ...(roll.gear === 'weapon' ? [] : ['head-armor', 'body-armor', 'legs-armor']),
  ];
}

/** Every way of getting every item, the most direct first. */
function* allSources(content: Content): Generator<[item: string, source: string]> {
  // The crafting screen shows only the first few, so the way that needs no tool leads.
  yield [EXPERIENCE, 'Defeat creatures'];
  for (const { where, marks } of hauntsOf(content))
    for (const { drop } of marks) if (drop) yield [drop.item, `Lies about: ${where}`];
  for (const { id, verb, tool, gives } of content.harvests.all) {
    for (const item of gives.flatMap((each) => itemsOf(content, each)))
      yield [
        item,
        `${verb} any ${content.scenery.get(id).name.toLowerCase()}${tool ? ` with the ${content.items.get(tool).name}` : ''}`,
      ];
  }
  for (const { title, wares = [], prizes = {} } of content.scripts.all) {
    for (const { gives, price } of wares)
      yield [
        gives.item,
        price.length > 0 ? `${title} sells it for ${priceText(content, price)}` : `Given by the ${title}`,
      ];
    for (const { item } of Object.values(prizes)) yield [item, `Won at the tavern: ${title}`];
  }
  for (const recipe of content.recipes.all) yield [recipe.makes.item, `Craft it from ${needsText(content, recipe)}`];
  for (const { id, seed, fullStack } of content.crops.all) {
    yield [seed, `Grow it in ${content.grounds.get(id).name.toLowerCase()}`];
    if (fullStack.item !== seed)
      yield [fullStack.item, `Grow and water it in ${content.grounds.get(id).name.toLowerCase()}`];
  }
  for (const { item } of content.fishing.catches) yield [item, 'Fish at bubbles in any water'];
  yield [BUCKET.water, 'Fill the Bucket at a well or a shore'];
  for (const { where, marks } of hauntsOf(content)) {
    for (const { prop } of marks) {
      if (!prop || content.props.get(prop.kind).holds !== 'items') continue;
      yield [prop.holds!, prop.price ? `Sold in the shops of: ${where}` : `A reward for a cleared room: ${where}`];
    }
  }
  for (const { name, drops, eliteDrops = [], side } of content.breeds.all) {
    if (side !== 'wild') continue;
    for (const roll of drops)
      for (const item of itemsOf(content, roll))
        yield [item, `Dropped by: ${name}${roll.given ? ', to a wearer of the Golden amulet lvl 2' : ''}`];
    for (const item of eliteDrops.flatMap((each) => itemsOf(content, each))) yield [item, 'Dropped by gold creatures'];
  }
  for (const boss of content.bosses.all) {
    const { rewards, token } = boss;
    if (token) yield [token, `Won from ${withArticle(boss)}`];
    for (const item of rewards.filter(({ given }) => !given).flatMap((each) => itemsOf(content, each)))
      yield [item, `Won from ${withArticle(boss)}`];
  }
  for (const { name, rolls } of content.loot.all)
    for (const item of rolls.flatMap((each) => itemsOf(content, each))) yield [item, `Found in ${name}`];
  for (const { name, reward } of content.quests.all)
    for (const { item } of reward) yield [item, `Reward for the quest "${name}"`];
  for (const { id, name, tools } of content.tribes.all) {
    yield [tools[1], `Given on joining the ${name}`];
    yield [`${id}-key`, `Won from the chief of the ${name} in a fight`];
  }
  for (const { id, comesFrom } of content.items.all) if (comesFrom) yield [id, comesFrom];
  for (const { name, kit } of content.classes.all) for (const item of kit) yield [item, `A ${name} starts with it`];
}

const indexOf = derived((content) => {
  const index = new Map<string, Set<string>>();
  for (const [id, source] of allSources(content)) index.set(id, (index.get(id) ?? new Set<string>()).add(source));
  return index;
});

/** Where a player gets an item, derived from the content. */
export function sourcesOf(content: Content, item: string): string[] {
  return [...(indexOf(content).get(item) ?? [])];
}
