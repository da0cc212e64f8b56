// Prepares a hero in the real Hills, for a page to go on from.
import { GAMES } from '../../src/apps/library/games.ts';
import { DIRECTIONS, OPPOSITE, ahead } from '../../src/core/grid.ts';
import { start } from '../../src/core/run/start.ts';
import { adventure } from '../../src/games/adventure/adventure.ts';
import { hatch } from '../../src/games/adventure/engine/creatures/life.ts';
import { landmark, nearestFreeTile } from '../../src/games/adventure/engine/world/nearby.ts';
import { settle } from '../../src/games/adventure/engine/world/tick.ts';
import { outfit } from '../../src/games/adventure/testing/outfit.ts';
import { Seat } from '../../src/games/adventure/testing/seat.ts';

export class Staging extends Seat {
  /** A landmark, a creature by its breed, or a prop by its kind. */
  find(id) {
    const { x, y } =
      landmark(this.stage, id) ?? this.creature(id) ?? this.stage.zone.props.find(({ kind }) => kind === id);
    return { x, y };
  }

  /** Puts the hero on the free tile nearest to some steps from a place. */
  goTo(id, east = 0, south = 0) {
    const { x, y } = this.find(id);
    return this.stand(nearestFreeTile(this.stage, { x: x + east, y: y + south }));
  }

  stand(at, facing = this.hero.facing) {
    this.stage.place(this.hero, at);
    this.hero.facing = facing;
    settle(this.world, this.hero);
    return this;
  }

  /** Puts the hero beside something, and facing it. */
  face(id) {
    const at = this.find(id);
    const side = ['south', ...DIRECTIONS].find((way) => this.stage.isFree(ahead(at, way), 'walks'));
    return this.stand(ahead(at, side), OPPOSITE[side]);
  }

  talkTo(id) {
    return this.face(id).interact();
  }

  /** Looks round from all over the town, as a hero who lives there has. */
  knowTheTown() {
    for (const { x, y, width, height } of this.stage.zone.houses.filter((house) => this.stage.isHaven(house)))
      for (const east of [-1, width]) this.stand(nearestFreeTile(this.stage, { x: x + east, y: y + height }));
    return this;
  }

  /** Adds an angry creature, some steps from the hero. */
  meet(breed, east, south) {
    const { stage, hero } = this;
    const at = nearestFreeTile(stage, { x: hero.x + east, y: hero.y + south });
    stage.add({ ...hatch(stage.content.breeds.get(breed), stage.nextId(), at), mood: 'angry' });
    return this;
  }

  /** Stands on the shore, facing the bubbles that rise when the water by the Fisher's docks is watched. */
  faceBubbles() {
    const { spot } = this.stage.content.fishing;
    this.goTo('fisher', 1, -2).until(() => this.stage.zone.props.some(({ kind }) => kind === spot));
    const at = this.find(spot);
    const side = DIRECTIONS.find((way) => this.stage.isFree(ahead(at, way, 2), 'walks'));
    return this.stand(ahead(at, side, 2), OPPOSITE[side]);
  }
}

/** A hero who has just arrived in a place, with its kit. */
export function inPlace(place, { seed = 'postcard', class: heroClass = 'knight', ...outfitting } = {}) {
  const table = { registry: GAMES, key: {}, events: [] };
  const watched = {
    ...adventure,
    create: (options) => (table.world = adventure.create(options)),
    restore: (chunks) => (table.world = adventure.restore(chunks)),
  };
  const options = { seed, class: heroClass, name: 'Wren', place };
  table.registry = new Map(GAMES).set(adventure.id, watched);
  table.run = start(table.registry, adventure.id, options);
  const game = new Staging(table, table.world.hero().id);
  outfit(game.stage, game.hero, outfitting);
  return game;
}

/** A hero who has paid the fee at the gate of Thistlewick, and has then been outfitted. */
export function inTheHills({ seed, class: heroClass, ...outfitting } = {}) {
  const game = inPlace('hills', { seed, class: heroClass, items: { coin: 5 } });
  game.talkTo('guard').choose('fee');
  outfit(game.stage, game.hero, outfitting);
  return game;
}
