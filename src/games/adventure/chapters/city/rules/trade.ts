import { OK, refuse, type Result } from '../../../../../core/game.ts';
import { stepsBetween } from '../../../../../core/grid.ts';
import { hashValue } from '../../../../../core/hash.ts';
import { seconds } from '../../../../../core/time.ts';
import { COIN, nameOf } from '../../../engine/items/item.ts';
import { give, held, roomFor, take, takeAt } from '../../../engine/items/ledger.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stack } from '../../../engine/state/stack.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import type { City, CityCommand, Side, Trade } from './state.ts';

const EARSHOT = 12;
const ASK_TICKS = seconds(20);
const MOST_COINS = 1e9;
const NOT_TRADING = 'You are not trading.';

export function tradeOf({ state }: City, hero: number): Trade | undefined {
  return state.trades.find(({ sides }) => sides[0].hero === hero || sides[1].hero === hero);
}

/** The hero's own side first. */
export function sidesOf({ sides }: Trade, hero: number): readonly [Side, Side] {
  return sides[0].hero === hero ? sides : [sides[1], sides[0]];
}

const heroOf = (city: City, side: Side): Hero => city.seats.get(side.hero)!.hero;

function stackOf(offered: Side['stacks'][number]): Stack {
  const stack: Stack & { index?: number } = { ...offered };
  delete stack.index;
  return stack;
}

/** The heroes who have asked one to trade, but for those whom its player has muted. */
export function askersOf({ state, seats }: City, { hero, muted }: Seat): number[] {
  return state.asks.flatMap(({ from, to }) =>
    to === hero.id && !muted?.includes(seats.get(from)!.hero.name) ? from : [],
  );
}

function tell(city: City, id: number, text: string): void {
  const hero = city.seats.get(id)?.hero;
  if (hero) city.world.stageOf(hero).tell(hero, text);
}

export function ask(city: City, { hero, kind }: Seat, id: number): Result {
  const other = city.seats.get(id);
  const { state } = city;
  if (!other || other.hero === hero) return refuse('Nobody like that is here.');
  if (stepsBetween(hero, other.hero) > EARSHOT)
    return refuse(`${other.hero.name} is too far away. Come within ${EARSHOT} steps to trade.`);
  if (kind !== 'member') return refuse('Guests cannot trade. Register, and you keep your Scout.');
  if (other.kind !== 'member') return refuse(`${other.hero.name} is a guest, and cannot trade.`);
  if (tradeOf(city, hero.id)) return refuse('You are trading already.');
  if (tradeOf(city, id)) return refuse(`${other.hero.name} is trading with someone else.`);

  const stage = city.world.stageOf(hero);
  if (state.asks.some(({ from, to }) => from === id && to === hero.id)) {
    state.asks = state.asks.filter(({ from }) => from !== id && from !== hero.id);
    const side = ({ id, revision }: Hero): Side => ({ hero: id, stacks: [], coins: 0, hasAccepted: false, revision });
    state.trades.push({ sides: [side(other.hero), side(hero)], version: ++state.lastVersion });
    return OK;
  }
  if (state.asks.some(({ from, to }) => from === hero.id && to === id)) return refuse('You have asked already.');
  state.asks = [
    ...state.asks.filter(({ from }) => from !== hero.id),
    { from: hero.id, to: id, until: stage.tick + ASK_TICKS },
  ];
  stage.tell(hero, `You ask ${other.hero.name} to trade.`);
  if (!other.muted?.includes(hero.name)) stage.tell(other.hero, `${hero.name} would like to trade.`, 'good');
  return OK;
}

function reopen(city: City, trade: Trade): void {
  trade.version = ++city.state.lastVersion;
  for (const side of trade.sides) side.hasAccepted = false;
}

export function offer(city: City, { hero }: Seat, { stacks, coins }: CityCommand & { type: 'trade-offer' }): Result {
  const trade = tradeOf(city, hero.id);
  if (!trade || trade.pledge !== undefined) return refuse(NOT_TRADING);
  const isOwned = stacks.every(({ index, count }) => count <= (hero.bag[index]?.count ?? 0));
  if (!isOwned || new Set(stacks.map(({ index }) => index)).size < stacks.length)
    return refuse('You do not have that.');
  if (coins > held(hero, COIN)) return refuse('You do not have that many coins.');
  const [mine] = sidesOf(trade, hero.id);
  mine.stacks = stacks.map(({ index, count }) => ({ ...hero.bag[index]!, count, index }));
  mine.coins = coins;
  reopen(city, trade);
  return OK;
}

