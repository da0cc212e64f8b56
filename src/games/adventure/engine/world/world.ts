import type { Emit } from '../../../../core/game.ts';
import { pack, unpack } from '../../../../core/pack.ts';
import { type Content, type SecondJourney } from '../content/content.ts';
import type { AdventureEvent } from '../events.ts';
import { REACH } from '../hero/senses.ts';
import type { Hero } from '../state/actor.ts';
import type { Saga } from '../state/saga.ts';
import type { Prop, Zone } from '../state/zone.ts';
import type { Fellowship } from './fellowship.ts';
import { seedOf } from './seeds.ts';
import { Stage } from './stage.ts';

/** An adventure in play: its saga, a stage for each zone with heroes, and the other zones packed away. */
export class World {
  /** Where events go. The game sets it for the length of each command and tick. */
  emit: Emit<AdventureEvent> = () => undefined;
  /** In order of id, so that a reloaded world ticks its zones in the same order. */
  stages: readonly Stage[] = [];
  /** It is played online, where views are sent as deltas. */
  readonly isShared: boolean = false;
  /** Set where the heroes play as one party. */
  fellowship?: Fellowship;
  readonly shelved = new Map<string, Uint8Array>();

  constructor(
    public content: Content,
    readonly saga: Saga,
  ) {}

  /** Goes on with content that has all of the present one, and the chapters that have been loaded since. */
  upgrade(content: Content): void {
    if (content === this.content) return;
    this.content = content;
    for (const stage of this.stages) stage.content = content;
  }

  /** Missing on a hero's first journey. */
  get secondJourney(): SecondJourney | undefined {
    return this.saga.journeys ? this.content.secondJourney : undefined;
  }

  /** With no id, the first hero: the only one in solo play. */
  hero(id?: number): Hero | undefined {
    return id === undefined ? this.saga.heroes[0] : this.saga.heroes.find((hero) => hero.id === id);
  }

  stageOf(hero: Hero): Stage {
    return this.stages.find((stage) => stage.zone.id === hero.zone)!;
  }

  /** Whether a place has been generated. */
  has(place: string): boolean {
    return this.shelved.has(place) || this.stages.some(({ zone }) => zone.id === place);
  }

  /** The places that a portal in sight of some hero leads to. With `isOpenOnly`, it must also let that hero through. */
  placesInReach(isOpenOnly = false): string[] {
    const places: string[] = [];
    for (const stage of this.stages) {
      for (const hero of stage.heroes) {
        for (const prop of stage.props.within(hero, REACH)) {
          const kind = this.content.props.get(prop.kind);
          if (kind.holds === 'places' && !(isOpenOnly && kind.objection?.(stage, hero, prop))) places.push(prop.holds!);
        }
      }
    }
    return places;
  }

  /** The stage for a place, which is unpacked or generated if no hero is there. */
  open(id: string): Stage {
    const stage = this.stages.find(({ zone }) => zone.id === id);
    if (stage) return stage;
    const place = this.content.places.get(id);
    const packed = this.shelved.get(id);
    this.shelved.delete(id);
    const zone = packed
      ? (unpack(packed) as Zone)
      : place.generate(this.saga.seed, this.content, seedOf(this.saga, id));
    const danger = place.danger?.(this.saga) ?? (packed ? undefined : zone.danger);
    if (danger !== undefined) zone.danger = this.secondJourney?.danger(danger) ?? danger;
    return this.mount(zone);
  }

  mount(zone: Zone): Stage {
    const stage = new Stage(this, zone);
    this.stages = [...this.stages, stage].sort((a, b) => (a.zone.id < b.zone.id ? -1 : 1));
    return stage;
  }

  /** A shared world overrides these two, to give all its heroes one layout, and all its props. */
  laidOut(hero: Hero): Hero {
    return hero;
  }

  laidOutProp(prop: Prop): Prop {
    return prop;
  }

  shelveEmptyZones(): void {
    if (this.stages.every((stage) => stage.heroes.length > 0)) return;
    for (const { zone, heroes } of this.stages) if (heroes.length === 0) this.shelved.set(zone.id, pack(zone));
    this.stages = this.stages.filter((stage) => stage.heroes.length > 0);
  }
}
