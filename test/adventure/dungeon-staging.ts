import { GAMES } from '../../src/apps/library/games.ts';
import { OPPOSITE } from '../../src/core/grid.ts';
import { start } from '../../src/core/run/start.ts';
import { adventure } from '../../src/games/adventure/adventure.ts';
import { strike } from '../../src/games/adventure/engine/combat/damage.ts';
import { foesIn, roomAt, thresholdOf } from '../../src/games/adventure/engine/dungeon/rooms.ts';
import { outfit } from '../../src/games/adventure/testing/outfit.ts';
import { Staging } from './staging.ts';

class Delving extends Staging {
  /** The first of a kind, or else the one that the hero is in. */
  room(kind) {
    return kind ? this.stage.zone.rooms.find((room) => room.kind === kind) : roomAt(this.stage.zone, this.hero);
  }

  props(kind) {
    return this.stage.zone.props.filter((prop) => prop.kind === kind);
  }

  get foes() {
    return foesIn(this.stage, this.room());
  }

  /** Puts the hero just inside a room, or the first of a kind, and lets it notice. */
  enter(room) {
    const { box, doors } = typeof room === 'string' ? this.room(room) : room;
    return this.stand(thresholdOf(box, doors[0].side), OPPOSITE[doors[0].side]).wait();
  }

  slay(actors = this.foes) {
    this.hero.safeUntil = 0;
    for (const actor of actors) strike(this.stage, actor, { kind: 'condition', cause: 'a test', attack: 9999 });
    return this.wait();
  }
}

/** A run of a game that has floors of rooms. */
export function staged(rules, options) {
  const table = { key: {}, events: [] };
  table.registry = new Map(GAMES).set(rules.id, {
    ...rules,
    create: (given) => (table.world = rules.create(given)),
    restore: (chunks) => (table.world = rules.restore(chunks)),
  });
  table.run = start(table.registry, rules.id, options);
  return new Delving(table, table.world.hero().id);
}

/** A practice run on a floor of a real dungeon. */
export function inDungeon(place, { seed = 'rooms', class: heroClass = 'knight', ...outfitting } = {}) {
  const game = staged(adventure, { seed, class: heroClass, name: 'Wren', place });
  outfit(game.stage, game.hero, outfitting);
  return game;
}
