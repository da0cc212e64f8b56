import type { Result } from '../../../../../core/game.ts';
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
import type { Mode, Report, Seat } from '../../../engine/modes/mode.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { Campaign, Casual, CasualState } from './campaign.ts';
import { advanceLevels, provide, resume } from './levels.ts';
import { catchUp, learnFrom, withoutStory } from './story.ts';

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

export function casualWith(campaign: Campaign): Mode<CasualState, PartyCommand> {
  const { content, levels } = campaign;
  // A hero who is behind the party meets its foes as if they were one step ahead, and no more.
  const dangerFor = ({ zone }: Stage, hero: Hero): number => Math.min(zone.danger, campaign.fitFor(hero) + 1);
  return {
    id: 'casual',
    name: 'Casual',
    text: 'The whole adventure together, with loot of your own. Join at any time.',
    content,
    seats: { least: 1, most: 16 },
    heroes: 'stored',
    gathers: false,
    takesBots: true,
    commands: partyCommandSchema,
    create: () => ({ ...newParty(), level: 0, deeds: new Set(), done: new Set(), seen: new Map() }),
    entrance: ({ state }) => levels[state.level]!.place,
    upcoming: ({ state }) => (state.next && levels[state.next.level] ? [levels[state.next.level]!.place] : []),
    barred: ({ state }) => (state.next?.level === levels.length ? 'That party has finished the story.' : undefined),
    joined(casual, seat) {
      if (!casual.world.fellowship) resume(casual, campaign, seat.hero);
      casual.world.fellowship ??= fellowshipOf(casual, dangerFor, hasLivingFriend);
      catchUp(casual, campaign, seat.hero, { isPaid: false });
      provide(casual, campaign, seat.hero);
      welcome(casual, seat);
    },
    leaving(casual, seat) {
      learnFrom(casual, campaign, seat.hero);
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
    },
    report: (casual, { hero }, view) => ({
      countdown: countdownOf(casual, campaign),
      ...partyReport(casual, hero, view, { level: casual.state.level + 1, levels: levels.length }),
    }),
  };
}
