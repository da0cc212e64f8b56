import { samePoint, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import type { ActorView, AdventureView, PropView } from '../../engine/view/view.ts';
import { Patience } from '../patience.ts';
import { shortRouteTo } from '../routes.ts';
import type { Advice, Situation, Tactic } from '../tactic.ts';
import { isAtLeisure } from './leisure.ts';

/** It looks into a house whose door is at most this many steps away. */
const CURIOSITY = 40;

/** Looks into the houses that it passes, and remembers where it last saw each villager. */
export class Acquaintances implements Tactic {
  private readonly byZone = new Map<string, Map<number, ActorView>>();
  private readonly patience = new Patience(seconds(20));
  /** The door that it is on its way through. */
  private door?: PropView;

  /** Nearest first. */
  of({ zone, hero }: AdventureView): ActorView[] {
    const known = [...(this.byZone.get(zone.id)?.values() ?? [])];
    return known.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
  }

  /** It only watches, since `urgent` is asked at every decision. */
  urgent({ view }: Situation): undefined {
    if (!this.byZone.has(view.zone.id)) this.byZone.set(view.zone.id, new Map());
    const known = this.byZone.get(view.zone.id)!;
    for (const [id, villager] of known) if (stepsBetween(villager, view.hero) <= 1) known.delete(id);
    for (const actor of view.actors)
      if (actor.side === 'folk' && actor.mark) known.set(actor.id, actor);
      else known.delete(actor.id);
  }

  after(situation: Situation): Advice | undefined {
    const { view } = situation;
    if (!isAtLeisure(situation.content, view)) return undefined;
    const doors = view.props
      .filter(({ id, kind, lock }) => kind === 'door' && !lock && !this.patience.isSpent(view, id))
      .sort((a, b) => stepsBetween(a, view.hero) - stepsBetween(b, view.hero));
    const door = doors.find(({ id }) => id === this.door?.id) ?? doors[0];
    if (!door) return undefined;
    if (samePoint(door, view.hero)) this.patience.end(view, door.id);
    const path = shortRouteTo(situation, door, CURIOSITY);
    this.door = path && door;
    if (path) this.patience.begin(view, door.id);
    return path && { path };
  }
}
