import type { Price } from '../../../core/game.ts';
import { LIGHT_GREEN, LIGHT_RED, PINK, WHITE, YELLOW } from '../../../glyphs/palette.ts';
import type { Entry, Page } from '../../../kit/terminal/page.ts';
import { keyBar, starred, tinted, type Line, type Span } from '../../../kit/terminal/screen/text.ts';
import type { Content } from '../engine/content/content.ts';
import { atHand, itemFor, lackFor, warningFor, type Recipe } from '../engine/crafts/crafting.ts';
import { whyNotWear } from '../engine/items/gear.ts';
import { COIN, EXPERIENCE, counted, nameOf } from '../engine/items/item.ts';
import { held } from '../engine/items/ledger.ts';
import type { Stack } from '../engine/state/stack.ts';
import { SLOTS } from '../engine/state/units.ts';
import type { Ending } from '../engine/story/story.ts';
import type { AdventureView, DialogView, SelfView } from '../engine/view/view.ts';
import { sourcesOf } from '../text/codex-sources.ts';
import { changesOf, describeStack } from '../text/items.ts';
import { inLogOrder, isDone, nextStep, titleOf } from '../text/quests.ts';
import { isSpare, recipeGroups, recipesOn, resultOf } from '../text/recipes.ts';
import { STAT_LINES, figure } from '../text/stats.ts';

const labelOf = (content: Content, stack: Stack): string => counted(nameOf(content, stack), stack.count);
const listed = (content: Content, prices: readonly Price[] = []): string =>
  prices.map(({ item, count }) => `${count} ${content.items.get(item).name.toLowerCase()}`).join(', ');

function about(content: Content, stack: Stack): Line[] {
  const trait = stack.trait === undefined ? undefined : content.traits.get(stack.trait);
  return [describeStack(content, stack), ...(trait ? [`${trait.name}: ${trait.text}`] : [])];
}

/** An item, and what wearing it would change. */
function compared(content: Content, hero: SelfView, stack: Stack): Line[] {
  const objection = content.items.get(stack.item).slot && whyNotWear(content, hero, stack);
  const changes = changesOf(content, hero, stack).map(({ name, from, to }): Span => [
    `${name} ${figure(from)}→${figure(to)}${to > from ? '▲' : '▼'}  `,
    to > from ? LIGHT_GREEN : LIGHT_RED,
  ]);
  return [
    ...about(content, stack),
    ...(objection ? [tinted(objection, LIGHT_RED)] : changes.length > 0 ? [changes] : []),
  ];
}

export function bagPage(content: Content, { hero }: AdventureView): Page {
  const carried = hero.bag.map((stack, index): Entry => ({
    label: labelOf(content, stack),
    detail: () => compared(content, hero, stack),
    command: { type: 'use', index },
    discard: { type: 'drop', index },
  }));
  const worn = SLOTS.flatMap((slot): Entry[] => {
    const stack = hero.worn[slot];
    return stack
      ? [
          {
            key: ' ',
            label: labelOf(content, stack),
            note: `worn: ${slot}`,
            detail: () => about(content, stack),
            command: { type: 'unequip', slot },
          },
        ]
      : [];
  });
  const kept = Object.entries(hero.purse).map(([item, count]): Entry => ({
    key: ' ',
    label: labelOf(content, { item, count }),
    note: 'kept',
    detail: () => about(content, { item, count }),
  }));
  const figures = STAT_LINES.filter(([, read]) => read(hero.stats) !== 0).map(
    ([name, read]) => [figure(read(hero.stats)), name.toLowerCase()] as const,
  );
  return {
    title: `${hero.writtenName}, level ${hero.stats.level}. Bag ${hero.bag.length}/${hero.stats.slots}`,
    lines: [keyBar(figures)],
    entries: [...carried, ...worn, ...kept],
    hint: 'uses, wears or takes off · X drops',
    stays: true,
  };
}

function recipeEntry(content: Content, hero: SelfView, recipe: Recipe): Entry {
  const product = resultOf(content, hero, recipe);
  const needs = recipe.needs.map((need): Line => {
    const item = itemFor(hero, need);
    const has = atHand(hero, item);
    return [
      [`${has}/${need.count} ${content.items.get(item).name}`, has >= need.count ? LIGHT_GREEN : LIGHT_RED],
      has >= need.count ? '' : `: ${sourcesOf(content, item)[0] ?? ''}`,
    ];
  });
  const lack = lackFor(content, hero, hero.stats, recipe);
  const caution = lack ?? warningFor(content, hero, hero.stats, recipe);
  const note = lack ? '' : caution ? 'bag full' : isSpare(hero, recipe) ? 'a spare' : '√ ready';
  return {
    label: labelOf(content, product),
    note,
    detail: () => [...(caution ? [tinted(caution, LIGHT_RED)] : []), ...needs, ...compared(content, hero, product)],
    command: { type: 'craft', recipe: recipe.id },
  };
}

