import { stream } from '../../../../../core/random.ts';
import { seconds } from '../../../../../core/time.ts';
import type { Content } from '../../../engine/content/content.ts';
import { bestow, present } from '../../../engine/items/gear.ts';
import { destroy } from '../../../engine/items/ledger.ts';
import { BEGUN, announce, follow, watchAnother } from '../../../engine/modes/contest.ts';
import type { Mode } from '../../../engine/modes/mode.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import { ERASED, gnaw } from './edge.ts';
import { allowanceOf, knockOut, strip } from './falls.ts';
import { report } from './report.ts';
import { MOST_CONTENDERS, MUSTER, ROUNDS, extentOf } from './rounds.ts';
import type { FreeForAll, FreeForAllState } from './state.ts';
import { advanceRound, enterRound } from './worlds.ts';

function begin(match: FreeForAll): void {
  for (const { hero, key, kind } of match.seats.values()) {
    const stage = match.world.stageOf(hero);
    destroy(stage, strip(stage, hero), 'discarded');
    bestow(stage, hero, 'map', 1, 'kit');
    match.state.contenders.push({ key, kind, hero: hero.id, name: hero.name, slain: 0 });
  }
  enterRound(match, 0);
  const allowance = allowanceOf(match);
  if (allowance < Infinity) announce(match, `Against bots alone, the winner keeps ${allowance} coins' worth.`);
}

function advance(match: FreeForAll): void {
  const { state, seats, world } = match;
  advanceRound(match);
  for (const contender of state.contenders) {
    const seat = seats.get(contender.hero);
    if (!seat) continue;
    const { hero } = seat;
    const stage = world.stageOf(hero);
    if (!hero.fate && stage.tick % seconds(1) === 0 && stage.groundAt(hero).id === ERASED) gnaw(stage, hero);
    if (hero.fate && contender.place === undefined) knockOut(match, seat);
    if (match.phase === 'over') return;
    if (hero.fate) follow(match, state.watching, seat);
    else if (!contender.isArmed && timesDone(hero, 'open:chest') > 0) {
      // What a class would begin with, such as the Mage's spell, is in its first chest.
      contender.isArmed = true;
      for (const item of world.content.classes.get(hero.class).kit) present(stage, hero, { item, count: 1 }, 'kit');
    }
  }
}

export function freeForAllWith(content: Content): Mode<FreeForAllState> {
  const whole = extentOf(ROUNDS[0]!);
  return {
    id: 'free-for-all',
    name: 'Free for all',
    text: 'All start with nothing, and four worlds close in. Outlast other people, and keep what you carry.',
    content,
    seats: { least: 2, most: MOST_CONTENDERS },
    heroes: 'temporary',
    gathers: true,
    takesBots: true,
    create: (seed) => ({
      random: stream(seed, 'free for all'),
      contenders: [],
      watching: {},
      round: 0,
      closings: 0,
      truceUntil: 0,
      edge: { from: whole, to: whole, closesAt: 0, closedAt: 0 },
      hasFirstFallen: false,
    }),
    entrance: ({ phase, state }) => (phase === 'gathering' ? MUSTER : ROUNDS[state.round]!.place),
    upcoming: ({ phase, state }) =>
      ROUNDS.slice(0, phase === 'gathering' ? 1 : state.round + 2).map(({ place }) => place),
    barred: ({ phase }) => (phase === 'gathering' ? undefined : BEGUN),
    leaving: knockOut,
    begin,
    intercept: (match, { hero }, command) => hero.fate && watchAnother(match, match.state.watching, hero, command),
    advance,
    report,
  };
}
