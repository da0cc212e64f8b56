import { REACH, type Surroundings } from '../../../games/adventure/engine/hero/senses.ts';
import { seconds } from '../../../core/time.ts';
import { roomAt } from '../../../games/adventure/engine/dungeon/rooms.ts';
import type { Belongings } from '../../../games/adventure/engine/items/room.ts';
import type { Actor, Creature, Hero } from '../../../games/adventure/engine/state/actor.ts';
import type { Bout } from '../../../games/adventure/engine/state/bout.ts';
import type { Drop, Prop } from '../../../games/adventure/engine/state/zone.ts';
import { boutAround, type BoutView } from '../../../games/adventure/engine/view/bout.ts';
import {
  PLAIN,
  dropOf,
  dropsInSight,
  type Aims,
  type Lens,
  type Regard,
} from '../../../games/adventure/engine/view/build-view.ts';
import type { ActorView, DropView, PropView } from '../../../games/adventure/engine/view/view.ts';
import type { Stage } from '../../../games/adventure/engine/world/stage.ts';
import { Differences } from '../../net/differences.ts';
import { Piece } from './piece.ts';
import { Portrait } from './portrait.ts';
import { snapshot } from './snapshot.ts';

/** Finding a goal's target searches the whole zone, so while its hero stays the same that is done only this often. */
export const AIM_TICKS = seconds(0.5);

/** The drops that one hero sees, with all that they follow from. */
interface Loot extends Pick<Surroundings, 'x' | 'y' | 'revision' | 'radius'> {
  readonly stage: Stage;
  readonly edits: number;
  readonly views: readonly DropView[];
}

/** Builds the view of each actor and prop once a round, for all who see it. */
export class Pieces implements Lens {
  readonly differences = new Differences();
  private round = 0;
  private readonly portraits = new WeakMap<Actor, Portrait>();
  private readonly props = new WeakMap<Prop, Piece<PropView>>();
  private readonly lying = new WeakMap<Drop, DropView>();
  private readonly loot = new WeakMap<Hero, Loot>();
  private readonly bouts = new WeakMap<Bout, { readonly view: BoutView; readonly round: number }>();
  private readonly aimed = new WeakMap<Hero, { readonly aims: Aims; until: number; readonly key: string }>();
  private readonly copies = new WeakMap<Hero, Belongings & { readonly revision: number }>();

  /** Call it whenever the world may have changed. */
  renew(): void {
    this.round++;
    this.differences.forget();
  }

  /** These keep their order as they move, so the list of actors seldom has to be laid out anew. */
  creatures(stage: Stage, { x, y }: Hero): readonly Creature[] {
    return stage.awake.filter((creature) => Math.abs(creature.x - x) <= REACH && Math.abs(creature.y - y) <= REACH);
  }

  actor(stage: Stage, actor: Actor, regard: Regard): ActorView {
    const { isFoe, mark } = regard;
    const first = this.portraits.get(actor);
    let portrait = first;
    while (portrait && (portrait.isFoe !== isFoe || portrait.mark !== mark)) portrait = portrait.other;
    if (!portrait) this.portraits.set(actor, (portrait = new Portrait(regard, first)));
    return portrait.viewIn(this.round, stage, actor, regard, this.differences);
  }

  prop(stage: Stage, viewer: Hero, prop: Prop): PropView {
    const { round } = this;
    const piece = this.props.get(prop);
    // A portal may sleep for one hero and not for another.
    if (piece?.round === round && piece.view.leadsTo === undefined) return piece.view;
    const view = PLAIN.prop(stage, viewer, prop);
    if (piece) return piece.update(view, round, this.differences);
    this.props.set(prop, new Piece(view, round));
    return view;
  }

  drops(stage: Stage, hero: Hero, around: Surroundings): readonly DropView[] {
    const { x, y, revision, radius } = around;
    const { edits } = stage.drops;
    const last = this.loot.get(hero);
    const isSameSight = last?.stage === stage && last.x === x && last.y === y && last.radius === radius;
    if (isSameSight && last.revision === revision && last.edits === edits) return last.views;
    const views = Object.freeze(dropsInSight(stage, hero, around).map(this.drop));
    this.loot.set(hero, { stage, x, y, revision, radius, edits, views });
    return views;
  }

  /** Loot lies where it fell, and only its stack can change. */
  private readonly drop = (drop: Drop): DropView => {
    let view = this.lying.get(drop);
    if (view?.count !== drop.stack.count || view.item !== drop.stack.item)
      this.lying.set(drop, (view = Object.freeze(dropOf(drop))));
    return view;
  };

  /** A fight looks the same to all who are in it. */
  bout(stage: Stage, hero: Hero): BoutView | undefined {
    const bout = boutAround(stage, hero);
    if (bout?.state !== 'fighting') return bout && PLAIN.bout(stage, hero);
    let piece = this.bouts.get(bout);
    if (piece?.round !== this.round) {
      piece = { view: snapshot(PLAIN.bout(stage, hero)!, piece?.view), round: this.round };
      this.bouts.set(bout, piece);
    }
    return piece.view;
  }

  aims(stage: Stage, hero: Hero): Aims {
    const last = this.aimed.get(hero);
    const key = `${hero.zone} ${hero.revision} ${roomAt(stage.zone, hero)?.id}`;
    if (last?.key === key && stage.tick < last.until) return last.aims;
    const aims = snapshot(PLAIN.aims(stage, hero), last?.aims);
    this.aimed.set(hero, { aims, key, until: stage.tick + AIM_TICKS });
    return aims;
  }

  /** Has a hero's aims worked out anew, after something that may have counted toward them. */
  forgetAims(hero: Hero): void {
    const last = this.aimed.get(hero);
    if (last) last.until = 0;
  }

  /** Copied anew when the hero's revision rises. Gear wears out without that, but only on hard, which is not played online. */
  belongings(hero: Hero): Belongings {
    let copy = this.copies.get(hero);
    if (copy?.revision !== hero.revision) {
      const { purse, bag, worn } = hero;
      copy = {
        revision: hero.revision,
        purse: snapshot(purse, copy?.purse),
        bag: snapshot(bag, copy?.bag),
        worn: snapshot(worn, copy?.worn),
      };
      this.copies.set(hero, copy);
    }
    return copy;
  }
}
