import { OK, refuse, type Result } from '../../../../../core/game.ts';
import { ahead } from '../../../../../core/grid.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import type { Content } from '../../../engine/content/content.ts';
import { isReady, spendTime } from '../../../engine/creatures/actions.ts';
import { ARRIVAL } from '../../../engine/maps/place.ts';
import type { Mode, Seat } from '../../../engine/modes/mode.ts';
import { squeeze } from '../../../engine/modes/squeeze.ts';
import { beginQuest } from '../../../engine/quests/progress.ts';
import { landmark } from '../../../engine/world/nearby.ts';
import { build, demolish } from './building.ts';
import { CITY, HOUSE_QUEST, LOTS, boxOf } from './layout.ts';
import { carry, evict, gateOf, house, moveIn } from './lots.ts';
import { report } from './report.ts';
import { cityCommandSchema, type City, type CityCommand, type CityState } from './state.ts';
import { accept, advanceTrades, ask, cancel, confirm, offer } from './trade.ts';

const GOING_TICKS = 15;

function intercept(city: City, seat: Seat, command: AdventureCommand): Result | undefined {
  const { hero } = seat;
  if (['attack', 'cast', 'activate', 'dodge'].includes(command.type))
    return refuse('There is no fighting in the City.');
  if (command.type !== 'move' && command.type !== 'interact') return undefined;
  const stage = city.world.stageOf(hero);
  const other = stage.actorAt(ahead(hero, command.type === 'move' ? command.direction : hero.facing));
  if (other?.role !== 'hero') return undefined;
  if (command.type === 'interact') return ask(city, seat, other.id);
  // The first push only turns to face them, which is how a trade begins.
  return hero.facing === command.direction && isReady(stage, hero)
    ? squeeze(stage, hero, other, command.direction)
    : undefined;
}

function go(city: City, { hero }: Seat, lot?: number): Result {
  const stage = city.world.stageOf(hero);
  if (lot !== undefined && !city.state.lots[lot]) return refuse('Nobody lives there.');
  if (hero.readyAt > (stage.tick + GOING_TICKS) * 100) return refuse('Catch your breath first.');
  carry(stage, hero, lot === undefined ? landmark(stage, ARRIVAL)! : gateOf(boxOf(stage, lot)));
  spendTime(stage, hero, GOING_TICKS);
  return OK;
}

function perform(city: City, seat: Seat, command: CityCommand): Result {
  switch (command.type) {
    case 'trade-ask':
      return ask(city, seat, command.hero);
    case 'trade-offer':
      return offer(city, seat, command);
    case 'trade-accept':
      return accept(city, seat, command.version);
    case 'trade-cancel':
      return cancel(city, seat);
    case 'build':
      return build(city, seat, command.piece, { x: command.x, y: command.y });
    case 'demolish':
      return demolish(city, seat, { x: command.x, y: command.y });
    case 'go':
      return go(city, seat, command.lot);
  }
}

export function cityWith(content: Content): Mode<CityState, CityCommand> {
  return {
    id: CITY,
    name: 'City',
    text: 'No fighting. Meet, trade, build a house, and take a portal to the other modes.',
    content,
    seats: { least: 1, most: LOTS },
    heroes: 'stored',
    gathers: false,
    takesBots: false,
    isPeaceful: true,
    hasPlots: true,
    commands: cityCommandSchema,
    create: () => ({ lots: Array<undefined>(LOTS).fill(undefined), asks: [], trades: [], lastVersion: 0 }),
    entrance: () => CITY,
    house,
    owners: ({ state }) => state.lots.flatMap((estate) => estate?.owner ?? []),
    evict,
    joined(city, { hero, estate }) {
      if (!estate) return;
      moveIn(city, estate);
      if (hero.quests.some(({ id }) => id === HOUSE_QUEST)) return;
      // The quest line follows the last quest, and the Mayor's welcome pays for the first walls.
      beginQuest(city.world.stageOf(hero), hero, HOUSE_QUEST);
      hero.quests.unshift(hero.quests.pop()!);
    },
    leaving(city, seat) {
      cancel(city, seat);
      // A trade that is being stored cannot be cancelled, and leaves the requests of others standing.
      city.state.asks = city.state.asks.filter(({ from, to }) => from !== seat.hero.id && to !== seat.hero.id);
    },
    intercept,
    perform,
    advance: advanceTrades,
    kept: confirm,
    report,
  };
}
