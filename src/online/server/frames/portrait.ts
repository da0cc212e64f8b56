import type { Actor } from '../../../games/adventure/engine/state/actor.ts';
import { PLAIN, type Regard } from '../../../games/adventure/engine/view/build-view.ts';
import type { ActorView } from '../../../games/adventure/engine/view/view.ts';
import type { Stage } from '../../../games/adventure/engine/world/stage.ts';
import type { Differences } from '../../net/differences.ts';
import { Piece } from './piece.ts';

/** A bar shows nothing finer than hundredths, which take two bytes where a fraction takes nine. No wound is rounded away. */
export const barOf = (health: number): number => (health >= 1 ? 1 : Math.min(99, Math.ceil(100 * health)) / 100);

function viewOf(stage: Stage, actor: Actor, regard: Regard): ActorView {
  const view: Omit<ActorView, 'health'> & { health: number } = PLAIN.actor(stage, actor, regard);
  view.health = barOf(view.health);
  return view;
}

/** One actor, as those see it who regard it in one way. `other` is the same actor as others see it. */
export class Portrait {
  readonly isFoe: boolean;
  readonly mark: Regard['mark'];
  private piece?: Piece<ActorView>;
  private view!: ActorView;
  /** What the view was last made from, where it does not show that as it is. */
  private health = 0;
  private pace = 0;
  private side = '';
  private revision = 0;
  private round = -1;

  constructor(
    { isFoe, mark }: Regard,
    readonly other?: Portrait,
  ) {
    [this.isFoe, this.mark] = [isFoe, mark];
  }

  viewIn(round: number, stage: Stage, actor: Actor, regard: Regard, differences: Differences): ActorView {
    if (this.round !== round && !this.isStill(stage, actor)) {
      const view = viewOf(stage, actor, regard);
      this.view = this.piece ? this.piece.update(view, round, differences) : (this.piece = new Piece(view, round)).view;
      this.health = actor.health;
      this.pace = actor.pace;
      this.side = actor.side;
      this.revision = stage.zone.revision;
    }
    this.round = round;
    return this.view;
  }

  /** Most creatures are as they were a moment ago, and this finds that out sooner than a new view would. */
  private isStill(stage: Stage, actor: Actor): boolean {
    const { view } = this;
    return (
      actor.role === 'creature' &&
      this.piece !== undefined &&
      actor.x === view.x &&
      actor.y === view.y &&
      actor.facing === view.facing &&
      actor.health === this.health &&
      actor.pace === this.pace &&
      actor.mood === view.mood &&
      actor.guise === view.guise &&
      actor.breed === view.kind &&
      actor.tribe === view.tribe &&
      actor.side === this.side &&
      (actor.intent !== undefined) === view.isWindingUp &&
      actor.conditions.length + view.conditions.length === 0 &&
      stage.zone.revision === this.revision
    );
  }
}
