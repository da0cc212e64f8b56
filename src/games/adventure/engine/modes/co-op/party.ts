// What Casual and Groups have in common.
import { refuse, type Result } from '../../../../../core/game.ts';
import { ahead, distance } from '../../../../../core/grid.ts';
import { TICKS_PER_SECOND, seconds } from '../../../../../core/time.ts';
import { isBarred } from '../../combat/conditions.ts';
import type { AdventureCommand } from '../../commands.ts';
import { gaitOf, isReady } from '../../creatures/actions.ts';
import { rise } from '../../hero/death.ts';
import { travel } from '../../hero/travel.ts';
import { collect } from '../../items/collect.ts';
import { destroy, give } from '../../items/ledger.ts';
import { reclaim } from '../../items/theft.ts';
import { timesDone } from '../../quests/deeds.ts';
import type { Hero } from '../../state/actor.ts';
import { HUNDRED } from '../../state/units.ts';
import type { Drop } from '../../state/zone.ts';
import type { AdventureView } from '../../view/view.ts';
import { nearestFreeTile } from '../../world/nearby.ts';
import type { Stage } from '../../world/stage.ts';
import type { Report, Seat, Standing } from '../mode.ts';
import { squeeze } from '../squeeze.ts';
import { asClaimed } from './claims.ts';
import { SHARING } from './fellowship.ts';
import { bringTo, friendOf, whyNotRejoin } from './rejoin.ts';
import { reviveGoal } from './revive.ts';
import type { Party, PartyDetail } from './state.ts';

/** How long a hero must have stood still to be moved aside by a friend. A bot is slow to move a person. */
const STILL = { usual: seconds(0.2), forBot: seconds(3) };
const LEAST_WAIT = seconds(4);

/** A newcomer appears beside a friend. */
export function welcome(party: Party, { hero }: Seat): void {
  party.state.members.set(hero.id, { tended: 0, revives: 0, slainBefore: timesDone(hero, 'slay'), rejoinsAt: 0 });
  const friend = friendOf(party, hero);
  if (friend) bringTo(party, hero, friend);
}

/** Loot that nobody else can see goes with its owner. */
export function seeOff(party: Party, { hero }: Seat): void {
  party.state.members.delete(hero.id);
  for (const stage of party.world.stages) {
    for (const drop of stage.zone.drops.filter(({ owner, leftBy }) => owner === hero.id && leftBy === undefined)) {
      stage.removeDrop(drop);
      destroy(stage, [drop.stack], 'left behind');
    }
  }
}

/** Hands a hero the loot that lies around it. Gear that does not fit goes to the post office. */
export function gatherLoot(party: Party, { hero, parcels }: Seat): void {
  const stage = party.world.stageOf(hero);
  const isOwed = (drop: Drop): boolean =>
    drop.owner === hero.id && drop.leftBy === undefined && distance(drop, hero) <= 2 * SHARING;
  for (const drop of stage.zone.drops.filter(isOwed)) collect(stage, hero, drop);
  for (const drop of stage.zone.drops.filter((each) => isOwed(each) && each.stack.gear)) {
    stage.removeDrop(drop);
    parcels.push(drop.stack);
  }
}

/** Takes a hero to the next place alive, with what its tombstone held and the loot that lay around it. */
export function carryOn(party: Party, seat: Seat, place: string, via?: string): void {
  const { hero } = seat;
  const stage = party.world.stageOf(hero);
  if (hero.fate) rise(stage, hero, nearestFreeTile(stage, hero));
  reclaim(stage, hero);
  for (const stack of hero.tomb?.stacks ?? []) give(stage, hero, stack);
  hero.tomb = undefined;
  if (hero.zone === place) return;
  gatherLoot(party, seat);
  travel(stage, hero, place, via);
}

export function hasLivingFriend({ heroes }: Stage, hero: Hero): boolean {
  return heroes.some((other) => other !== hero && !other.fate);
}

/** Refuses a ghost's respawn for a moment, so that a key that is still being hammered throws no revival away. */
export function whyNotGiveUp(stage: Stage, ghost: Hero): Result | undefined {
  const left = ghost.fate!.at + LEAST_WAIT - stage.tick;
  if (left <= 0 || !hasLivingFriend(stage, ghost)) return undefined;
  return refuse(`A friend may revive you. You can give up in ${Math.ceil(left / TICKS_PER_SECOND)} s.`);
}

/** Walking into a friend who stands still changes places with them. */
export function makeWay(party: Party, { hero, kind }: Seat, command: AdventureCommand): Result | undefined {
  if (command.type !== 'move' || hero.fate) return undefined;
  const stage = party.world.stageOf(hero);
  const other = stage.actorAt(ahead(hero, command.direction));
  if (other?.role !== 'hero' || !isReady(stage, hero) || isBarred(stage, hero, 'acting')) return undefined;
  const isBot = party.seats.get(other.id)!.kind === 'bot';
  const still = kind === 'bot' && !isBot ? STILL.forBot : STILL.usual;
  const yields = (isBot && kind !== 'bot') || other.readyAt <= (stage.tick - still) * HUNDRED;
  const canSwap = stage.isPassable(other, gaitOf(stage, hero)) && stage.isPassable(hero, gaitOf(stage, other));
  return yields && canSwap && !other.talk ? squeeze(stage, hero, other, command.direction) : undefined;
}

const tables = new WeakMap<Party, { readonly key: string; readonly rows: readonly Standing[] }>();

/** Counted once a second, and frozen, so that deltas pass over it. */
function standingsOf(party: Party): readonly Standing[] {
  const key = `${Math.floor(party.world.saga.tick / seconds(1))} ${party.seats.size} ${party.phase}`;
  if (tables.get(party)?.key !== key) {
    const rows = Array.from(party.seats.values(), ({ hero }) => {
      const { slainBefore, revives } = party.state.members.get(hero.id)!;
      const score = `${timesDone(hero, 'slay') - slainBefore} slain${revives > 0 ? `, ${revives} revived` : ''}`;
      return { name: hero.name, hero: hero.id, score: hero.fate ? 'Down' : score, isOut: hero.fate !== undefined };
    });
    tables.set(party, { key, rows: Object.freeze(rows) });
  }
  return tables.get(party)!.rows;
}

/** The view's quest line gives way to a friend in need. */
export function partyReport(
  party: Party,
  hero: Hero,
  view: AdventureView,
  { level, levels }: Pick<PartyDetail, 'level' | 'levels'>,
): Report<PartyDetail> {
  const stage = party.world.stageOf(hero);
  const { props, chance, floor } = asClaimed(stage, hero, view);
  const isIdleHalo = view.chance && stage.propAt(view.chance)?.kind === 'halo' && whyNotRejoin(party, hero);
  const overrides = {
    props,
    floor,
    chance: isIdleHalo ? null : chance,
    goal: (view.goal.quest === 'air' ? undefined : reviveGoal(party, hero)) ?? view.goal,
  };
  const isPuzzling = stage.zone.bouts.some(
    ({ state, boss }) => state === 'fighting' && stage.content.bosses.get(boss).isPuzzle,
  );
  const isShutOut = floor?.isShut === false && stage.zone.rooms.some(({ shutAt }) => shutAt !== undefined);
  return { overrides, standings: standingsOf(party), detail: { level, levels, isPuzzling, isShutOut } };
}
