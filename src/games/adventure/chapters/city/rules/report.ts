import { ahead, grown, inBox, type Box } from '../../../../../core/grid.ts';
import type { Report, Seat } from '../../../engine/modes/mode.ts';
import type { Plot } from '../../../engine/modes/plot.ts';
import type { Stack } from '../../../engine/state/stack.ts';
import type { AdventureView, GoalView } from '../../../engine/view/view.ts';
import { BUILDING_REACH } from './building.ts';
import { HOUSE_QUEST, boxOf } from './layout.ts';
import { gateOf, lotOf } from './lots.ts';
import type { City, Side } from './state.ts';
import { askersOf, sidesOf, tradeOf } from './trade.ts';

export interface SideView extends Pick<Side, 'hero' | 'coins' | 'hasAccepted'> {
  /** Only one's own have their index in the bag. */
  readonly stacks: readonly (Stack & { readonly index?: number })[];
}

export interface CityDetail {
  /** The hero's own plot. A guest has none. */
  readonly plot?: Box & { readonly lot: number; readonly isInReach: boolean };
  /** What is built on it, while the hero is near enough to build. */
  readonly pieces?: Plot['pieces'];
  /** The owner of each lot, for `go`. */
  readonly owners: readonly (string | undefined)[];
  /** The heroes who have asked this one to trade. */
  readonly askedBy: readonly number[];
  readonly trade?: {
    readonly version: number;
    readonly mine: SideView;
    readonly theirs: SideView;
    /** Both have accepted, and the server is storing it. */
    readonly isStoring: boolean;
  };
  /** How many things wait at the post office. */
  readonly parcels: number;
}

function tradeFor(city: City, id: number): CityDetail['trade'] {
  const trade = tradeOf(city, id);
  if (!trade) return undefined;
  const [mine, theirs] = sidesOf(trade, id).map(({ hero, coins, hasAccepted, stacks }) => ({
    hero,
    coins,
    hasAccepted,
    stacks: hero === id ? stacks : stacks.map((stack) => ({ ...stack, index: undefined })),
  }));
  return { version: trade.version, mine: mine!, theirs: theirs!, isStoring: trade.pledge !== undefined };
}

export function report(city: City, seat: Seat, view: AdventureView): Report<CityDetail> {
  const { hero, parcels } = seat;
  const stage = city.world.stageOf(hero);
  const lot = lotOf(city, seat);
  const box = lot === undefined ? undefined : boxOf(stage, lot);
  const plot = box && { lot: lot!, ...box, isInReach: inBox(grown(box, BUILDING_REACH), hero.x, hero.y) };

  const pointTo = (text: string, mark: string): GoalView => {
    const { x, y } = stage.zone.landmarks.find(({ id }) => id === mark)!;
    return { quest: 'none', text, count: 0, need: 1, target: { x, y } };
  };
  const idle =
    parcels.length > 0
      ? ['Fetch your *parcels* from the post office', 'post-office']
      : ['Step through a *portal*', 'portals'];
  const home = plot && !plot.isInReach ? gateOf(plot) : undefined;
  const { quest } = view.goal;
  const goal =
    quest === HOUSE_QUEST ? { ...view.goal, target: home } : quest === 'none' ? pointTo(idle[0]!, idle[1]!) : view.goal;

  const other = stage.actorAt(ahead(hero, hero.facing));
  const chance = other?.role === 'hero' ? { x: other.x, y: other.y, verb: 'Trade', name: other.name } : view.chance;
  const detail = {
    plot,
    pieces: plot?.isInReach ? seat.estate!.plot.pieces : undefined,
    owners: city.state.lots.map((estate) => estate?.owner),
    askedBy: askersOf(city, seat),
    trade: tradeFor(city, hero.id),
    parcels: parcels.length,
  };
  return { overrides: { goal, chance }, detail };
}
