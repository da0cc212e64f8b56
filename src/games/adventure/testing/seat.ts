import type { Result } from '../../../core/game.ts';
import type { Direction } from '../../../core/grid.ts';
import { load } from '../../../core/run/open.ts';
import type { Registry, Run } from '../../../core/run/run.ts';
import { seconds } from '../../../core/time.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import { isReady } from '../engine/creatures/actions.ts';
import type { AdventureEvent } from '../engine/events.ts';
import { held } from '../engine/items/ledger.ts';
import type { Key } from '../engine/maps/stamp.ts';
import type { Creature, Hero } from '../engine/state/actor.ts';
import type { AdventureView } from '../engine/view/view.ts';
import type { Stage } from '../engine/world/stage.ts';
import type { World } from '../engine/world/world.ts';
import { drawMap } from './text-map.ts';

const PATIENCE = seconds(60);

/** What all the heroes of one scenario share. */
export interface Fixture {
  run: Run<AdventureCommand, AdventureView, AdventureEvent>;
  world: World;
  readonly registry: Registry;
  readonly key: Key;
  readonly events: AdventureEvent[];
}

/**
 * One hero's seat at a scenario. Each action waits until the hero is ready, is carried out at once, and throws if it is
 * refused; time then stands still until the next action or `wait`. To see a refusal, use `send`.
 */
export class Seat {
  constructor(
    private readonly fixture: Fixture,
    private readonly heroId: number,
  ) {}

  get run(): Fixture['run'] {
    return this.fixture.run;
  }

  /** After `reload`, this and all that is read from it are new objects. */
  get world(): World {
    return this.fixture.world;
  }

  get hero(): Hero {
    return this.world.hero(this.heroId)!;
  }

  get stage(): Stage {
    return this.world.stageOf(this.hero);
  }

  get creatures(): readonly Creature[] {
    return this.stage.zone.creatures;
  }

  get tick(): number {
    return this.world.saga.tick;
  }

  /** All that has happened since the scenario was set up. */
  get events(): readonly AdventureEvent[] {
    return this.fixture.events;
  }

  eventsOf<T extends AdventureEvent['type']>(type: T): Extract<AdventureEvent, { type: T }>[] {
    return this.events.filter((event): event is Extract<AdventureEvent, { type: T }> => event.type === type);
  }

  /** The lines of this hero's log. */
  get told(): string[] {
    return this.eventsOf('told').flatMap(({ hero, text }) => (hero === this.heroId ? text : []));
  }

  /** The first living creature, of one breed or of any. */
  creature(breed?: string): Creature | undefined {
    return this.creatures.find((creature) => breed === undefined || creature.breed === breed);
  }

  /** How many of an item are in the purse and the bag. */
  held(item: string): number {
    return held(this.hero, item);
  }

  /** The same scenario from another hero's seat. The first `@` is 1. */
  as(heroId: number): Seat {
    return new Seat(this.fixture, heroId);
  }

  view(): AdventureView {
    return this.run.view(this.heroId);
  }

  map(): string {
    return drawMap(this.stage, this.fixture.key);
  }

  /** Sends a command now, whether or not the hero is ready. */
  send(command: AdventureCommand): Result {
    const result = this.run.send(command, this.heroId);
    this.fixture.events.push(...this.run.tick(0));
    return result;
  }

  wait(ticks = 1): this {
    for (let tick = 0; tick < ticks; tick++) this.fixture.events.push(...this.run.tick());
    return this;
  }

  until(isDone: (game: this) => unknown, limit = PATIENCE): this {
    for (let waited = 0; !isDone(this); waited++) {
      if (waited === limit) throw new Error(`Still waiting after ${limit} ticks for ${String(isDone)}\n${this.map()}`);
      this.wait();
    }
    return this;
  }

  ready(): this {
    return this.until(() => isReady(this.stage, this.hero));
  }

  /** Any command, as an action. */
  do(command: AdventureCommand): this {
    const result = this.ready().send(command);
    if (!result.ok) throw new Error(`${JSON.stringify(command)} was refused: ${result.reason}\n${this.map()}`);
    return this;
  }

  walk(direction: Direction, steps = 1): this {
    for (let step = 0; step < steps; step++) this.do({ type: 'move', direction });
    return this;
  }

  attack(direction?: Direction): this {
    return this.do({ type: 'attack', direction });
  }

  cast(direction?: Direction): this {
    return this.do({ type: 'cast', direction });
  }

  interact(): this {
    return this.do({ type: 'interact' });
  }

  /** Wears or eats the first stack of an item in the bag. */
  use(item: string): this {
    return this.do({ type: 'use', index: this.hero.bag.findIndex((stack) => stack.item === item) });
  }

  /** Picks dialog options one after another, each by its id, its label, or a pattern for its label. */
  choose(...choices: (string | RegExp)[]): this {
    for (const choice of choices) {
      const options = this.run.glance(this.heroId).dialog?.options ?? [];
      const option = options.find(({ label, command }) =>
        typeof choice === 'string'
          ? label === choice || ('option' in command && command.option === choice)
          : choice.test(label),
      );
      if (!option) throw new Error(`No option is ${String(choice)}: ${options.map(({ label }) => label).join(', ')}`);
      this.do(option.command);
    }
    return this;
  }

  /** Saves, and goes on from the loaded save. */
  reload(): this {
    this.fixture.run = load(this.fixture.registry, this.run.save({ compress: false })) as Fixture['run'];
    return this;
  }
}
