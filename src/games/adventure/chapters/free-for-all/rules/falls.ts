// Who is out, who has won, and what they get.
import type { Content } from '../../../engine/content/content.ts';
import { levelOf } from '../../../engine/hero/levels.ts';
import { EXPERIENCE, COIN } from '../../../engine/items/item.ts';
import { destroy, give, held, mint, scatter, shed, take, takeAt, takeWorn } from '../../../engine/items/ledger.ts';
import { announce, slayerOf, unbury } from '../../../engine/modes/contest.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stack } from '../../../engine/state/stack.ts';
import { SLOTS } from '../../../engine/state/units.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { survivorsOf, type Contender, type FreeForAll } from './state.ts';

export const FIRST_TO_FALL = 'pale-locket';
const COINS_PER_WORLD = 10;
const EXPERIENCE_PER_LEVEL = 10;
const HEARTS = 3;
/** Bots cost nothing to call, so a win against them alone is worth only so many coins. */
const AGAINST_BOTS = { each: 30, most: 360 };
/** What counts for a thing that no shop prices, such as a spell. */
const UNPRICED = 60;

type Field = readonly Pick<Seat, 'kind'>[];

function allowanceAmong(field: Field): number {
  const bots = field.filter(({ kind }) => kind === 'bot').length;
  return field.length - bots > 1 ? Infinity : Math.min(AGAINST_BOTS.most, AGAINST_BOTS.each * bots);
}

export function allowanceOf({ state }: FreeForAll): number {
  return allowanceAmong(state.contenders);
}

/** What a win would pay, in words. */
export function prizeAmong(field: Field): string {
  const allowance = allowanceAmong(field);
  if (allowance === Infinity) return 'The winner keeps all that they carry.';
  const { each, most } = AGAINST_BOTS;
  const now = allowance > 0 ? `, so ${allowance} now` : '';
  return `Against bots alone, the winner keeps only ${each} coins' worth for each bot, up to ${most}${now}. With a second person, they keep all.`;
}

/** Why a hero has been paid what it has. */
export function explainPrize(match: FreeForAll, { hero }: Seat): string {
  const allowance = allowanceOf(match);
  if (!match.ending?.winners.includes(hero.id))
    return `The first to fall gets the Pale locket, and each world that you outlive pays ${COINS_PER_WORLD} coins.`;
  return allowance === Infinity
    ? 'You keep all that you carried.'
    : `Your rivals were all bots, so you keep ${allowance} coins' worth of what you carried, the dearest things first.`;
}

/** The dearest things first, as many as an allowance covers. */
export function withinAllowance({ items }: Content, stacks: readonly Stack[], allowance: number): Stack[] {
  const priceOf = ({ item }: Stack): number => (item === COIN ? 1 : (items.get(item).value ?? UNPRICED));
  return stacks
    .toSorted((a, b) => priceOf(b) - priceOf(a))
    .flatMap((stack) => {
      const count = Math.min(stack.count, Math.floor(allowance / priceOf(stack)));
      allowance -= count * priceOf(stack);
      return count > 0 ? { ...stack, count } : [];
    });
}

const isLoot = (item: string): boolean => item !== EXPERIENCE && item !== 'map';

function carriedBy({ worn, bag, purse, tomb }: Hero): Stack[] {
  const pocketed = Object.entries(purse).flatMap(([item, count]) => (isLoot(item) ? { item, count } : []));
  return [...Object.values(worn), ...bag, ...pocketed, ...(tomb?.stacks ?? [])];
}

/** Takes from a hero all that it carries. */
export function strip(stage: Stage, hero: Hero): Stack[] {
  return [
    ...SLOTS.flatMap((slot) => (hero.worn[slot] ? takeWorn(stage, hero, slot) : [])),
    ...[...hero.bag].map(() => takeAt(stage, hero, 0)),
    ...Object.keys(hero.purse).flatMap((item) => (isLoot(item) ? take(stage, hero, item, held(hero, item)) : [])),
    ...unbury(hero),
  ];
}

function crown(match: FreeForAll, winner: Contender): void {
  const { hero } = match.seats.get(winner.hero)!;
  match.award(winner, withinAllowance(match.world.content, carriedBy(hero), allowanceOf(match)));
  match.end({ text: `${winner.name} is the last one standing.`, winners: [winner.hero] });
}

/** For a hero who has died or is leaving. Of those who die in one tick, the last to be counted may still win. */
export function knockOut(match: FreeForAll, seat: Seat): void {
  const { state } = match;
  const { hero } = seat;
  const survivors = survivorsOf(match);
  const contender = survivors.find((other) => other.hero === hero.id);
  if (!contender || match.phase !== 'playing') return;
  const stage = match.world.stageOf(hero);
  const slayer = slayerOf(match, hero)?.hero;
  contender.place = survivors.length;

  const stacks = strip(stage, hero);
  if (seat.kind === 'bot') destroy(stage, stacks, 'discarded');
  else scatter(stage, hero, stacks);
  if (slayer) {
    state.contenders.find((other) => other.hero === slayer.id)!.slain++;
    state.watching[hero.id] = slayer.id;
    const count = EXPERIENCE_PER_LEVEL * levelOf(hero.earned);
    give(stage, slayer, mint(stage, { item: EXPERIENCE, count }, 'rival'));
    for (let heart = 0; heart < HEARTS; heart++) shed(stage, hero, 'heart', 'rival');
  }

  const how = hero.fate ? `falls to ${hero.fate.cause}` : 'has left';
  announce(match, `${hero.name} ${how}. ${survivors.length - 1} left.`);
  if (hero.fate && !state.hasFirstFallen) {
    state.hasFirstFallen = true;
    match.award(seat, [{ item: FIRST_TO_FALL, count: 1 }], 'first to fall');
    stage.tell(hero, 'You are the first to fall, and the Pale locket is yours.', 'good');
  }
  if (hero.fate) {
    hero.fate.isDown = true;
    if (state.round > 0) match.award(seat, [{ item: COIN, count: COINS_PER_WORLD * state.round }]);
  }
  if (survivors.length === 2) crown(match, survivorsOf(match)[0]!);
}
