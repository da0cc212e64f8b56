import type { Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { petOf } from '../companions/pet.ts';
import { ARRIVAL } from '../maps/place.ts';
import { noteDeed } from '../quests/deeds.ts';
import { beginQuest, stepOf, track } from '../quests/progress.ts';
import type { Hero } from '../state/actor.ts';
import { landmark, nearestFreeTile, regionAt } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { interrupt } from './attention.ts';

export const HALO = 'halo';
const SAFETY_ON_ARRIVAL = seconds(1);

/** Only solo heroes travel by halo, and never in a place that is a struggle to stay in, such as the sea bed. */
export function rememberHalo(stage: Stage, hero: Hero, { x, y }: Point): void {
  const { zone, content, world } = stage;
  const place = content.places.get(zone.id);
  const id = `${zone.id}:${x}:${y}`;
  if (world.isShared || place.emergency || stage.propAt({ x, y })?.kind !== HALO) return;
  if (hero.halos?.some((known) => known.id === id)) return;
  const name = regionAt(stage, { x, y })?.name ?? place.name;
  hero.halos = [...(hero.halos ?? []), { id, name, zone: zone.id, x, y }];
}

/** Puts a hero who is on no stage where the way from their last zone comes out. That spot becomes their halo. */
export function arrive(stage: Stage, hero: Hero, via?: string | Point): void {
  via ??= `from-${stage.content.places.all.find(({ id }) => id === hero.zone)?.partOf ?? hero.zone}`;
  const arrival = typeof via === 'string' ? (landmark(stage, via) ?? landmark(stage, ARRIVAL)!) : via;
  Object.assign(hero, nearestFreeTile(stage, arrival));
  hero.zone = stage.zone.id;
  hero.halo = arrival;
  rememberHalo(stage, hero, arrival);
  hero.safeUntil = stage.tick + SAFETY_ON_ARRIVAL;
  hero.buffered = undefined;
  interrupt(hero);
  stage.add(hero);
  noteDeed(hero, `enter:${stage.zone.id}`);
  const { quest } = stage.declared;
  if (!quest) return;
  beginQuest(stage, hero, quest);
  // A hero who comes back to a place takes up its part of the story again, unless on an errand from there.
  const latest = hero.quests.findLast((progress) => stepOf(stage.content, progress));
  const isOnErrand = latest && stage.content.quests.get(latest.id).place === stage.zone.id;
  if (stage.content.quests.get(quest).story && !isOnErrand) track(stage, hero, quest);
}

/** `via` is the landmark or the spot to come out at, where several ways join two places. */
export function travel(from: Stage, hero: Hero, place: string, via?: string | Point): void {
  const pet = petOf(from, hero);
  if (pet) from.remove(pet);
  from.remove(hero);
  const to = from.world.open(place);
  arrive(to, hero, via);
  to.cue('portal', hero);
}
