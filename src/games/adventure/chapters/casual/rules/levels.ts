// The party's way through the campaign: a level, a countdown, and the next.
import { seconds } from '../../../../../core/time.ts';
import { present } from '../../../engine/items/gear.ts';
import { held } from '../../../engine/items/ledger.ts';
import { carryOn } from '../../../engine/modes/co-op/party.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Campaign, Casual } from './campaign.ts';
import { catchUp, skipTo } from './story.ts';

/** In ticks. The last leaves time to read the ending. */
export const COUNTDOWN = { level: seconds(30), resume: seconds(5), end: seconds(60) };
/** The deed in which a character keeps the first level of the farthest world that it has reached. */
export const CHECKPOINT = 'casual:level';

export function provide(casual: Casual, { levels }: Campaign, hero: Hero): void {
  const stage = casual.world.stageOf(hero);
  for (const item of levels[casual.state.level]!.provides ?? []) {
    if (held(hero, item) === 0) present(stage, hero, { item, count: 1 }, 'casual');
  }
}

/** A new room goes on from where its founder had got to. */
export function resume(casual: Casual, { levels }: Campaign, founder: Hero): void {
  const level = timesDone(founder, CHECKPOINT);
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
  Object.assign(state, { level, next: undefined });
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
