import { stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { thresholdOf } from '../../engine/dungeon/rooms.ts';
import { Patience } from '../patience.ts';
import { shortRouteTo } from '../routes.ts';
import type { Advice, Situation, Tactic } from '../tactic.ts';
import { isAtLeisure } from './leisure.ts';

/** It goes this many steps for a chest that it has seen. */
const GREED = 40;

/** Looks into caves, opens the chests that it sees, and clears a floor's rooms for their rewards before it faces the boss. */
export class Exploring implements Tactic {
  private readonly patience = new Patience(seconds(30));
  /** It keeps to one chest, or two at a like distance would pull it to and fro. */
  private chest?: number;
  private readonly visited = new Set<string>();

  after(situation: Situation): Advice | undefined {
    const { floor, bout, goal } = situation.view;
    this.visited.add(situation.view.zone.id);
    if (goal.quest === 'tomb' || bout?.state === 'fighting') return undefined;
    return floor
      ? this.freshRoom(situation)
      : isAtLeisure(situation.content, situation.view)
        ? (this.sideDoor(situation) ?? this.shutChest(situation))
        : undefined;
  }

  private freshRoom({ view }: Situation): Advice | undefined {
    const { floor, props, hero } = view;
    const isChestHere = props.some(
      ({ kind, isOpen, lock, ...at }) => kind === 'chest' && !isOpen && !lock && stepsBetween(at, hero) <= 7,
    );
    // Rooms are listed as they were grown from the start, so the last is the deepest of its branch.
    const room = floor!.rooms.findLast(
      ({ id, kind, isFresh }) =>
        isFresh && kind !== 'start' && kind !== 'boss' && !this.patience.isSpent(view, `room ${id}`),
    );
    if (!room || isChestHere) return undefined;
    this.patience.begin(view, `room ${room.id}`);
    return { goTo: thresholdOf(room.box, room.doors[0]!.side) };
  }

  /** The way into a mine or cave that it has not been in. Dungeons wait for the story. */
  private sideDoor({ content, view }: Situation): Advice | undefined {
    const door = view.props.find(({ id, leadsTo, isAsleep }) => {
      const isNew =
        leadsTo !== undefined && !isAsleep && !this.visited.has(leadsTo) && !this.patience.isSpent(view, id);
      return isNew && content.places.get(leadsTo).isDetour;
    });
    if (door) this.patience.begin(view, door.id);
    return door && { goTo: door };
  }

  private shutChest(situation: Situation): Advice | undefined {
    const { view } = situation;
    const chests = view.props.filter(
      ({ id, kind, isOpen, lock }) => kind === 'chest' && !isOpen && !lock && !this.patience.isSpent(view, id),
    );
    const chest = chests.find(({ id }) => id === this.chest) ?? chests[0];
    if (!chest) return undefined;
    const isNew = chest.id !== this.chest;
    this.chest = chest.id;
    this.patience.begin(view, chest.id);
    if (isNew && !shortRouteTo(situation, chest, GREED)) this.patience.end(view, chest.id);
    return this.patience.isSpent(view, chest.id) ? undefined : { goTo: chest };
  }
}
