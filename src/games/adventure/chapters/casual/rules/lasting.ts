// What is stored of an adventure besides its worlds. A change to these shapes needs a migration of the database.
import * as z from 'zod/mini';
import { validated } from '../../../../../core/pack.ts';
import { whole } from '../../../../../core/schema.ts';
import type { Lasting, Memento } from '../../../engine/modes/mode.ts';
import { place } from '../../../engine/state/actor.ts';
import type { Campaign, Casual, CasualState } from './campaign.ts';
import { beginsWorld, worldOf } from './levels.ts';
import { satchelOf } from './story.ts';

const counts = z.record(z.string(), whole());

const storySchema = z.object({
  level: whole(),
  next: z.optional(z.object({ level: whole(), at: whole() })),
  deeds: z.array(z.string()),
  done: z.array(z.string()),
  camp: z.optional(z.object({ zone: z.string(), ...place })),
});

const shareSchema = z.object({
  seen: whole(),
  claims: z.array(z.string()),
  satchel: z.optional(z.object({ deeds: counts, purse: counts })),
});

type Share = z.infer<typeof shareSchema>;

function remember({ state, seats }: Casual, campaign: Campaign): Memento | undefined {
  const { level, next, deeds, done, camp } = state;
  if (next?.level === campaign.levels.length) return undefined;
  const shares = new Map<string, Share>();
  const shareOf = (key: string): Share =>
    shares.get(key) ?? shares.set(key, { seen: state.seen.get(key) ?? 0, claims: [] }).get(key)!;
  for (const key of state.seen.keys()) shareOf(key);
  for (const [key, claims] of state.claims) shareOf(key).claims = [...claims];
  for (const [key, satchel] of state.satchels) shareOf(key).satchel = satchel;
  for (const { key, hero } of seats.values()) shareOf(key).satchel = satchelOf(hero, campaign);
  return { shared: { level, next, deeds: [...deeds], done: [...done], camp }, shares };
}

function recall({ state }: Casual, { content, levels }: Campaign, { shared, shares }: Memento): void {
  const { deeds, done, ...way } = validated('story', storySchema, shared);
  if (Math.max(way.level, way.next?.level ?? 0) >= levels.length) throw new Error('it is past the last level');
  if (way.camp) content.places.get(way.camp.zone);
  Object.assign(state, way);
  for (const deed of deeds) state.deeds.add(deed);
  for (const quest of done) state.done.add(content.quests.get(quest).id);
  for (const [key, given] of shares) {
    const { seen, claims, satchel } = validated('share', shareSchema, given);
    state.seen.set(key, seen);
    state.claims.set(key, new Set(claims));
    if (satchel) state.satchels.set(key, satchel);
  }
}

export function lastingOf(campaign: Campaign): Lasting<CasualState> {
  const { content, levels } = campaign;
  /** The level that is being played, or that a countdown leads to. */
  const levelOf = ({ state }: Casual): number =>
    Math.min(state.firstLevel ?? state.next?.level ?? state.level, levels.length - 1);
  return {
    worlds: levels.filter(beginsWorld).map(({ place }) => place),
    remember: (casual) => remember(casual, campaign),
    recall: (casual, memento) => recall(casual, campaign, memento),
    progress(casual) {
      const level = levelOf(casual);
      return { level: level + 1, levels: levels.length, place: content.places.get(levels[level]!.place).name };
    },
    world: (casual) => levels[worldOf(campaign, levelOf(casual))]!.place,
    beginIn({ state }, world) {
      state.firstLevel = levels.findIndex(({ place }) => place === world);
    },
  };
}
