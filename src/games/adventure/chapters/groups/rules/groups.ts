import { refuse, type Result } from '../../../../../core/game.ts';
import { locateBoss } from '../../../engine/bosses/pointer.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import { STAIRS } from '../../../engine/dungeon/rooms.ts';
import { fellowshipOf } from '../../../engine/modes/co-op/fellowship.ts';
import { makeWay, partyReport, seeOff, welcome, whyNotGiveUp } from '../../../engine/modes/co-op/party.ts';
import { isInFight, rejoin } from '../../../engine/modes/co-op/rejoin.ts';
import { tendGhosts } from '../../../engine/modes/co-op/revive.ts';
import { newParty, partyCommandSchema, type PartyCommand } from '../../../engine/modes/co-op/state.ts';
import type { Mode, Report, Seat } from '../../../engine/modes/mode.ts';
import { locate } from '../../../engine/quests/pointer.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { throughRooms } from '../../../engine/view/floor.ts';
import type { GoalView } from '../../../engine/view/view.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { advanceDescent, fitToParty, floorOf, pay, swingFirstDoors } from './descent.ts';
import { CANDLES, CANDLE_RULE, type Groups, type GroupsState, type Raid } from './state.ts';

/** What each floor adds to the danger that a hero is fit for. */
const PER_FLOOR = 0.25;

function intercept(groups: Groups, seat: Seat, command: AdventureCommand): Result | undefined {
  const { hero } = seat;
  if (command.type !== 'respawn' || !hero.fate) return makeWay(groups, seat, command);
  const stage = groups.world.stageOf(hero);
  if (groups.world.saga.heroes.every(({ fate }) => fate)) return refuse('You will all rise together.');
  if (isInFight(stage, hero)) return refuse('In a fight, only a friend can revive you.');
  // Nothing is buried here: a tombstone would be left behind at the stairs.
  hero.fate.keepsAll = true;
  return whyNotGiveUp(stage, hero);
}

function goalOf({ phase, seats, state }: Groups, stage: Stage, hero: Hero): GoalView {
  const line = { quest: 'groups', text: '', count: 0, need: 1, target: undefined };
  const bout = stage.zone.bouts[0]!;
  const { name } = stage.content.bosses.get(bout.boss);
  if (seats.size < 2) return { ...line, text: 'Nobody can do this alone: call a *bot* or a *friend*' };
  if (phase === 'gathering') return { ...line, text: 'Gather the party. The host *starts* the descent' };
  const stairs = bout.wins > 0 ? locate(stage, hero, { prop: STAIRS }) : undefined;
  if (stairs) return throughRooms(stage, hero, { ...line, text: 'Take the *stairs*', target: stairs });
  if (bout.wins > 0) return { ...line, text: 'Gather your *spoils*' };
  const verb = bout.state === 'fighting' ? 'Beat' : 'Find';
  const text = `${verb} the *${name}*. Candles: ${state.candles}`;
  return throughRooms(stage, hero, { ...line, text, target: locateBoss(stage, hero, true) });
}

function countdownOf({ state: { due, level } }: Groups): Report['countdown'] {
  const texts = { descend: `Down to floor ${level + 1}`, rise: 'You rise again', win: 'Back to the daylight' };
  return due && { text: texts[due.step], endsAt: due.at };
}

export function groupsWith(raid: Raid): Mode<GroupsState, PartyCommand> {
  const { content, floors } = raid;
  return {
    id: 'groups',
    name: 'Groups',
    text: 'Five floors of dungeon, with bosses that no hero can beat alone.',
    content,
    seats: { least: 2, most: 5 },
    heroes: 'stored',
    gathers: true,
    takesBots: true,
    commands: partyCommandSchema,
    create: () => ({ ...newParty(), level: 0, candles: CANDLES, cleared: 0, seen: new Map() }),
    entrance: ({ state }) => floors[state.level]!,
    upcoming: ({ state }) => floors.slice(state.level + 1, state.level + 2),
    barred: ({ state }) => (state.cleared === floors.length ? 'That party has cleared the dungeon.' : undefined),
    joined(groups, seat) {
      const dangerFor = (_stage: Stage, hero: Hero): number => raid.fitFor(hero) + PER_FLOOR * groups.state.level;
      groups.world.fellowship ??= fellowshipOf(groups, dangerFor, () => true);
      if (groups.phase === 'gathering') swingFirstDoors(floorOf(groups, raid), false);
      welcome(groups, seat);
    },
    leaving(groups, seat) {
      pay(groups, raid, seat);
      seeOff(groups, seat);
    },
    begin(groups) {
      fitToParty(groups, raid);
      swingFirstDoors(floorOf(groups, raid), true);
      for (const { hero } of groups.seats.values()) groups.world.stageOf(hero).tell(hero, CANDLE_RULE);
    },
    intercept,
    perform: (groups, { hero }) => rejoin(groups, hero),
    advance(groups) {
      tendGhosts(groups);
      advanceDescent(groups, raid);
    },
    report(groups, { hero }, view) {
      const goal = goalOf(groups, groups.world.stageOf(hero), hero);
      const progress = { level: groups.state.level + 1, levels: floors.length };
      return { countdown: countdownOf(groups), ...partyReport(groups, hero, { ...view, goal }, progress) };
    },
  };
}
