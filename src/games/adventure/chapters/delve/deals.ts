// What is paid for with maximum health.
import type { Content } from '../../engine/content/content.ts';
import { REWARD } from '../../engine/dungeon/rooms.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { bestow, present } from '../../engine/items/gear.ts';
import type { Item } from '../../engine/items/item.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { tool } from '../base/items/kinds.ts';

export const ALTAR = 'blood-altar';
/** In maximum health. */
export const ALTAR_PRICE = 4;
/** No deal leaves a hero with less. */
const LEAST_HEALTH = 6;

export const scar: Item = tool('scar', 'Scar', 'One less maximum health each, for the rest of the run.', {
  stats: { maxHealth: -1 },
  limit: { group: 'scar', most: 99 },
});

/** The maximum health that a hero can still give up. */
export function spareHealth({ content }: Stage, hero: Hero): number {
  return Math.max(0, statsOf(content, hero).maxHealth - LEAST_HEALTH);
}

export function whyNotBleed(stage: Stage, hero: Hero, points: number): string | undefined {
  return spareHealth(stage, hero) < points ? `You need ${LEAST_HEALTH + points} maximum health.` : undefined;
}

export function bloodWarning({ content }: Stage, hero: Hero, points: number): string {
  const { maxHealth } = statsOf(content, hero);
  return `Max health falls from ${maxHealth} to ${maxHealth - points}.`;
}

/** Takes maximum health, as far as any can be spared. */
export function bleed(stage: Stage, hero: Hero, points: number): void {
  const count = Math.min(points, spareHealth(stage, hero));
  if (count === 0) return;
  bestow(stage, hero, scar.id, count, 'delve:deal');
  stage.cue('clamp', hero);
  stage.tell(hero, `You lose ${count} maximum health.`, 'bad');
}

export function altarIn({ props }: Content): PropKind {
  const reward = props.get(REWARD);
  return {
    ...reward,
    id: ALTAR,
    name: 'Blood altar',
    text: `What lies on it costs ${ALTAR_PRICE} maximum health, and no coins.`,
    nameOf: (prop, stage) => `${reward.nameOf!(prop, stage)} for ${ALTAR_PRICE} max health`,
    verb: () => 'Deal',
    objection: (stage, hero, prop) => whyNotBleed(stage, hero, ALTAR_PRICE) ?? reward.objection?.(stage, hero, prop),
    warning: (stage, hero) => bloodWarning(stage, hero, ALTAR_PRICE),
    use(stage, hero, prop) {
      stage.removeProp(prop);
      noteDeed(hero, 'deal');
      bleed(stage, hero, ALTAR_PRICE);
      present(stage, hero, { item: prop.holds!, count: 1 }, 'delve:deal');
    },
  };
}
