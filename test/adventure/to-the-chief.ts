import { expect } from 'vitest';
import { startRun } from '../../src/apps/library/index.ts';
import { seconds } from '../../src/core/time.ts';
import { adventurer } from '../../src/games/adventure/chapters/players.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { sourcesOf } from '../../src/games/adventure/text/codex-sources.ts';

const rollsOf = (rolls = []) =>
  rolls.flatMap((roll) => roll.item ?? CONTENT.items.ids.filter((id) => /-(weapon|armor)$/.test(id)));

/** What the content says that each cause in the ledger may bring into the world. */
const DECLARED = {
  creature: (id) => ['xp', ...rollsOf(CONTENT.breeds.get(id).drops), ...rollsOf(CONTENT.breeds.get(id).eliteDrops)],
  loot: (id) => rollsOf(CONTENT.loot.get(id).rolls),
  harvest: (id) => rollsOf(CONTENT.harvests.get(id).gives),
  quest: (id) => CONTENT.quests.get(id).reward.map(({ item }) => item),
  recipe: (id) => [CONTENT.recipes.get(id).makes.item],
  trade: (id) => CONTENT.scripts.get(id).wares.map(({ gives }) => gives.item),
  gear: () => ['coin', 'heart', 'mana'],
  'first weapon': () => ['wood-weapon'],
};

/** The bot plays from the Intro until it stands in the Chief's house, and nothing comes from an undeclared source. */
export function expectToReachTheChief(seed, heroClass) {
  const run = startRun('adventure', { seed, class: heroClass });
  const bot = adventurer();
  const earned = [];
  for (let tick = 0; tick < seconds(40 * 60) && run.glance().region !== "Chief's house"; tick++) {
    const command = bot.act(run.glance());
    if (command) run.send(command);
    earned.push(...run.tick().filter(({ type, count }) => type === 'ledger' && count > 0));
  }
  expect(run.glance().region, `${heroClass} on ${seed}, at the goal: ${run.glance().goal.text}`).toBe("Chief's house");
  expect(earned).toContainEqual(expect.objectContaining({ item: 'iron-key', cause: 'quest:lost-letters' }));
  const isDeclared = ({ item, cause }) =>
    DECLARED[cause.split(':')[0]]?.(cause.split(':')[1]).includes(item) && sourcesOf(CONTENT, item).length > 0;
  expect(earned.filter((event) => !isDeclared(event))).toEqual([]);
}