/** An offer that its hero's bag no longer bears out is withdrawn. */
function review(city: City, trade: Trade): void {
  for (const side of trade.sides) {
    const hero = heroOf(city, side);
    if (hero.revision === side.revision) continue;
    side.revision = hero.revision;
    const isIntact = side.stacks.every((offered) => {
      const stack = hero.bag[offered.index];
      return (
        stack &&
        stack.count >= offered.count &&
        hashValue({ ...stack, count: offered.count }) === hashValue(stackOf(offered))
      );
    });
    if (isIntact && side.coins <= held(hero, COIN)) continue;
    Object.assign(side, { stacks: [], coins: 0 });
    reopen(city, trade);
  }
}

function handOver(stage: Stage, hero: Hero, { stacks, coins }: Side): Stack[] {
  const lastFirst = stacks.toSorted((a, b) => b.index - a.index);
  return [...lastFirst.map(({ index, count }) => takeAt(stage, hero, index, count)), ...take(stage, hero, COIN, coins)];
}

/** Tries the whole exchange on a copy of the hero. */
function whyNotFit(stage: Stage, hero: Hero, mine: Side, theirs: Side): string | undefined {
  const copy = { ...hero, purse: { ...hero.purse }, bag: hero.bag.map((stack) => ({ ...stack })) };
  handOver(stage, copy, mine);
  if (held(copy, COIN) + theirs.coins > MOST_COINS) return `${hero.name} cannot hold so many coins.`;
  for (const stack of theirs.stacks.map(stackOf)) {
    if (roomFor(stage, copy, stack.item) < stack.count)
      return `${hero.name} has no room for ${nameOf(stage.content, stack)}.`;
    give(stage, copy, stack);
  }
  return undefined;
}

export function accept(city: City, { hero }: Seat, version: number): Result {
  const trade = tradeOf(city, hero.id);
  if (!trade || trade.pledge !== undefined) return refuse(NOT_TRADING);
  review(city, trade);
  if (version !== trade.version) return refuse('The offer has changed. Look again.');
  const [mine, theirs] = sidesOf(trade, hero.id);
  if (trade.sides.every(({ stacks, coins }) => stacks.length + coins === 0)) return refuse('Nothing is on offer.');
  const [stage, other] = [city.world.stageOf(hero), heroOf(city, theirs)];
  const objection = whyNotFit(stage, hero, mine, theirs) ?? whyNotFit(stage, other, theirs, mine);
  if (objection) return refuse(objection);
  mine.hasAccepted = true;
  if (!theirs.hasAccepted) return OK;

  const [given, taken] = [handOver(stage, hero, mine), handOver(stage, other, theirs)];
  const keyOf = ({ id }: Hero): string => city.seats.get(id)!.key;
  trade.pledge = city.pledge(JSON.stringify({ trade: { [keyOf(hero)]: given, [keyOf(other)]: taken } }));
  for (const stack of taken) give(stage, hero, stack);
  for (const stack of given) give(stage, other, stack);
  return OK;
}

/** Closes a trade, with a word to those of its heroes who are still here. */
function close(city: City, trade: Trade, say: (stage: Stage, hero: Hero) => void): void {
  city.state.trades = city.state.trades.filter((other) => other !== trade);
  for (const side of trade.sides) {
    const hero = city.seats.get(side.hero)?.hero;
    if (hero) say(city.world.stageOf(hero), hero);
  }
}

export const TRADE_DONE = 'The trade is done.';

/** Only a stored trade is confirmed. */
export function confirm(city: City, pledge: number): void {
  const trade = city.state.trades.find((candidate) => candidate.pledge === pledge);
  if (!trade) return;
  close(city, trade, (stage, hero) => {
    noteDeed(hero, 'barter');
    stage.cue('trade', hero);
    stage.tell(hero, TRADE_DONE, 'good');
  });
}

export function cancel(city: City, seat: Seat): Result {
  const { hero } = seat;
  const trade = tradeOf(city, hero.id);
  if (trade?.pledge !== undefined) return refuse('The trade is already made.');
  const others = city.state.asks.filter(({ from, to }) => from !== hero.id && to !== hero.id);
  if (!trade && others.length === city.state.asks.length) return refuse(NOT_TRADING);
  if (!trade) for (const asker of askersOf(city, seat)) tell(city, asker, `${hero.name} declines to trade.`);
  city.state.asks = others;
  if (trade) close(city, trade, (stage, each) => stage.tell(each, 'The trade is off.'));
  return OK;
}

export function advanceTrades(city: City): void {
  const { state, world } = city;
  for (const lapsed of state.asks.filter(({ until }) => until <= world.saga.tick)) {
    tell(city, lapsed.from, `${city.seats.get(lapsed.to)!.hero.name} has not answered.`);
    state.asks = state.asks.filter((other) => other !== lapsed);
  }
  for (const trade of state.trades) {
    if (trade.pledge !== undefined) continue;
    const away = trade.sides.map((side) => city.seats.get(side.hero)!).find((seat) => seat.isAway);
    if (away) cancel(city, away);
    else review(city, trade);
  }
}
