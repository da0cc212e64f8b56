import { capital } from '../../../core/words.ts';
import type { CodexEntry, CodexKind } from '../../../kit/codex/entry.ts';
import type { Boss } from '../engine/bosses/boss.ts';
import type { Content } from '../engine/content/content.ts';
import type { Breed } from '../engine/creatures/breed.ts';
import type { Item } from '../engine/items/item.ts';
import { withArticle } from '../engine/story/names.ts';
import { needsText, priceText, sourcesOf, whereIs } from './codex-sources.ts';

function entry(kind: CodexKind, id: string, name: string, text: string, sources: readonly string[]): CodexEntry {
  return { game: 'adventure', kind, id, name, text, sources: [...new Set(sources)] };
}

function hauntsOf(content: Content, breed: Breed): string[] {
  return [
    ...whereIs(content, ({ creature }) => creature === breed.id),
    ...(breed.id === content.fishing.poacher ? ['A fishing spot that is tried too often'] : []),
    ...(breed.comesFrom ? [breed.comesFrom] : []),
    ...content.bosses.all.filter(({ cast }) => cast?.includes(breed.id)).map((boss) => `With ${withArticle(boss)}`),
  ];
}

function bossEntry(content: Content, { id, name, text, comesFrom }: Boss): CodexEntry {
  const haunts = whereIs(content, ({ boss }) => boss === id);
  return entry('boss', id, name, text, [...haunts, ...(comesFrom ? [comesFrom] : []), 'A practice run']);
}

function breedEntry(content: Content, breed: Breed): CodexEntry {
  const { id, name, text, side, health, damage, script } = breed;
  if (side === 'wild')
    return entry('creature', id, name, `Health ${health}, damage ${damage}. ${text}`, hauntsOf(content, breed));
  const wares = content.scripts.get(script!).wares?.filter(({ price }) => price.length > 0) ?? [];
  const stock = wares
    .map(({ gives, price }) => `${priceText(content, [gives])} for ${priceText(content, price)}`)
    .join('; ');
  return entry('villager', id, name, stock ? `${text} Sells: ${stock}.` : text, hauntsOf(content, breed));
}

function itemEntry(content: Content, { id, name, text, tier, slot, damage, value }: Item): CodexEntry {
  const facts = [
    `A${'eu'.includes(tier[0]!) ? 'n' : ''} ${tier} ${slot ?? 'item'}.`,
    damage && `Damage ${damage}.`,
    text,
    value && `Worth ${value} coins.`,
  ];
  return entry(
    slot === 'spell' || slot === 'active' ? 'spell' : 'item',
    id,
    name,
    facts.filter(Boolean).join(' '),
    sourcesOf(content, id),
  );
}

function spellingEntries({ spelling, items }: Content): CodexEntry[] {
  if (!spelling) return [];
  const letters = spelling.letters.all.map(({ id, item, source }) => {
    const { name, text } = items.get(item);
    return entry('letter', item, `${id}: ${name}`, text, [source, 'Gifts, shops and treasure in Delve']);
  });
  const words = spelling.words.all.map(({ id, text, source }) =>
    entry('word', id.toLowerCase(), id, text, [source, 'Bind all its letters at once']),
  );
  return [...letters, ...words];
}

function classEntries(content: Content): CodexEntry[] {
  return content.classes.all.map(({ id, name, text, stats, calling, dodge }) => {
    const gear = `Uses ${calling.weapons.join(', ')}; wears ${calling.armor.join(', ')}. Damage grows with ${calling.main}.`;
    return entry(
      'class',
      id,
      name,
      `Health ${stats.maxHealth!}, mana ${stats.maxMana!}. ${text} ${dodge.name}: ${dodge.text} ${gear}`,
      ['Chosen when an adventure begins'],
    );
  });
}

