// Every spell, active, passive and element, against a creature and a rival in every world, and against every boss.
import { describe, expect, test } from 'vitest';
import { DIRECTIONS, OPPOSITE, ahead } from '../src/core/grid.ts';
import { seconds } from '../src/core/time.ts';
import { CONTENT } from '../src/games/adventure/chapters/whole.ts';
import { isPink } from '../src/games/adventure/chapters/crafts/elements.ts';
import { suffers } from '../src/games/adventure/engine/combat/conditions.ts';
import { strike } from '../src/games/adventure/engine/combat/damage.ts';
import { isBoss, isReady, isWarded, statOf } from '../src/games/adventure/engine/creatures/actions.ts';
import { anger } from '../src/games/adventure/engine/creatures/life.ts';
import { refill } from '../src/games/adventure/engine/hero/vitals.ts';
import { outfit, weapon } from '../src/games/adventure/testing/outfit.ts';
import { playOn, practice } from './adventure/bouts.ts';
import { FIGHTERS, boutIn } from './adventure/every-boss.ts';
import { field, fight } from './adventure/fights.ts';
import { inPlace } from './adventure/staging.ts';
import { PLACES } from './adventure/whole-game.ts';

const bears =
  (...conditions) =>
  ({ foe }) =>
    foe.health === 0 || conditions.some((id) => suffers(foe, id));
const isHit = ({ events, foe }) =>
  events.some(({ type, actor, damage }) => type === 'hit' && actor === foe.id && damage > 0);
const isHealed = ({ events, game }) => events.some(({ type, actor }) => type === 'healed' && actor === game.hero.id);
const drops =
  (item) =>
  ({ events }) =>
    events.some((event) => event.type === 'ledger' && event.item === item && event.cause === 'gear:passive');

/** What shows that each element has worked. */
const ELEMENTS = {
  fire: bears('burning', 'scorched'),
  water: bears('frozen', 'chilled'),
  earth: isHealed,
  ruby: ({ game, foe }) => isPink(game.stage, foe),
  aether: bears('greyed'),
  void: bears('shaken'),
  rainbow: (seen) => ['fire', 'water', 'earth'].some((id) => ELEMENTS[id](seen)),
};

/** The foe strikes, and the hero is none the worse. */
function turnsBlow({ game, foe }) {
  const { stage, hero } = game;
  const [health, safeUntil] = [hero.health, hero.safeUntil];
  hero.safeUntil = 0;
  strike(stage, hero, { kind: 'melee', attacker: foe, cause: 'a test', attack: 1 });
  const isUnhurt = hero.health === health;
  Object.assign(hero, { health, safeUntil });
  return isUnhurt;
}

const SIGNS = {
  cloak: ({ game }) => statOf(game.stage, game.hero, 'hidden') > 0 && game.hero.seenAt !== undefined,
  bubble: turnsBlow,
  block: turnsBlow,
  smash: (seen) => isHit(seen) && suffers(seen.game.hero, 'strained'),
  heartwood: drops('heart'),
  wellspring: drops('mana'),
};

function trialOf({ id, slot, look, material, element }) {
  const own = SIGNS[id] ?? SIGNS[look];
  const orders = { spell: ['cast'], active: ['activate'], weapon: ['attack'], passive: [] }[slot];
  return {
    id,
    worn: slot === 'weapon' ? weapon('Sword', { material: element }) : id,
    orders: id === 'smash' ? [...orders, 'attack'] : orders,
    signs: own ? [own] : [isHit, ...(material in ELEMENTS ? [ELEMENTS[material]] : [])],
  };
}

const KIT = CONTENT.items.all
  .filter(({ slot, element }) => ['spell', 'active', 'passive'].includes(slot) || (slot === 'weapon' && element))
  .map(trialOf);

/** Keeps an unhurt hero next to a foe, and using one thing. The signs that have not shown after a minute are returned. */
function missingSigns(game, { worn, orders, signs }, foesOf) {
  const { stage, hero } = game;
  for (const slot of ['spell', 'active', 'passive']) delete hero.worn[slot];
  outfit(stage, hero, { worn: [worn], items: { charge: 20, arrow: 30 } });
  let [awaited, foe] = [signs, undefined];
  for (let tick = 0; tick < seconds(60) && awaited.length > 0; tick++) {
    foe = foesOf(game)[0] ?? foe;
    if (game.held('bomb') === 0) outfit(stage, hero, { items: { bomb: 10 } });
    const from = game.events.length;
    refill(stage, hero);
    Object.assign(hero, {
      health: hero.health - 100,
      mana: orders.includes('cast') ? hero.mana : 0,
      safeUntil: game.tick + 2,
    });
    const side =
      foe &&
      DIRECTIONS.find((way) => stage.actorAt(ahead(foe, way)) === hero || stage.isFree(ahead(foe, way), 'walks'));
    if (side) {
      stage.place(hero, ahead(foe, side));
      if (isReady(stage, hero)) orders.some((type) => game.send({ type, direction: OPPOSITE[side] }).ok);
    }
    game.wait();
    const events = game.events.slice(from);
    awaited = awaited.filter(
      (shows) =>
        !foesOf(game)
          .concat(foe ?? [])
          .some((each) => shows({ game, events, foe: each })),
    );
  }
  return awaited.map((sign) => sign.name || 'its element');
}

const failuresOf = (stageFight, foesOf) =>
  KIT.flatMap((trial) => missingSigns(stageFight(), trial, foesOf).map((sign) => `${trial.id}: ${sign}`));

test('the table holds the whole kit', () => {
  expect(KIT.length).toBeGreaterThan(60);
});

describe.each(PLACES)('on the ground of the %s', (world) => {
  const groundOf = (game) => game.stage.groundAt(game.hero).id;
  const open = (row, ground, more) => fight(field(row), { level: 10, ground, key: { '.': { ground } }, ...more });

  test('everything works against a creature, and against a rival', () => {
    const ground = groundOf(inPlace(world));
    const withPost = () => {
      const game = open('@T', ground);
      anger(game.stage, game.creature());
      return game;
    };
    const post = (game) =>
      game.creatures.filter(({ breed }) => breed === 'post').map((foe) => Object.assign(foe, { mood: 'angry' }));
    expect(failuresOf(withPost, post)).toEqual([]);

    const withRival = () => {
      const game = open('@@', ground);
      game.stage.heroes.forEach((hero, banner) => Object.assign(hero, { banner }));
      return game;
    };
    expect(failuresOf(withRival, (game) => [game.as(2).hero])).toEqual([]);
  });
});

/** Some bosses turn every blow until a trick opens their guard, and show it. The Labyrinth has no body at all. */
const exposed = ({ stage, creatures }) =>
  creatures.filter((foe) => foe.side === 'wild' && !isWarded(stage, foe) && !suffers(foe, 'lacquered'));
const BODIES = FIGHTERS.map(({ id }) => id).filter((id) => id !== 'labyrinth');

test.each(BODIES)(
  'everything works against %s, once its guard is open',
  (boss) => {
    const bodies = (game) => exposed(game).filter((foe) => boss === 'arena' || isBoss(game.stage, foe));
    const isOpen = (game) => boutIn(game).state === 'fighting' && bodies(game).length > 0;
    const save = playOn(practice(boss), { isDone: isOpen }).run.save({ compress: false });
    expect(failuresOf(() => practice(boss, { save }), bodies)).toEqual([]);
  },
  60_000,
);
