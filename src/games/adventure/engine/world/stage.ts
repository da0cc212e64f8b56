import { inBounds, inBox, type Point } from '../../../../core/grid.ts';
import type { Content } from '../content/content.ts';
import type { Cue, Happening, Mood } from '../events.ts';
import type { Place } from '../maps/place.ts';
import type { Actor, Creature, Hero } from '../state/actor.ts';
import type { Drop, Prop, Zone } from '../state/zone.ts';
import { bears, type Gait } from '../terrain/footing.ts';
import type { Ground, Scenery } from '../terrain/kind.ts';
import { Sectors } from './sectors.ts';
import type { World } from './world.ts';

/** Creatures this many sectors from a hero are awake: at least 24 tiles, which is farther than anyone sees. */
const WAKING_SECTORS = 3;

/** A zone with heroes in it, and the indexes that make it quick to ask about. All of them are rebuilt on load. */
export class Stage {
  /** In order of id. */
  readonly heroes: Hero[] = [];
  readonly creatures: Sectors<Creature>;
  readonly props: Sectors<Prop>;
  readonly drops: Sectors<Drop>;
  content: Content;
  private readonly occupants: (Actor | undefined)[];
  private readonly propsByTile = new Map<number, Prop>();
  private readonly actorsById = new Map<number, Actor>();
  private lookedUp?: { readonly content: Content; readonly place: Place };
  private awakeCache?: Creature[];

  constructor(
    readonly world: World,
    readonly zone: Zone,
  ) {
    this.content = world.content;
    this.occupants = new Array<Actor | undefined>(zone.width * zone.height).fill(undefined);
    this.creatures = new Sectors(zone, zone.creatures);
    this.props = new Sectors(zone, zone.props);
    this.drops = new Sectors(zone, zone.drops);
    for (const creature of zone.creatures) this.occupy(creature);
    for (const prop of zone.props) this.propsByTile.set(this.tileOf(prop), prop);
  }

  /** The place that its zone was made from. */
  get declared(): Place {
    if (this.lookedUp?.content !== this.content)
      this.lookedUp = { content: this.content, place: this.content.places.get(this.zone.id) };
    return this.lookedUp.place;
  }

  get tick(): number {
    return this.world.saga.tick;
  }

  emit(happening: Happening): void {
    this.world.emit(Object.assign({}, happening, { zone: this.zone.id }));
  }

  cue(cue: Cue, at: Point | Actor): void {
    this.emit({ type: 'cue', cue, x: at.x, y: at.y, actor: 'role' in at ? at.id : undefined });
  }

  tell(hero: Hero, text: string, mood: Mood = 'plain'): void {
    this.emit({ type: 'told', hero: hero.id, text, mood });
  }

  tileOf({ x, y }: Point): number {
    return y * this.zone.width + x;
  }

  /** Beyond the edge there is only air. */
  groundAt(at: Point): Ground {
    return this.content.grounds.all[inBounds(this.zone, at.x, at.y) ? this.zone.ground[this.tileOf(at)]! : 0]!;
  }

  sceneryAt(at: Point): Scenery {
    return this.content.scenery.all[inBounds(this.zone, at.x, at.y) ? this.zone.scenery[this.tileOf(at)]! : 0]!;
  }

  actorAt(at: Point): Actor | undefined {
    return inBounds(this.zone, at.x, at.y) ? this.occupants[this.tileOf(at)] : undefined;
  }

  propAt(at: Point): Prop | undefined {
    return inBounds(this.zone, at.x, at.y) ? this.propsByTile.get(this.tileOf(at)) : undefined;
  }

  /** A living actor of this zone. */
  actor(id: number): Actor | undefined {
    return this.actorsById.get(id);
  }

  isHaven({ x, y }: Point): boolean {
    return this.zone.havens.some((haven) => inBox(haven, x, y));
  }

  hasSolidProp(at: Point): boolean {
    const prop = this.propAt(at);
    return prop !== undefined && (this.content.props.get(prop.kind).isSolid?.(prop) ?? true);
  }

  /** Whether terrain and props let a body be here, whoever is here now. */
  isPassable(at: Point, gait: Gait): boolean {
    return bears(gait, this.groundAt(at), this.sceneryAt(at)) && !this.hasSolidProp(at);
  }

  isFree(at: Point, gait: Gait): boolean {
    return !this.actorAt(at) && this.isPassable(at, gait);
  }

  /** The creatures near enough to a hero to act, in order of id. The list stays the same while it is being walked. */
  get awake(): readonly Creature[] {
    return (this.awakeCache ??= this.creatures.around(this.heroes, WAKING_SECTORS).sort((a, b) => a.id - b.id));
  }

  private isWaking(at: Point): boolean {
    return this.heroes.some((hero) => this.creatures.sectorsBetween(hero, at) <= WAKING_SECTORS);
  }

  nextId(): number {
    return this.zone.nextId++;
  }

  /** Puts an actor on another tile, with no check and no cost. */
  place(actor: Actor, to: Point): void {
    const isCrossing = this.creatures.sectorOf(actor) !== this.creatures.sectorOf(to);
    const isBodily = this.actorsById.has(actor.id);
    const staysAwake = actor.role === 'creature' && isCrossing && this.isWaking(actor) && this.isWaking(to);
    if (isCrossing && !staysAwake) this.awakeCache = undefined;
    if (isCrossing && actor.role === 'creature') this.creatures.remove(actor);
    if (isBodily) this.occupants[this.tileOf(actor)] = undefined;
    actor.x = to.x;
    actor.y = to.y;
    if (isBodily) this.occupants[this.tileOf(actor)] = actor;
    if (isCrossing && actor.role === 'creature') this.creatures.add(actor);
  }

  /** Gives an actor a body that others bump into. A ghost has none. */
  occupy(actor: Actor): void {
    this.occupants[this.tileOf(actor)] = actor;
    this.actorsById.set(actor.id, actor);
  }

  vacate(actor: Actor): void {
    if (this.actorsById.delete(actor.id)) this.occupants[this.tileOf(actor)] = undefined;
  }

  add(actor: Actor): void {
    if (actor.role === 'creature') {
      this.zone.creatures.push(actor);
      this.creatures.add(actor);
    } else {
      this.heroes.push(actor);
      this.heroes.sort((a, b) => a.id - b.id);
    }
    if (actor.health > 0) this.occupy(actor);
    this.awakeCache = undefined;
  }

  remove(actor: Actor): void {
    if (actor.role === 'creature') this.creatures.remove(actor);
    removeFrom<Actor>(actor.role === 'creature' ? this.zone.creatures : this.heroes, actor);
    this.vacate(actor);
    this.awakeCache = undefined;
  }

  /** Returns the prop as it stands in the zone, which may be a copy. */
  addProp(plan: Prop): Prop {
    const prop = this.world.laidOutProp(plan);
    this.zone.props.push(prop);
    this.props.add(prop);
    this.propsByTile.set(this.tileOf(prop), prop);
    return prop;
  }

  removeProp(prop: Prop): void {
    removeFrom(this.zone.props, prop);
    this.props.remove(prop);
    this.propsByTile.delete(this.tileOf(prop));
  }

  addDrop(drop: Drop): void {
    this.zone.drops.push(drop);
    this.drops.add(drop);
  }

  removeDrop(drop: Drop): void {
    removeFrom(this.zone.drops, drop);
    this.drops.remove(drop);
  }
}

function removeFrom<T>(list: T[], thing: T): void {
  list.splice(list.indexOf(thing), 1);
}
