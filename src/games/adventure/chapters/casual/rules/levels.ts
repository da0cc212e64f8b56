// The party's way through the campaign: a level, a countdown, and the next.
import { seconds } from '../../../../../core/time.ts';
import { present } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import { carryOn } from '../../../engine/modes/co-op/party.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Campaign, Casual, Level } from './campaign.ts';
import { catchUp, skipTo } from './story.ts';

/** In ticks. The last leaves time to read the ending. */
export const COUNTDOWN = { level: seconds(30), resume: seconds(5), end: seconds(60) };
/** The deed in which a character keeps the first level of the farthest world that it has reached. */
export const CHECKPOINT = 'casual:level';

/** The same, but the ending does not set it back. */
const FARTHEST = 'casual:farthest';

export const beginsWorld = ({ resumesWith }: Level, at: number): boolean => at === 0 || resumesWith !== undefined;

/** The first level of the world that a level is in. */
export function worldOf({ levels }: Campaign, level: number): number {
  return levels.findLastIndex((each, at) => at <= level && beginsWorld(each, at));
}

/** The first levels of the worlds that a character has reached. */
export function worldsReached({ levels }: Campaign, deeds: Hero['deeds']): Level[] {
  // A character that finished the story before there was such a deed is known by where it has been.
  const entered = levels.findLastIndex((level, at) => beginsWorld(level, at) && deeds[`enter:${level.place}`]);
  const farthest = Math.max(deeds[FARTHEST] ?? 0, deeds[CHECKPOINT] ?? 0, entered);
  return levels.filter((level, at) => at <= farthest && beginsWorld(level, at));
}

export function provide(casual: Casual, campaign: Campaign, hero: Hero): void {
  const { levels } = campaign;
  const stage = casual.world.stageOf(hero);
  const world = worldOf(campaign, casual.state.level);
  if (world > timesDone(hero, FARTHEST)) hero.deeds[FARTHEST] = world;
  for (const item of levels[casual.state.level]!.provides ?? []) {
    if (held(hero, item) === 0) present(stage, hero, { item, count: 1 }, 'casual');
  }
}

/** A new adventure begins in the world that its founder has chosen, or else had got to. */
export function setOut(casual: Casual, { levels }: Campaign, founder: Hero): void {
  const level = casual.state.firstLevel ?? timesDone(founder, CHECKPOINT);
  casual.state.firstLevel = undefined;
  if (levels[level]?.resumesWith) casual.state.next = { level, at: casual.world.saga.tick + COUNTDOWN.resume };
}

function finish(casual: Casual, campaign: Campaign): void {
  const { state, world } = casual;
  const level = state.level + 1;
  const next = campaign.levels[level];
  state.next = { level, at: world.saga.tick + (next ? COUNTDOWN.level : COUNTDOWN.end) };
  for (const seat of casual.seats.values()) {
    const { hero, key } = seat;
    const seen = (state.seen.get(key) ?? 0) + 1;
    state.seen.set(key, seen);
    if (next?.resumesWith) hero.deeds[CHECKPOINT] = Math.max(level, timesDone(hero, CHECKPOINT));
    if (next) world.stageOf(hero).tell(hero, `Level ${level} of ${campaign.levels.length} is done!`, 'good');
    else {
      hero.deeds[CHECKPOINT] = 0;
      casual.award(seat, campaign.prize(seen), 'campaign');
    }
  }
}

function moveOn(casual: Casual, campaign: Campaign, level: number): void {
  const { state, seats } = casual;
  const { place, via } = campaign.levels[level]!;
  const isSkip = level > state.level + 1;
  if (isSkip) skipTo(casual, campaign, level);
  Object.assign(state, { level, next: undefined, camp: undefined });
  state.satchels.clear();
  // A place takes its danger from the story, so everyone is caught up before anyone is in it.
  for (const { hero } of seats.values()) catchUp(casual, campaign, hero, { isPaid: !isSkip });
  for (const seat of seats.values()) {
    carryOn(casual, seat, place, via);
    provide(casual, campaign, seat.hero);
  }
}

export function advanceLevels(casual: Casual, campaign: Campaign): void {
  const { state, world, seats } = casual;
  if (!state.next) {
    if (campaign.levels[state.level]!.until.some((deed) => state.deeds.has(deed))) finish(casual, campaign);
    return;
  }
  const { level, at } = state.next;
  const place = campaign.levels[level]?.place;
  const people = [...seats.values()].filter(({ kind }) => kind !== 'bot');
  const areAllThere = people.length > 0 && people.every(({ hero }) => hero.zone === place);
  if (world.saga.tick < at && !areAllThere) return;
  if (place) moveOn(casual, campaign, level);
  else casual.end({ text: 'Every letter is home. The tale is told.', winners: [...seats.keys()] });
}