export function craftPage(content: Content, look: () => AdventureView): Page {
  const pageOf = (group: string): (() => Page) => {
    // A page keeps its rows while it is open, so that a second press never lands on another recipe.
    const recipes = recipesOn(content, look().hero, group);
    return () => ({
      title: group,
      lines: recipes.length === 0 ? ['You can make nothing yet.'] : [],
      entries: recipes.map((recipe) => recipeEntry(content, look().hero, recipe)),
      stays: true,
    });
  };
  return {
    title: 'Forge',
    entries: recipeGroups(content).map((group) => ({
      label: group,
      note: String(recipesOn(content, look().hero, group).length),
      opens: pageOf(group),
    })),
  };
}

export function questPage(content: Content, { quests, goal }: AdventureView): Page {
  const entries = inLogOrder(content, quests).map((progress): Entry => {
    const { id, text, reward } = content.quests.get(progress.id);
    const detail = (): Line[] => [
      text,
      tinted(nextStep(content, progress) ?? 'Done.', WHITE),
      reward.length > 0 ? `Reward: ${listed(content, reward)}` : '',
    ];
    return {
      label: titleOf(content, progress),
      note: isDone(content, progress) ? '√ done' : id === goal.quest ? '► followed' : '',
      detail,
      command: { type: 'track', quest: id },
    };
  });
  return { title: 'Quests', entries, hint: 'follows' };
}

export function talkPage(content: Content, { title, faded, options }: DialogView, hero: SelfView): Page {
  const entries = options.map(({ label, command, disabled, price, gives, shows, detail }): Entry => ({
    label,
    command,
    disabled,
    note: price ? listed(content, price) : gives?.[0]?.item === shows ? '' : listed(content, gives),
    detail: detail === undefined ? undefined : () => [detail],
  }));
  return {
    title,
    lines: faded.map((line) => starred(line, PINK, WHITE)),
    entries,
    hint: `${held(hero, COIN)} coins, ${held(hero, EXPERIENCE)} xp`,
  };
}

/** Each page of the ending is read by moving the cursor onto it. */
export function endingPage({ pages, figures }: Ending): Page {
  const tally = figures.map(({ name, value }) => `${name}: ${value}`).join(', ');
  return {
    title: 'The end',
    entries: [
      ...pages.map(({ title, text }) => ({ label: title, detail: () => [text] })),
      { label: 'Play on', detail: () => [tally], command: { type: 'close' } },
    ],
  };
}

export function deathPage({ hero, difficulty }: AdventureView): Page {
  return {
    title: `Slain by ${hero.fate!.cause}`,
    lines: [
      difficulty === 'easy' || hero.fate!.keepsAll
        ? 'You keep all that you carry.'
        : 'Your bag and coins wait at your tombstone.',
    ],
    entries: [{ label: 'Return at the halo', command: { type: 'respawn' } }],
  };
}

const HELP = {
  'Arrows or WASD': 'Walk. Walk into something to hit, open, chop or mine it.',
  'Shift and those': 'Run on, until something happens or you press a key.',
  'Space, X': 'Attack without moving. Dodge, best just before a blow.',
  'E or Enter': 'Talk, use, or buy what you stand at. So does P in a shop.',
  'F, Q': 'Cast your spell. Use your active, such as a bomb.',
  'I, C, J, K, M': 'Bag, crafting, quests, letters, map. The world waits.',
  'L, G, H': 'Look at any tile or foe. Walk to your goal. Read the log.',
  'Esc, Ctrl-C': 'Pause. Save and quit. It also saves every few seconds.',
  '@↑': 'You, facing north. ☻! has a quest, and ☻$ a shop.',
  xx: 'A blow is about to land there. Step off it.',
  '▼': 'Your goal. The bottom line counts the steps to it.',
  Letters: 'Pr is a prism, and PR a gold one. The key is on the right.',
};

export const HELP_PAGE: Page = {
  title: 'How to play',
  lines: Object.entries(HELP).map(([keys, text]) => [[keys.padEnd(16), YELLOW], text]),
};
