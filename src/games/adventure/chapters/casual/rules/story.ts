// The story belongs to the room. Every hero in it is at the same point, and none takes it away.
import type { Character } from '../../../engine/modes/character.ts';
import { beginQuest, markDone, passQuest, stepOf } from '../../../engine/quests/progress.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Campaign, Casual } from './campaign.ts';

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

export function withoutStory({ past, parcels }: Character, { quests, passing }: Campaign): Character {
  const keep = (record: Record<string, number>, isPassing: (name: string) => boolean): Record<string, number> =>
    Object.fromEntries(Object.entries(record).filter(([name]) => !isPassing(name)));
  return {
    parcels: parcels.filter(({ item }) => !passing.items.includes(item)),
    past: {
      ...past,
      quests: past.quests.filter(({ id }) => !quests.includes(id)),
      deeds: keep(past.deeds, (deed) => passing.deeds.test(deed) || quests.includes(deed.replace('complete:', ''))),
      purse: keep(past.purse, (item) => passing.items.includes(item)),
    },
  };
}
