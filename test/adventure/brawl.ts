// Two heroes in random gear fight random creatures with random legal commands.
import { expect } from 'vitest';
import { DIFFICULTIES } from '../../src/core/game.ts';
import { between, happens, pick, stream } from '../../src/core/random.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { gaitOf } from '../../src/games/adventure/engine/creatures/actions.ts';
import { stamp } from '../../src/games/adventure/engine/maps/stamp.ts';
import { SLOTS } from '../../src/games/adventure/engine/state/units.ts';
import { armor, scenario, weapon } from '../../src/games/adventure/testing/scenario.ts';
import { SCENARIO, SIGNS, placeOf } from '../../src/games/adventure/testing/text-map.ts';
import { ARMOR_SLOTS, ARMOR_TYPES } from '../../src/games/heroes/gear.ts';
import { allThatExists, totals } from './ledger.ts';

const ARENA = `
  ▲▲♣.1..░░░.~~≈
  ▲.2..u.░░░.~S≈
  ..•.@.3..‼.~~≈
  #∩#O.@..4..~~~
  .5..♠..6..▲▲..`;
const den = placeOf(stamp('.O.▲\n.@.e\npe.o', { ...SIGNS, O: { prop: { kind: 'portal', holds: SCENARIO } } }), {
  id: 'den',
});
const FOES = CONTENT.breeds.all.filter(({ side, gait }) => side === 'wild' && gait !== 'swims');
const TOOLS = CONTENT.items.all.filter(({ kept, stats, hooks }) => kept === 'purse' && (stats ?? hooks));
const AMMUNITION = CONTENT.items.all.flatMap(({ active }) => active?.ammunition ?? []);

function pieceFor(random, slot) {
  const item = pick(
    random,
    CONTENT.items.all.filter((candidate) => candidate.slot === slot),
  );
  const trait = pick(random, [undefined, ...CONTENT.traits.ids]);
  if (slot === 'weapon') return weapon(pick(random, CONTENT.weapons.ids), { material: item.material, trait });
  const place = ARMOR_SLOTS.find((name) => name.toLowerCase() === slot);
  return place ? armor(pick(random, ARMOR_TYPES), place, { trait }) : { item: item.id, count: 1 };
}

function optionsFor(random, seed) {
  const hero = () => ({
    class: pick(random, CONTENT.classes.ids),
    level: between(random, 1, 8),
    worn: SLOTS.filter(() => happens(random, 0.85)).map((slot) => pieceFor(random, slot)),
    bag: ['weapon', 'spell', 'active', 'passive'].map((slot) => pieceFor(random, slot)),
    items: Object.fromEntries([
      ...AMMUNITION.map((item) => [item, between(random, 1, 6)]),
      ...TOOLS.filter(() => happens(random, 0.3)).map(({ id }) => [id, 1]),
    ]),
  });
  const foes = [...'123456'].map((sign) => [sign, { creature: pick(random, FOES).id, elite: happens(random, 0.3) }]);
  const key = {
    ...Object.fromEntries(foes),
    S: { creature: 'shark', ground: 'water' },
    O: { prop: { kind: 'portal', holds: 'den' } },
  };
  return { seed, difficulty: pick(random, DIFFICULTIES), key, places: [den], heroes: [hero(), hero()] };
}

/** Mostly walks and fights, since the many ways to drop things would otherwise crowd that out. */
function commandFor(random, seat) {
  const legal = seat.run.legal(seat.hero.id);
  const type = pick(random, ['move', 'move', 'move', 'move', 'attack', 'cast', 'activate', 'use', 'any']);
  const choices = legal.filter((command) => [type, 'respawn'].includes(command.type) || type === 'any');
  return choices.length > 0 ? pick(random, choices) : undefined;
}

function faultsIn({ world }) {
  return world.stages.flatMap((stage) =>
    [...stage.heroes.filter(({ fate }) => !fate), ...stage.zone.creatures].flatMap((actor) => {
      const name = `${actor.breed ?? actor.name} at ${actor.x}, ${actor.y}`;
      if (stage.actorAt(actor) !== actor) return `${name} shares its tile`;
      if (actor.health <= 0) return `${name} has no health`;
      return stage.isPassable(actor, gaitOf(stage, actor)) ? [] : `${name} is inside terrain`;
    }),
  );
}

export function expectSoundBrawl(seed, ticks) {
  const random = stream(seed, 'brawl');
  const options = optionsFor(random, seed);
  const [game, twin] = [scenario(ARENA, options), scenario(ARENA, options)];
  const atFirst = structuredClone(allThatExists(game));
  for (let tick = 0; tick < ticks; tick++) {
    const id = 1 + (tick % 2);
    const command = happens(random, 0.5) && commandFor(random, game.as(id));
    if (command)
      for (const each of [game, twin]) expect([command, each.as(id).send(command)]).toEqual([command, { ok: true }]);
    game.wait();
    twin.reload().wait();
    expect([tick, faultsIn(game), twin.run.hash()]).toEqual([tick, [], game.run.hash()]);
  }
  expect(game.eventsOf('hit')).not.toEqual([]);
  expect(totals(allThatExists(game))).toEqual(totals([...atFirst, ...game.eventsOf('ledger')]));
}
