import { samePoint } from '../../../../core/grid.ts';
import { rememberHalo, travel } from '../hero/travel.ts';
import { restore } from '../hero/vitals.ts';
import { held, pay, scatter } from '../items/ledger.ts';
import { rollLoot, sharersOf } from '../items/loot.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Prop } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';

function keyFor(stage: Stage, hero: Hero, lock: string): string | undefined {
  return [lock, ...(stage.content.items.get(lock).standIns ?? [])].find((id) => held(hero, id) > 0);
}

export function whyNotOpen(stage: Stage, hero: Hero, { lock }: Prop): string | undefined {
  return lock && !keyFor(stage, hero, lock)
    ? `It is locked. You need the ${stage.content.items.get(lock).name}.`
    : undefined;
}

/** Opens a door or a lid. A lock keeps its key. */
export function open(stage: Stage, hero: Hero, prop: Prop): void {
  const { lock } = prop;
  if (lock) {
    const fitting = keyFor(stage, hero, lock)!;
    pay(stage, hero, [{ item: fitting, count: 1 }], 'lock');
    prop.lock = undefined;
    noteDeed(hero, `unlock:${lock}`);
    stage.tell(hero, `The ${stage.content.items.get(fitting).name} turns in the lock.`, 'good');
  }
  prop.open = true;
  noteDeed(hero, `open:${prop.kind}`);
  stage.cue(lock ? 'unlock' : 'open', prop);
}

function spill(stage: Stage, hero: Hero, prop: Prop, from: Prop | Hero): void {
  const table = stage.content.loot.get(prop.holds!);
  noteDeed(hero, `loot:${table.id}`);
  scatter(stage, from, rollLoot(stage, table.rolls, hero, `loot:${table.id}`), { owner: hero.id });
}

/** The loot falls at the opener's feet, so that none lands out of reach behind the chest. */
export function openChest(stage: Stage, hero: Hero, chest: Prop): void {
  open(stage, hero, chest);
  spill(stage, hero, chest, hero);
}

export function smash(stage: Stage, hero: Hero, pot: Prop): void {
  stage.removeProp(pot);
  noteDeed(hero, `smash:${pot.kind}`);
  stage.cue('smash', pot);
  for (const sharer of sharersOf(stage, pot, hero)) spill(stage, sharer, pot, pot);
}

const NOT_LOADED = 'What lies beyond is still being downloaded.';

/** A place is barred only to those who come by its way in. The way back is always open. */
export function whyBarred(stage: Stage, hero: Hero, { holds }: Prop): string | undefined {
  const { signposts, places } = stage.content;
  const { id, from, barred } = signposts.get(holds!);
  const objection = from === stage.zone.id ? barred?.(hero, stage) : undefined;
  return objection ?? (places.has(id) ? undefined : NOT_LOADED);
}

export function enterPortal(stage: Stage, hero: Hero, portal: Prop): void {
  travel(stage, hero, portal.holds!);
}

/** A halo heals, and the last one touched is where a hero returns to life. */
export function touchHalo(stage: Stage, hero: Hero, halo: Prop): void {
  restore(stage, hero, 'health');
  restore(stage, hero, 'mana');
  chooseHalo(stage, hero, halo, 'This halo');
}

/** `name` is what the hero is told that it is. */
export function chooseHalo(stage: Stage, hero: Hero, halo: Prop, name: string): void {
  rememberHalo(stage, hero, halo);
  if (samePoint(hero.halo, halo)) return;
  hero.halo = { x: halo.x, y: halo.y };
  stage.cue('halo', hero);
  stage.tell(hero, `${name} heals you at a touch, and will call you back if you fall.`, 'good');
}
