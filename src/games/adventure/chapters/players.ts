import { pick, stream } from '../../../core/random.ts';
import { seconds } from '../../../core/time.ts';
import type { Players } from '../../../kit/bots/bot.ts';
import { Adventurer } from '../bot/adventurer.ts';
import { Acquaintances } from '../bot/habits/acquaintances.ts';
import { Exploring } from '../bot/habits/exploring.ts';
import { Prospecting } from '../bot/habits/prospecting.ts';
import { Shopping } from '../bot/habits/shopping.ts';
import { casual, mindless } from '../bot/handicap.ts';
import type { Tactic } from '../bot/tactic.ts';
import { placeIds } from '../engine/maps/place.ts';
import type { Slot } from '../engine/state/stack.ts';
import type { AdventureView } from '../engine/view/view.ts';
import { TACTICS } from './all-tactics.ts';
import { Errands } from './story/bot/errands.ts';
import { allegiance, type Allegiance } from './tribes/bot/tribes.ts';
import { CONTENT } from './whole.ts';

/** A villager with a quest is on a passer-by's way within this many steps. */
const ON_ITS_WAY = 15;

/** A bot that keeps to the story of the whole adventure, and has any further habits that it is given. */
export function adventurer(...habits: Tactic[]): Adventurer {
  return new Adventurer({ content: CONTENT, tactics: TACTICS }, ...habits);
}

/** Each seed has its own plan for the tribes, so that many games cover every choice. */
export function planFor(seed: string): Allegiance {
  const random = stream(seed, 'allegiance');
  const tribes = CONTENT.tribes.ids;
  return { tribe: pick(random, [undefined, ...tribes]), fights: tribes.filter(() => pick(random, [true, false])) };
}

/** A bot that lives in the world as a player does: it explores, mines, shops, crafts and helps the villagers on its way. */
export function wayfarer(plan: Allegiance = {}): Adventurer {
  const folk = new Acquaintances();
  return adventurer(
    allegiance(CONTENT, plan),
    new Prospecting(),
    folk,
    new Shopping(folk),
    new Exploring(),
    new Errands(folk),
  );
}

/** A bot that follows the story, with the errands and upgrades that lie on its way. It buys no spare life, and nothing for `neglected` slots. */
export function passerBy(plan: Allegiance = {}, neglected: readonly Slot[] = []): Adventurer {
  const folk = new Acquaintances();
  return adventurer(
    allegiance(CONTENT, plan),
    folk,
    new Shopping(folk, [...neglected, 'revive']),
    new Errands(folk, ON_ITS_WAY),
  );
}

function milestonesOf({ hero, zone, bout }: AdventureView): string[] {
  const { weapon } = hero.worn;
  return [
    `place:${zone.id}`,
    ...(weapon ? [`weapon:${CONTENT.items.get(weapon.item).material!}`] : []),
    ...(hero.tribe ? [`tribe:${hero.tribe}`] : []),
    ...(bout?.state === 'fighting' ? [`boss:${bout.boss}`] : []),
  ];
}

export const ADVENTURERS: Players = {
  best: (seed) => wayfarer(planFor(seed)),
  casual: (seed) => casual(passerBy(planFor(seed)), seed),
  mindless: (seed) => mindless(passerBy(planFor(seed))),
  milestones: (view) => milestonesOf(view as AdventureView),
  tickLimit: seconds(6 * 60 * 60),
  places: placeIds(CONTENT),
};
