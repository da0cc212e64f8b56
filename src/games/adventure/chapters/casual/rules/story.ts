// The story belongs to the room. Every hero in it is at the same point, and none takes it away.
import { bestow } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import type { Character } from '../../../engine/modes/character.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import { beginQuest, markDone, passQuest, stepOf } from '../../../engine/quests/progress.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Campaign, Casual, Satchel } from './campaign.ts';

/** Notes what a hero has done for the story. */
export function learnFrom({ state }: Casual, { content, quests, shared }: Campaign, hero: Hero): void {
  for (const deed in hero.deeds) if (!state.deeds.has(deed) && shared.test(deed)) state.deeds.add(deed);
  for (const progress of hero.quests) {
    if (!stepOf(content, progress) && quests.includes(progress.id)) state.done.add(progress.id);
  }
}

/** Brings a hero up to the party. Only one who was there when a quest ended is paid for it, so nobody is paid twice. */
export function catchUp(casual: Casual, { thread }: Campaign, hero: Hero, { isPaid }: { isPaid: boolean }): void {
  const { deeds, done } = casual.state;
  const stage = casual.world.stageOf(hero);
  for (const quest of done) (isPaid ? passQuest : markDone)(stage, hero, quest);
  for (const deed of deeds) {
    if (hero.deeds[deed]) continue;
    hero.deeds[deed] = 1;
    hero.revision++;
  }
  if (deeds.has(thread.after)) beginQuest(stage, hero, thread.quest);
}

/** Sets the story as it stands when a later level begins. */
export function skipTo({ state }: Casual, { content, levels, quests, thread }: Campaign, level: number): void {
  const before = levels.slice(0, level).map(({ place }) => place);
  for (const { resumesWith = [] } of levels.slice(0, level + 1)) for (const deed of resumesWith) state.deeds.add(deed);
  for (const id of quests) if (id !== thread.quest && before.includes(content.quests.get(id).place)) state.done.add(id);
}

function only(record: Readonly<Record<string, number>>, isKept: (name: string) => boolean): Record<string, number> {
  return Object.fromEntries(Object.entries(record).filter(([name]) => isKept(name)));
}

export function satchelOf({ deeds, purse }: Hero, { passing }: Campaign): Satchel {
  return {
    deeds: only(deeds, (deed) => passing.deeds.test(deed)),
    purse: only(purse, (item) => passing.items.includes(item)),
  };
}

/** Gives a hero back what it held of the story. One who comes back alone also gets the keys that the others held. */
export function unpackSatchel({ state, seats, world }: Casual, { hero, key }: Seat): void {
  const own = state.satchels.get(key);
  for (const { purse } of seats.size === 1 ? state.satchels.values() : own ? [own] : []) {
    for (const [item, count] of Object.entries(purse)) {
      if (count > held(hero, item)) bestow(world.stageOf(hero), hero, item, count - held(hero, item), 'casual');
    }
  }
  Object.assign(hero.deeds, own?.deeds);
  hero.revision++;
  state.satchels.delete(key);
}

export function withoutStory({ past, parcels }: Character, { quests, passing }: Campaign): Character {
  return {
    parcels: parcels.filter(({ item }) => !passing.items.includes(item)),
    past: {
      ...past,
      quests: past.quests.filter(({ id }) => !quests.includes(id)),
      deeds: only(past.deeds, (deed) => !passing.deeds.test(deed) && !quests.includes(deed.replace('complete:', ''))),
      purse: only(past.purse, (item) => !passing.items.includes(item)),
    },
  };
}
