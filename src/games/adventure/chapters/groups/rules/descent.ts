// The party's way down: floors, wipes and the end.
import { inBox } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { fightOf } from '../../../engine/bosses/fight.ts';
import { DOOR, doorwayOf } from '../../../engine/dungeon/rooms.ts';
import { rise } from '../../../engine/hero/death.ts';
import { refill } from '../../../engine/hero/vitals.ts';
import { carryOn, gatherLoot } from '../../../engine/modes/co-op/party.ts';
import { bringTo } from '../../../engine/modes/co-op/rejoin.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import { nearestFreeTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { Groups, GroupsState, Raid } from './state.ts';

/** In ticks. */
export const COUNTDOWN = { descend: seconds(10), rise: seconds(4), win: seconds(15) };

export function floorOf({ world, state }: Groups, { floors }: Raid): Stage {
  return world.open(floors[state.level]!);
}

/** The party waits in the first room until the match begins. */
export function swingFirstDoors(stage: Stage, open: boolean): void {
  const { box, doors } = stage.zone.rooms[0]!;
  for (const { side } of doors) {
    const door = stage.propAt(doorwayOf(box, side));
    if (door?.kind !== DOOR) continue;
    door.open = open;
    if (open) stage.cue('open', door);
  }
}

/** Each hero past the second adds a creature to every room. The floor's danger sets what its creatures pay. */
export function fitToParty(groups: Groups, raid: Raid): void {
  const { zone } = floorOf(groups, raid);
  const { heroes } = groups.world.saga;
  zone.danger = heroes.reduce((sum, hero) => sum + raid.fitFor(hero), 0) / heroes.length;
  for (const { creatures } of zone.rooms) creatures.push(...creatures.slice(0, Math.max(0, heroes.length - 2)));
}

function tellAll({ world }: Groups, text: string, mood: 'good' | 'bad'): void {
  for (const hero of world.saga.heroes) world.stageOf(hero).tell(hero, text, mood);
}

function schedule({ state, world }: Groups, step: NonNullable<GroupsState['due']>['step']): void {
  state.due = { step, at: world.saga.tick + COUNTDOWN[step] };
}

/** A boss needs everyone, so its fight calls in whoever is elsewhere, alive or not. */
function muster(groups: Groups, stage: Stage): void {
  const bout = stage.zone.bouts.find(({ state }) => state === 'fighting');
  const [first] = bout ? fightOf(stage, bout).heroes : [];
  if (!bout || !first) return;
  for (const { hero } of groups.seats.values()) {
    if (hero.zone === first.zone && inBox(bout.box, hero.x, hero.y)) continue;
    const from = groups.world.stageOf(hero);
    if (hero.fate) rise(from, hero, nearestFreeTile(from, hero.halo));
    bringTo(groups, hero, first);
    stage.tell(hero, `${first.name} has woken the boss. It calls you all in.`);
  }
}

function raiseAll({ world }: Groups, isAtHalo: boolean): void {
  for (const hero of world.saga.heroes) {
    const stage = world.stageOf(hero);
    if (hero.fate) rise(stage, hero, nearestFreeTile(stage, isAtHalo ? hero.halo : hero));
    refill(stage, hero);
  }
}

/** Pays for the floors that a hero has cleared and not been paid for. */
export function pay(groups: Groups, raid: Raid, seat: Seat, isWon = false): void {
  const { seen, cleared } = groups.state;
  const floors = seen.get(seat.key) ?? 0;
  seen.delete(seat.key);
  if (floors > 0) groups.award(seat, raid.prize(floors, isWon), `floor ${cleared}`);
}

function reward(groups: Groups, raid: Raid, isWon: boolean): void {
  for (const seat of groups.seats.values()) pay(groups, raid, seat, isWon);
}

function clearFloor(groups: Groups, raid: Raid): void {
  const { state, seats } = groups;
  state.cleared++;
  for (const { key } of seats.values()) state.seen.set(key, (state.seen.get(key) ?? 0) + 1);
  raiseAll(groups, false);
  if (state.cleared < raid.floors.length) return;
  reward(groups, raid, true);
  schedule(groups, 'win');
}

function wipe(groups: Groups, raid: Raid): void {
  const { state } = groups;
  state.candles--;
  if (state.candles > 0) {
    tellAll(groups, `You have all fallen. A candle goes out: ${state.candles} left.`, 'bad');
    schedule(groups, 'rise');
    return;
  }
  reward(groups, raid, false);
  groups.end({ text: `The last candle goes out, on floor ${state.level + 1} of ${raid.floors.length}.`, winners: [] });
}

function carryOut(groups: Groups, raid: Raid, step: NonNullable<GroupsState['due']>['step']): void {
  const { state, seats } = groups;
  state.due = undefined;
  if (step === 'rise') raiseAll(groups, true);
  else if (step === 'descend') for (const seat of seats.values()) carryOn(groups, seat, raid.floors[state.level]!);
  else {
    for (const seat of seats.values()) gatherLoot(groups, seat);
    groups.end({ text: 'The Footnotes are cleared, to the last full stop.', winners: [...seats.keys()] });
  }
}

export function advanceDescent(groups: Groups, raid: Raid): void {
  const { state, world } = groups;
  const { heroes, tick } = world.saga;
  if (heroes.some(({ zone }) => zone === raid.floors[state.level + 1])) {
    state.level++;
    fitToParty(groups, raid);
    schedule(groups, 'descend');
  }
  const stage = floorOf(groups, raid);
  muster(groups, stage);
  if (state.cleared === state.level && stage.zone.bouts[0]!.wins > 0) clearFloor(groups, raid);
  const { due } = state;
  if (!due) {
    if (heroes.every(({ fate }) => fate)) wipe(groups, raid);
  } else if (tick >= due.at || (due.step === 'descend' && stage.heroes.length === heroes.length)) {
    carryOut(groups, raid, due.step);
  }
}
