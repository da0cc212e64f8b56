// Each character may open every chest, and take one reward in every room, whatever the others have done.
import { samePoint, type Point } from '../../../../../core/grid.ts';
import { REWARD, roomAt } from '../../dungeon/rooms.ts';
import type { Hero } from '../../state/actor.ts';
import type { Prop } from '../../state/zone.ts';
import type { AdventureView } from '../../view/view.ts';
import type { Stage } from '../../world/stage.ts';
import { amended } from '../amended.ts';
import { matchOf } from '../match-of.ts';
import type { PartyState } from './state.ts';

const EMPTIED = { isOpen: true, goods: undefined };

type Thing = Point & Pick<Prop, 'id' | 'kind'>;

function tagOf({ zone }: Stage, thing: Thing): string {
  return `${zone.id} ${thing.kind === REWARD ? `room ${roomAt(zone, thing)?.id}` : thing.id}`;
}

function claimsOf(stage: Stage, hero: Hero): Set<string> {
  const { seats, state } = matchOf<PartyState>(stage)!;
  const { key } = seats.get(hero.id)!;
  return state.claims.get(key) ?? state.claims.set(key, new Set()).get(key)!;
}

export function claim(stage: Stage, hero: Hero, thing: Thing): void {
  claimsOf(stage, hero).add(tagOf(stage, thing));
}

export function hasClaimed(stage: Stage, hero: Hero, thing: Thing): boolean {
  const isPersonal = stage.content.props.get(thing.kind).isPersonal === true;
  return isPersonal && claimsOf(stage, hero).has(tagOf(stage, thing));
}

/** The parts of a view in which what this hero has had looks open or empty. */
export function asClaimed(
  stage: Stage,
  hero: Hero,
  view: AdventureView,
): Pick<AdventureView, 'props' | 'chance' | 'floor'> {
  const { chance, floor } = view;
  const had = view.props.filter((prop) => hasClaimed(stage, hero, prop));
  return {
    props: view.props.map((prop) => (had.includes(prop) ? amended(prop, EMPTIED) : prop)),
    chance: chance && had.some((prop) => samePoint(prop, chance)) ? null : chance,
    floor: floor && {
      ...floor,
      rooms: floor.rooms.map((room) =>
        room.hasRewards && hasClaimed(stage, hero, { id: 0, kind: REWARD, ...room.box })
          ? { ...room, hasRewards: false }
          : room,
      ),
    },
  };
}
