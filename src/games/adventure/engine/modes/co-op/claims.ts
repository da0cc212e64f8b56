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

function tagOf(stage: Stage, hero: Hero, thing: Thing): string {
  const { key } = matchOf(stage)!.seats.get(hero.id)!;
  return `${key} ${stage.zone.id} ${thing.kind === REWARD ? `room ${roomAt(stage.zone, thing)?.id}` : thing.id}`;
}

export function claim(stage: Stage, hero: Hero, thing: Thing): void {
  matchOf<PartyState>(stage)!.state.claims.add(tagOf(stage, hero, thing));
}

export function hasClaimed(stage: Stage, hero: Hero, thing: Thing): boolean {
  const isPersonal = stage.content.props.get(thing.kind).isPersonal === true;
  return isPersonal && matchOf<PartyState>(stage)!.state.claims.has(tagOf(stage, hero, thing));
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
