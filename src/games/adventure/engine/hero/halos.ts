// Travel between the halos that a hero has touched.
import { OK, refuse, type Result } from '../../../../core/game.ts';
import { samePoint, stepsBetween, toward } from '../../../../core/grid.ts';
import { quote } from '../../../../core/options.ts';
import { fightAt } from '../bosses/fight.ts';
import type { Place } from '../maps/place.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import { goalOf } from '../view/goal.ts';
import { GREETING, type Offer, type Script } from '../village/script.ts';
import { beginTalk } from '../village/talk.ts';
import { Stage } from '../world/stage.ts';
import type { Interaction } from './interactions.ts';
import { HALO, travel } from './travel.ts';

export type Halo = NonNullable<Hero['halos']>[number];

/** Where a hero could go from here, which is nowhere unless they stand in a halo that they know. */
export function destinationsOf(stage: Stage, hero: Hero): Halo[] {
  const isHere = (halo: Halo): boolean => halo.zone === hero.zone && samePoint(halo, hero);
  return hero.halos?.some(isHere) && !fightAt(stage, hero) ? hero.halos.filter((halo) => !isHere(halo)) : [];
}

export function travelByHalo(stage: Stage, hero: Hero, id: string): Result {
  const destinations = destinationsOf(stage, hero);
  const halo = destinations.find((each) => each.id === id);
  if (destinations.length === 0) return refuse('Stand in a halo to travel to another that you have touched.');
  if (!halo) return refuse(`You have touched no other halo with the id ${quote(id)}.`);
  noteDeed(hero, 'travel');
  travel(stage, hero, halo.zone, { x: halo.x, y: halo.y });
  return OK;
}

export function haloInteraction(stage: Stage, hero: Hero): Interaction | undefined {
  const halo = stage.propAt(hero);
  if (halo?.kind !== HALO || destinationsOf(stage, hero).length === 0) return undefined;
  return { x: hero.x, y: hero.y, verb: 'Travel', name: 'Halo', perform: () => beginTalk(stage, hero, halo) };
}

/** The world or the dungeon that a halo is in. */
function landOf({ content }: Stage, zone: string): Place {
  const place = content.places.get(zone);
  return place.partOf === undefined ? place : content.places.get(place.partOf);
}

/** It lists the halos of this land, and then the other lands, each of which is a topic. */
export const haloScript: Script = {
  id: HALO,
  title: 'Halo',
  page({ stage, hero }, topic) {
    const all = destinationsOf(stage, hero);
    const land = landOf(stage, topic === GREETING ? hero.zone : topic);
    const { target, place } = goalOf(stage, hero);
    const stepsToGoal = (halo: Halo): number => (target && halo.zone === hero.zone ? stepsBetween(halo, target) : 0);
    const halos = all
      .filter(({ zone }) => landOf(stage, zone) === land)
      .sort((a, b) => stepsToGoal(a) - stepsToGoal(b));
    const isShortCut = (halo: Halo): boolean =>
      halo === halos[0] &&
      halo.zone === hero.zone &&
      target !== undefined &&
      stepsToGoal(halo) < stepsBetween(hero, target);
    const ways = halos.map((halo): Offer => ({
      id: halo.id,
      label: halo.name,
      detail:
        halo.zone === hero.zone
          ? `${stepsBetween(hero, halo)} steps to the ${toward(hero, halo)}.${isShortCut(halo) ? ' The nearest to your goal.' : ''}`
          : undefined,
      then: null,
      act: () => void travelByHalo(stage, hero, halo.id),
    }));
    const lands = [...new Set(all.map(({ zone }) => landOf(stage, zone)))].filter((other) => other !== land);
    const pages = lands.map(({ id, name }): Offer => ({
      id: `to-${id}`,
      label: `${name}...`,
      detail: id === place ? 'Your goal is there.' : undefined,
      then: id,
    }));
    return { lines: [`${land.name}: step out of any halo that you have touched.`], offers: [...ways, ...pages] };
  },
};
