import { DIFFICULTIES, refuse, type Game, type SeededOptions } from '../../../core/game.ts';
import { oneOf, quote, readName } from '../../../core/options.ts';
import { stream } from '../../../core/random.ts';
import { TICKS_PER_SECOND } from '../../../core/time.ts';
import { commandSchema, type AdventureCommand } from './commands.ts';
import type { Content } from './content/content.ts';
import type { AdventureEvent } from './events.ts';
import { join } from './hero/join.ts';
import { levelOf } from './hero/levels.ts';
import { placeIds } from './maps/place.ts';
import { legalCommands, perform } from './play.ts';
import { timesDone } from './quests/deeds.ts';
import { hasWon } from './story/story.ts';
import { buildView } from './view/build-view.ts';
import type { AdventureView } from './view/view.ts';
import { endVisit, visitOf } from './village/tavern.ts';
import { regionAt } from './world/nearby.ts';
import { store } from './world/storing.ts';
import { settle, tick } from './world/tick.ts';
import { World } from './world/world.ts';

export type AdventureGame = Game<World, AdventureCommand, AdventureView, AdventureEvent>;

function firstPlaceOf(content: Content, options: SeededOptions): string {
  if (options.boss === undefined) return oneOf('place', options.place, placeIds(content), content.firstPlace);
  const boss = oneOf('boss', options.boss, content.bosses.ids);
  return content.places.all.find(({ practises }) => practises === boss)!.id;
}

function hasWonPractice({ content, saga }: World): boolean {
  return saga.heroes.some((hero) => {
    const { practises } = content.places.get(hero.zone);
    return practises !== undefined && timesDone(hero, `beat:${practises}`) > 0;
  });
}

function create(content: Content, options: SeededOptions): World {
  const { seed } = options;
  const heroClass = content.classes.get(oneOf('class', options.class, content.classes.ids, content.classes.ids[0]));
  const name = readName(options.name, heroClass.name);
  const place = firstPlaceOf(content, options);
  const world = new World(content, {
    seed,
    difficulty: oneOf('difficulty', options.difficulty, DIFFICULTIES, 'normal'),
    tick: 0,
    clock: 0,
    random: { minds: stream(seed, 'minds'), combat: stream(seed, 'combat'), loot: stream(seed, 'loot') },
    heroes: [],
  });
  settle(world, join(world.open(place), { name, class: heroClass.id }));
  return world;
}

/**
 * The adventure's rules, but for the reading of saves, which the page fetches apart. The content of `source` may be
 * replaced by a fuller one between two calls.
 */
export function rulesFrom(source: { readonly content: Content }): Omit<AdventureGame, 'migrations' | 'restore'> {
  return {
    id: 'adventure',
    commands: commandSchema,
    create: (options) => create(source.content, options),

    apply(world, command, emit, id) {
      const hero = world.hero(id);
      if (!hero) return refuse(`No hero has the id ${quote(id)}.`);
      world.upgrade(source.content);
      world.emit = emit;
      const stage = world.stageOf(hero);
      const [revision, clock] = [stage.zone.revision, world.saga.clock];
      const result = perform(stage, hero, command);
      if (!result.ok) return result;
      world.shelveEmptyZones();
      // Others see something new only if the terrain or the hour has changed.
      const isFeltByAll = stage.zone.revision !== revision || world.saga.clock !== clock;
      for (const each of isFeltByAll ? world.saga.heroes : [hero]) settle(world, each);
      return result;
    },

    advance(world, emit) {
      world.upgrade(source.content);
      world.emit = emit;
      tick(world);
    },

    view(world, id) {
      const hero = world.hero(id);
      if (!hero) throw new RangeError(`No hero has the id ${quote(id)}.`);
      return buildView(world.stageOf(hero), hero);
    },

    legal(world, id) {
      const hero = world.hero(id);
      return hero ? legalCommands(world.stageOf(hero), hero) : [];
    },

    // A hero always returns to life, and may play on after winning.
    outcome: (world) =>
      hasWonPractice(world) || world.saga.heroes.some((hero) => hasWon(world.content, hero)) ? 'won' : 'playing',

    summary(world) {
      const { content } = world;
      const hero = world.hero()!;
      return {
        title: `${hero.name}, level ${levelOf(hero.earned)}`,
        place: regionAt(world.stageOf(hero), hero)?.name ?? content.places.get(hero.zone).name,
        seconds: Math.floor(world.saga.tick / TICKS_PER_SECOND),
        deaths: timesDone(hero, 'die'),
        finished: content.places.ids.filter((place) => timesDone(hero, `finish:${place}`) > 0),
        portrait: hero.class,
      };
    },

    visit: visitOf,
    endVisit(world, outcome, emit) {
      world.emit = emit;
      endVisit(world, outcome);
      for (const hero of world.saga.heroes) settle(world, hero);
    },

    store,
  };
}
