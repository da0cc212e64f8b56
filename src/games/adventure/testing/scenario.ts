// Tests set a situation up as a text map, and play it by the real rules with a player's commands.
import { Catalog } from '../../../core/catalog.ts';
import type { Difficulty } from '../../../core/game.ts';
import { start } from '../../../core/run/start.ts';
import { seconds } from '../../../core/time.ts';
import { CONTENT } from '../chapters/whole.ts';
import { adventureWith } from '../engine/adventure-with.ts';
import type { Content } from '../engine/content/content.ts';
import type { AdventureEvent } from '../engine/events.ts';
import type { AdventureGame } from '../engine/game.ts';
import { join } from '../engine/hero/join.ts';
import { ARRIVAL, type Place } from '../engine/maps/place.ts';
import { stamp, type Key } from '../engine/maps/stamp.ts';
import { DUSK_AT } from '../engine/world/daylight.ts';
import { settle } from '../engine/world/tick.ts';
import type { World } from '../engine/world/world.ts';
import { outfit, type Outfitting } from './outfit.ts';
import { Seat, type Fixture } from './seat.ts';
import { SCENARIO, SIGNS, placeOf } from './text-map.ts';

export { armor, weapon } from './outfit.ts';

const NIGHT = DUSK_AT + seconds(31);

export interface ScenarioOptions extends Outfitting {
  readonly seed?: string;
  readonly difficulty?: Difficulty;
  /** More signs, or other meanings for those of `SIGNS`. */
  readonly key?: Key;
  /** The ground under heroes, creatures, props and scenery. */
  readonly ground?: string;
  readonly night?: boolean;
  /** One for each `@` in reading order, over the options that all heroes share. */
  readonly heroes?: readonly Outfitting[];
  /** Changes to the place that the map becomes, such as its `quest`. */
  readonly place?: Partial<Place>;
  /** More places, for portals to lead to. */
  readonly places?: readonly Place[];
  /** Catalogs to use in place of the game's own. */
  readonly content?: Partial<Content>;
}

/** Each `@` is a hero, who can be hurt from the first tick. `SIGNS` and the terrain's own signs are the rest. */
export function scenario(map: string, options: ScenarioOptions = {}): Seat {
  const key = { ...SIGNS, ...options.key };
  const place = placeOf(stamp(map, key, options.ground), { sky: options.night ? 'turning' : 'day', ...options.place });
  const base = { ...CONTENT, ...options.content };
  const places = new Catalog('place', [...base.places.all, ...(options.places ?? []), place]);
  const rules = adventureWith({ ...base, places, signposts: places });
  const outfitting = (index: number): Outfitting & { class: string } => ({
    class: 'knight',
    ...options,
    ...options.heroes?.[index],
  });

  const events: AdventureEvent[] = [];
  const game: AdventureGame = {
    ...rules,
    create: (given) => (fixture.world = arrange(rules.create(given), outfitting, options)),
    restore: (chunks) => (fixture.world = rules.restore(chunks)),
  };
  const fixture = { registry: new Map([[game.id, game]]), key, events } as unknown as Fixture;
  const { seed = SCENARIO, difficulty } = options;
  const startOptions = { seed, difficulty, place: place.id, class: outfitting(0).class };
  fixture.run = start(fixture.registry, game.id, startOptions) as Fixture['run'];
  return new Seat(fixture, fixture.world.hero()!.id);
}

function arrange(
  world: World,
  outfitting: (index: number) => Outfitting & { class: string },
  { night }: ScenarioOptions,
): World {
  const stage = world.stageOf(world.hero()!);
  if (night) world.saga.clock = NIGHT;
  for (const [index, { x, y }] of stage.zone.landmarks.filter(({ id }) => id === ARRIVAL).entries()) {
    const wanted = outfitting(index);
    const hero = world.saga.heroes[index] ?? join(stage, { name: `Hero ${index + 1}`, class: wanted.class });
    stage.place(hero, { x, y });
    Object.assign(hero, { halo: { x, y }, safeUntil: 0 });
    outfit(stage, hero, wanted);
  }
  // The first look was taken by daylight.
  stage.zone.seen = {};
  stage.zone.revision++;
  for (const hero of world.saga.heroes) settle(world, hero);
  return world;
}
