import { CITY } from '../chapters/city/rules/layout.ts';
import type { Boss } from '../engine/bosses/boss.ts';
import { CONTENT } from '../chapters/index.ts';
import { capital } from '../chapters/base/items/kinds.ts';
import type { Breed } from '../engine/creatures/breed.ts';
import type { Item } from '../engine/items/item.ts';
import { withArticle } from '../engine/story/names.ts';
import { GROUNDS } from '../engine/terrain/kinds.ts';
import { needsText, priceText, sourcesOf, whereIs } from './codex-sources.ts';
import type { CodexEntry, CodexKind } from '../../../kit/codex/entry.ts';

const { items, breeds, places } = CONTENT;

function entry(kind: CodexKind, id: string, name: string, text: string, sources: readonly string[]): CodexEntry {
  return { game: 'adventure', kind, id, name, text, sources: [...new Set(sources)] };
}

function hauntsOf(breed: Breed): string[] {
  return [
    ...whereIs(({ creature }) => creature === breed.id),
    ...(breed.id === CONTENT.fishing.poacher ? ['A fishing spot that is tried too often'] : []),
    ...(breed.comesFrom ? [breed.comesFrom] : []),
    ...CONTENT.bosses.all.filter(({ cast }) => cast?.includes(breed.id)).map((boss) => `With ${withArticle(boss)}`),
  ];
}

function bossEntry({ id, name, text, comesFrom }: Boss): CodexEntry {
  const haunts = whereIs(({ boss }) => boss === id);
  return entry('boss', id, name, text, [...haunts, ...(comesFrom ? [comesFrom] : []), 'A practice run']);
}

function breedEntry(breed: Breed): CodexEntry {
  const { id, name, text, side, health, damage, script } = breed;
  if (side === 'wild')
    return entry('creature', id, name, `Health ${health}, damage ${damage}. ${text}`, hauntsOf(breed));
  const wares = CONTENT.scripts.get(script!).wares?.filter(({ price }) => price.length > 0) ?? [];
  const stock = wares.map(({ gives, price }) => `${priceText([gives])} for ${priceText(price)}`).join('; ');
  return entry('villager', id, name, stock ? `${text} Sells: ${stock}.` : text, hauntsOf(breed));
}

function itemEntry({ id, name, text, tier, slot, damage, value }: Item): CodexEntry {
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
    sourcesOf(id),
  );
}

function classEntries(): CodexEntry[] {
  return CONTENT.classes.all.map(({ id, name, text, stats, calling }) => {
    const gear = `Uses ${calling.weapons.join(', ')}; wears ${calling.armor.join(', ')}. Damage grows with ${calling.main}.`;
    return entry('class', id, name, `Health ${stats.maxHealth!}, mana ${stats.maxMana!}. ${text} ${gear}`, [
      'Chosen when an adventure begins',
    ]);
  });
}

function tribeEntries(): CodexEntry[] {
  return CONTENT.tribes.all.map(({ id, name, text, utility, realm }) =>
    entry('class', `${id}-tribe`, name, `${text} ${utility.lesson} The other two tribes turn hostile.`, [
      `Ask its chief, in the ${capital(realm)}. A Scout cannot join`,
    ]),
  );
}

function conditionEntries(): CodexEntry[] {
  const causes = (id: string): string[] => [
    ...[...breeds.all, ...CONTENT.bosses.all]
      .filter((source) => source.causes?.includes(id))
      .map(({ name }) => `Caused by: ${name}`),
    ...[...items.all, ...CONTENT.traits.all]
      .filter(({ causes: caused }) => caused?.includes(id))
      .map(({ name }) => `From: ${name}`),
  ];
  const water = GROUNDS.find(({ footing }) => footing === 'water')!;
  return [
    ...CONTENT.conditions.all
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

function placeEntries(): CodexEntry[] {
  return places.all
    .filter(({ partOf, practises }) => !partOf && !practises)
    .map(({ id, name, text, from }) => {
      const ways = whereIs(({ prop }) => prop?.holds === id && CONTENT.props.get(prop.kind).holds === 'places');
      return entry('place', id, name, text, [
        ...(id === CONTENT.firstPlace ? ['Where an adventure begins'] : []),
        ...(id === CITY ? ['Where online play begins'] : []),
        ...ways.map((where) => `From ${where}`),
        ...(ways.length === 0 && from ? [`From the ${places.get(from).name}`] : []),
      ]);
    });
}

function questEntries(): CodexEntry[] {
  return CONTENT.quests.all
    .filter(({ place }) => !places.get(place).practises)
    .map(({ id, name, text, giver, place, reward }) => {
      const before = CONTENT.quests.all.find(({ leadsTo }) => leadsTo === id);
      const source = giver
        ? `Ask the ${breeds.get(giver).name}`
        : before
          ? `Follows "${before.name}"`
          : `Begins on entering: ${places.get(place).name}`;
      return entry('quest', id, name, `${text} Reward: ${priceText(reward)}.`, [source]);
    });
}

export function adventureEntries(): CodexEntry[] {
  const rareFinds = ['Rare gear from chests, most often guarded and hidden ones'];
  return [
    ...classEntries(),
    ...tribeEntries(),
    ...breeds.all.filter(({ side, boss }) => side !== 'heroes' && !boss).map(breedEntry),
    ...CONTENT.bosses.all.map(bossEntry),
    entry('creature', 'ghost', 'Ghost', 'A slain hero, on the way back to the last halo that they touched.', ['Dying']),
    ...items.all.map(itemEntry),
    ...CONTENT.traits.all.map(({ id, name, text }) => entry('item', `trait-${id}`, `${name} gear`, text, rareFinds)),
    ...CONTENT.recipes.all.map((recipe) =>
      entry(
        'recipe',
        recipe.id,
        items.get(recipe.makes.item).name,
        `${needsText(recipe)} = ${priceText([recipe.makes])}.`,
        [`Crafting, on the page ${recipe.group}`],
      ),
    ),
    ...questEntries(),
    ...placeEntries(),
    ...conditionEntries(),
  ];
}
