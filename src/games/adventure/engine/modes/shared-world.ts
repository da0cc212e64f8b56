import { uniform } from '../../../../core/uniform.ts';
import { stream } from '../../../../core/random.ts';
import { petOf } from '../companions/pet.ts';
import type { Content } from '../content/content.ts';
import { creatureSchema, heroSchema, type Creature, type Hero } from '../state/actor.ts';
import { roomSchema, type Room } from '../state/room.ts';
import { FIRST_ZONE_ID } from '../state/units.ts';
import { propSchema, type Drop, type Prop, type Zone } from '../state/zone.ts';
import type { Stage } from '../world/stage.ts';
import { World } from '../world/world.ts';

const uniformHero = uniform<Hero>(Object.keys(heroSchema.shape));
const uniformCreature = uniform<Creature>(Object.keys(creatureSchema.shape));
const uniformProp = uniform<Prop>(Object.keys(propSchema.shape));
const uniformRoom = uniform<Room>(Object.keys(roomSchema.shape));

/** A world that heroes join and leave at any time. */
export class SharedWorld extends World {
  override readonly isShared = true;
  /** The places that heroes have been in. The rest can be generated again from the seed. */
  readonly visited = new Set<string>();
  lastId = 0;

  /** `returned` is handed what a hero had put down in a zone that everyone has now left. */
  constructor(
    content: Content,
    seed: string,
    private readonly returned: (drop: Drop) => void,
  ) {
    const random = { minds: stream(seed, 'minds'), combat: stream(seed, 'combat'), loot: stream(seed, 'loot') };
    super(content, { seed, difficulty: 'normal', tick: 0, clock: 0, random, heroes: [] });
  }

  /** Shots and conditions name their owner for a while after it has gone, so an id returns only after all the others. */
  nextHeroId(): number {
    do this.lastId = (this.lastId % (FIRST_ZONE_ID - 1)) + 1;
    while (this.hero(this.lastId));
    return this.lastId;
  }

  override laidOut(hero: Hero): Hero {
    // Each hero has deeds of its own, which a hash table finds sooner than a record does.
    return uniformHero({ ...hero, deeds: Object.assign(Object.create(null) as Hero['deeds'], hero.deeds) });
  }

  override laidOutProp(prop: Prop): Prop {
    return uniformProp(prop);
  }

  override mount(zone: Zone): Stage {
    this.visited.add(zone.id);
    zone.creatures = zone.creatures.map(uniformCreature);
    zone.props = zone.props.map(uniformProp);
    zone.rooms = zone.rooms.map(uniformRoom);
    return super.mount(zone);
  }

  /** What a hero has put down, and nobody has picked up. */
  dropsOf(hero: Hero): Drop[] {
    return this.stages.flatMap(({ zone }) => zone.drops.filter((drop) => drop.leftBy === hero.id));
  }

  /** Takes a hero out of the world, with its pet and all that it put down. */
  dismiss(hero: Hero): void {
    const stage = this.stageOf(hero);
    const pet = petOf(stage, hero);
    if (pet) stage.remove(pet);
    stage.remove(hero);
    this.saga.heroes.splice(this.saga.heroes.indexOf(hero), 1);
    for (const each of this.stages) {
      this.giveBack(each, (drop) => drop.leftBy === hero.id);
      Reflect.deleteProperty(each.zone.seen, hero.id);
    }
  }

  override shelveEmptyZones(): void {
    for (const stage of this.stages) {
      if (stage.heroes.length === 0) this.giveBack(stage, (drop) => drop.leftBy !== undefined);
    }
    super.shelveEmptyZones();
  }

  private giveBack(stage: Stage, isMeant: (drop: Drop) => boolean): void {
    for (const drop of stage.zone.drops.filter(isMeant)) {
      stage.removeDrop(drop);
      this.returned(drop);
    }
  }
}
