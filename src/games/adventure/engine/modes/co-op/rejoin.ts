import { OK, refuse, type Result } from '../../../../../core/game.ts';
import { stepsBetween } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { fightAt, freeTileNear } from '../../bosses/fight.ts';
import { gaitOf } from '../../creatures/actions.ts';
import { isInside, roomAt } from '../../dungeon/rooms.ts';
import { interrupt } from '../../hero/attention.ts';
import { travel } from '../../hero/travel.ts';
import type { Hero } from '../../state/actor.ts';
import { nearestTile } from '../../world/nearby.ts';
import type { Stage } from '../../world/stage.ts';
import type { Party } from './state.ts';

const COOLDOWN = seconds(2);
/** Nobody needs carrying to a friend this near. */
const BESIDE = 4;

/** Whether doors or bars are shut on the spot where a hero is. */
export function isInFight(stage: Stage, hero: Hero): boolean {
  return fightAt(stage, hero) !== undefined || roomAt(stage.zone, hero)?.shutAt !== undefined;
}

/** The friend whom a hero would go to: a person rather than a bot, alive if any is, and of those the first to join. */
export function friendOf(party: Party, hero: Hero): Hero | undefined {
  const others = [...party.seats.values()].filter(
    (seat) => seat.hero !== hero && (seat.hero.fate?.isDown ?? !seat.hero.fate),
  );
  const people = others.filter(({ kind, isAway }) => kind !== 'bot' && !isAway);
  const choice = people.length > 0 ? people : others;
  return (choice.find((seat) => !seat.hero.fate) ?? choice[0])?.hero;
}

/** Sets a hero down by a friend, on the same side of any shut door. */
export function bringTo(party: Party, hero: Hero, friend: Hero): void {
  const stage = party.world.stageOf(friend);
  if (hero.zone !== friend.zone) travel(party.world.stageOf(hero), hero, friend.zone);
  const [fight, room, gait] = [fightAt(stage, friend), roomAt(stage.zone, friend), gaitOf(stage, hero)];
  const isShut = room?.shutAt !== undefined;
  const spot = fight
    ? freeTileNear(fight, friend)
    : nearestTile(stage, friend, (at) => stage.isFree(at, gait) && (!isShut || isInside(room, at)), gait);
  stage.place(hero, spot);
  hero.halo = friend.halo;
  hero.isSliding = undefined;
  hero.safeUntil = Math.max(hero.safeUntil, stage.tick + seconds(1));
  interrupt(hero);
  stage.cue('blink', hero);
}

export function whyNotRejoin(party: Party, hero: Hero): string | undefined {
  const [stage, friend] = [party.world.stageOf(hero), friendOf(party, hero)];
  if (hero.fate) return 'A ghost cannot go to anyone.';
  if (!friend) return 'There is nobody to go to.';
  if (isInFight(stage, hero)) return 'Not in the middle of this fight.';
  const isApart = friend.zone !== hero.zone || stepsBetween(friend, hero) > BESIDE || isInFight(stage, friend);
  if (!isApart) return `You are with ${friend.name} already.`;
  return stage.tick < party.state.members.get(hero.id)!.rejoinsAt ? 'Catch your breath first.' : undefined;
}

export function rejoin(party: Party, hero: Hero): Result {
  const objection = whyNotRejoin(party, hero);
  if (objection) return refuse(objection);
  party.state.members.get(hero.id)!.rejoinsAt = party.world.saga.tick + COOLDOWN;
  bringTo(party, hero, friendOf(party, hero)!);
  return OK;
}