function tribeEntries(content: Content): CodexEntry[] {
  return content.tribes.all.map(({ id, name, text, utility, realm }) =>
    entry('class', `${id}-tribe`, name, `${text} ${utility.lesson} The other two tribes turn hostile.`, [
      `Ask its chief, in the ${capital(realm)}. A Scout cannot join`,
    ]),
  );
}

function conditionEntries(content: Content): CodexEntry[] {
  const causes = (id: string): string[] => [
    ...[...content.breeds.all, ...content.bosses.all]
      .filter((source) => source.causes?.includes(id))
      .map(({ name }) => `Caused by: ${name}`),
    ...[...content.items.all, ...content.traits.all]
      .filter(({ causes: caused }) => caused?.includes(id))
      .map(({ name }) => `From: ${name}`),
    ...(content.spelling?.words.all ?? [])
      .filter((word) => word.causes?.includes(id))
      .map((word) => `From: ${word.id}`),
  ];
  const water = content.grounds.all.find(({ footing }) => footing === 'water')!;
  return [
    ...content.conditions.all
      .filter(({ unseen }) => !unseen)
      .map(({ id, name, text, comesFrom }) => entry('condition', id, name, text, comesFrom ? [comesFrom] : causes(id))),
    entry(
      'condition',
      'swimming',
      'Swimming',
      `Each step takes ${water.toll - 100}% longer, and any fire is put out.`,
      ['Walking into water without a Boat'],
    ),
  ];
}

function placeEntries(content: Content): CodexEntry[] {
  return content.places.all
    .filter(({ partOf, practises }) => !partOf && !practises)
    .map(({ id, name, text, from, comesFrom }) => {
      const ways = whereIs(
        content,
        ({ prop }) => prop?.holds === id && content.props.get(prop.kind).holds === 'places',
      );
      return entry('place', id, name, text, [
        ...(id === content.firstPlace ? ['Where an adventure begins'] : []),
        ...(comesFrom ? [comesFrom] : []),
        ...ways.map((where) => `From ${where}`),
        ...(ways.length === 0 && from ? [`From the ${content.places.get(from).name}`] : []),
      ]);
    });
}

function questEntries(content: Content): CodexEntry[] {
  return content.quests.all
    .filter(({ place }) => !content.places.get(place).practises)
    .map(({ id, name, text, giver, place, reward }) => {
      const before = content.quests.all.find(({ leadsTo }) => leadsTo === id);
      const source = giver
        ? `Ask the ${content.breeds.get(giver).name}`
        : before
          ? `Follows "${before.name}"`
          : `Begins on entering: ${content.places.get(place).name}`;
      return entry('quest', id, name, `${text} Reward: ${priceText(content, reward)}.`, [source]);
    });
}

export function adventureEntries(content: Content): CodexEntry[] {
  const relics = content.spelling?.letters.all.map(({ item }) => item) ?? [];
  const rareFinds = ['Rare gear from chests, most often guarded and hidden ones'];
  return [
    ...classEntries(content),
    ...tribeEntries(content),
    ...content.breeds.all
      .filter(({ side, boss }) => side !== 'heroes' && !boss)
      .map((each) => breedEntry(content, each)),
    ...content.bosses.all.map((each) => bossEntry(content, each)),
    entry('creature', 'ghost', 'Ghost', 'A slain hero, on the way back to the last halo that they touched.', ['Dying']),
    ...content.items.all.filter(({ id }) => !relics.includes(id)).map((each) => itemEntry(content, each)),
    ...spellingEntries(content),
    ...content.traits.all.map(({ id, name, text }) => entry('item', `trait-${id}`, `${name} gear`, text, rareFinds)),
    ...content.recipes.all.map((recipe) =>
      entry(
        'recipe',
        recipe.id,
        content.items.get(recipe.makes.item).name,
        `${needsText(content, recipe)} = ${priceText(content, [recipe.makes])}.`,
        [`Crafting, on the page ${recipe.group}`],
      ),
    ),
    ...questEntries(content),
    ...placeEntries(content),
    ...conditionEntries(content),
  ];
}
