import { samePoint } from '../../../../core/grid.ts';
import { statsOf } from '../hero/stats.ts';
import { missing, nourish } from '../hero/vitals.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Drop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { bestow, receive } from './gear.ts';
import { COIN, EXPERIENCE, counted, nameOf } from './item.ts';
import { destroy, roomFor } from './ledger.ts';

export function isFor({ world }: Stage, drop: Drop, hero: Hero): boolean {
  return world.fellowship?.isFor(drop, hero) ?? true;
}

/** Loot within reach flies to the hero. What is not needed, or does not fit, stays where it lies. */
export function collectNearby(stage: Stage, hero: Hero): void {
  for (const drop of stage.drops.within(hero, statsOf(stage.content, hero).reach)) {
    if (!isFor(stage, drop, hero)) continue;
    if (drop.landsAt <= stage.tick && (drop.leftBy !== hero.id || samePoint(drop, hero))) collect(stage, hero, drop);
  }
}

export function collect(stage: Stage, hero: Hero, drop: Drop): void {
  const { id, kept, restores, becomes } = stage.content.items.get(drop.stack.item);
  const isFirstWeapon = becomes !== undefined && !hero.worn.weapon && !hero.deeds[`collect:${id}`];
  const count = isFirstWeapon ? 1 : Math.min(drop.stack.count, roomFor(stage, hero, id));
  if (count === 0 || (kept === 'spent' && restores && missing(stage, hero, restores.pool) === 0)) return;

  const stack = { ...drop.stack, count };
  drop.stack.count -= count;
  stage.drops.edits++;
  if (drop.stack.count === 0) stage.removeDrop(drop);
  stage.emit({ type: 'collected', hero: hero.id, item: id, count, x: drop.x, y: drop.y });
  noteDeed(hero, `collect:${id}`, count);

  if (isFirstWeapon) {
    destroy(stage, [stack], 'first weapon');
    const weapon = nameOf(stage.content, bestow(stage, hero, becomes, 1, 'first weapon'));
    stage.tell(hero, `In your hand, it becomes a ${weapon}!`, 'good');
    stage.cue('equip', hero);
  } else if (kept === 'spent') {
    destroy(stage, [stack], 'used');
    if (restores)
      nourish(
        stage,
        hero,
        restores.pool,
        restores.points * count * (restores.pool === 'health' ? 1 + statsOf(stage.content, hero).vigour : 1),
      );
  } else {
    if (id !== COIN && id !== EXPERIENCE) stage.tell(hero, `Found: ${counted(nameOf(stage.content, stack), count)}`);
    receive(stage, hero, stack);
  }
}
