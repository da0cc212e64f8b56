import type { Result } from '../../../../../core/game.ts';
import { samePoint } from '../../../../../core/grid.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import { fellowshipOf } from '../../../engine/modes/co-op/fellowship.ts';
import {
  hasLivingFriend,
  makeWay,
  partyReport,
  seeOff,
  welcome,
  whyNotGiveUp,
} from '../../../engine/modes/co-op/party.ts';
import { rejoin } from '../../../engine/modes/co-op/rejoin.ts';
import { tendGhosts } from '../../../engine/modes/co-op/revive.ts';
import { newParty, partyCommandSchema, type PartyCommand } from '../../../engine/modes/co-op/state.ts';
import type { Entrant, Mode, Report, Seat } from '../../../engine/modes/mode.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import { nearestFreeTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { Campaign, Casual, CasualState } from './campaign.ts';
import { lastingOf } from './lasting.ts';
import { advanceLevels, provide, setOut, worldsReached } from './levels.ts';
import { catchUp, learnFrom, satchelOf, unpackSatchel, withoutStory } from './story.ts';

const SHARE_TICKS = 10;

function intercept(casual: Casual, seat: Seat, command: AdventureCommand): Result | undefined {
  const { hero } = seat;
  const isGivingUp = command.type === 'respawn' && hero.fate?.isDown;
  return isGivingUp ? whyNotGiveUp(casual.world.stageOf(hero), hero) : makeWay(casual, seat, command);
}

function countdownOf({ state: { next } }: Casual, { content, levels }: Campaign): Report['countdown'] {
  const place = next && levels[next.level]?.place;
  return next && { text: place ? `On to the ${content.places.get(place).name}` : 'The tale ends', endsAt: next.at };
}

function barred({ state }: Casual, campaign: Campaign, { character }: Entrant): string | undefined {
  if (state.next?.level === campaign.levels.length) return 'That party has finished the story.';
  if (state.firstLevel === undefined || !character) return undefined;
  const isReached = worldsReached(campaign, character.past.deeds).includes(campaign.levels[state.firstLevel]!);
  return isReached ? undefined : 'Your hero has not reached that world yet.';
}

function pitchCamp({ state }: Casual, { zone, halo: { x, y } }: Hero): void {
  state.camp = { zone, x, y };
}

/** The first to come back wakes at the party's halo. */
function wake({ state: { camp }, world }: Casual, hero: Hero): void {
  const stage = world.stageOf(hero);
  // A place takes its danger from its heroes' story, and this one was opened before there was any.
  stage.zone.danger = stage.content.places.get(hero.zone).danger?.(world.saga) ?? stage.zone.danger;
  if (!camp) return;
  hero.halo = { x: camp.x, y: camp.y };
  if (!samePoint(hero, camp)) stage.place(hero, nearestFreeTile(stage, camp));
}

export function casualWith(campaign: Campaign): Mode<CasualState, PartyCommand> {
  const { content, levels } = campaign;
  // A hero who is behind the party meets its foes as if they were one step ahead, and no more.
  const dangerFor = ({ zone }: Stage, hero: Hero): number => Math.min(zone.danger, campaign.fitFor(hero) + 1);
  return {
    id: 'casual',
    name: 'Casual',
    text: 'The whole adventure together, with loot of your own. Stop and go on any day.',
    content,
    seats: { least: 1, most: 16 },
    heroes: 'stored',
    gathers: false,
    takesBots: true,
    commands: partyCommandSchema,
    lasting: lastingOf(campaign),
    create: () => ({
      ...newParty(),
      level: 0,
      deeds: new Set(),
      done: new Set(),
      seen: new Map(),
      satchels: new Map(),
    }),
    entrance: ({ state }) => state.camp?.zone ?? levels[state.level]!.place,
    upcoming: ({ state }) => (state.next && levels[state.next.level] ? [levels[state.next.level]!.place] : []),
    barred: (casual, entrant) => barred(casual, campaign, entrant),
    joined(casual, seat) {
      const { world, seats } = casual;
      if (!world.fellowship && world.saga.tick === 0) setOut(casual, campaign, seat.hero);
      world.fellowship ??= fellowshipOf(casual, dangerFor, hasLivingFriend);
      unpackSatchel(casual, seat);
      catchUp(casual, campaign, seat.hero, { isPaid: false });
      provide(casual, campaign, seat.hero);
      if (seats.size === 1) wake(casual, seat.hero);
      welcome(casual, seat);
    },
    leaving(casual, seat) {
      learnFrom(casual, campaign, seat.hero);
      if (seat === casual.host) pitchCamp(casual, seat.hero);
      if (seat.kind !== 'bot') casual.state.satchels.set(seat.key, satchelOf(seat.hero, campaign));
      seeOff(casual, seat);
    },
    keeps: (character) => withoutStory(character, campaign),
    intercept,
    perform: (casual, { hero }) => rejoin(casual, hero),
    advance(casual) {
      const { heroes, tick } = casual.world.saga;
      tendGhosts(casual);
      if (tick % SHARE_TICKS !== 0) return;
      for (const hero of heroes) learnFrom(casual, campaign, hero);
      for (const hero of heroes) catchUp(casual, campaign, hero, { isPaid: true });
      advanceLevels(casual, campaign);
      if (casual.host) pitchCamp(casual, casual.host.hero);
    },
    report: (casual, { hero }, view) => ({
      countdown: countdownOf(casual, campaign),
      ...partyReport(casual, hero, view, { level: casual.state.level + 1, levels: levels.length }),
    }),
  };
}
