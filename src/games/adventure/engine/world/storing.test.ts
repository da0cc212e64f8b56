import { expect, test } from 'vitest';
import { playUntil } from '../../../../../test/adventure/adventuring.ts';
import { SaveError, loadRun, startRun } from '../../../../apps/library/index.ts';
import { pack, unpack } from '../../../../core/pack.ts';
import { seal } from '../../../../core/run/seal.ts';
import { adventurer } from '../../chapters/players.ts';

const midIntro = playUntil(startRun('adventure', { seed: 'tamper' }), (view) => view.hero.worn.weapon);

/** A save whose checksums are right for its changed contents. */
function tampered(change) {
  const snapshot = midIntro.snapshot();
  const parts = Object.fromEntries(Object.entries(snapshot.chunks).map(([name, bytes]) => [name, unpack(bytes)]));
  change({ parts, saga: parts.saga, hero: parts.saga.heroes[0], zone: parts['zone/intro'] });
  return seal({
    ...snapshot,
    chunks: Object.fromEntries(Object.entries(parts).map(([name, part]) => [name, pack(part)])),
  });
}

test('a save that is taken apart and sealed again is the same game', () => {
  expect(loadRun(tampered(() => undefined)).hash()).toBe(midIntro.hash());
});

test('a save whose terrain is numbered in another order is the same game', () => {
  const file = tampered(({ zone }) => {
    for (const layer of ['ground', 'scenery']) {
      const last = zone.legend[layer].reverse().length - 1;
      zone[layer] = zone[layer].map((code) => last - code);
    }
  });
  expect(loadRun(file).view()).toEqual(midIntro.view());
  expect(loadRun(file).hash()).toBe(midIntro.hash());
});

const far = { x: 4000, y: 4000 };
const propOf = (zone, kind) => zone.props.find((prop) => prop.kind === kind);

test.each(
  Object.entries({
    'an unknown class': ({ hero }) => (hero.class = 'pirate'),
    'an unknown item in the bag': ({ hero }) => hero.bag.push({ item: 'anvil?', count: 1 }),
    'an unknown item in the purse': ({ hero }) => (hero.purse['anvil?'] = 1),
    'a weapon with no numbers': ({ hero }) => delete hero.worn.weapon.gear,
    'a weapon on the head': ({ hero }) => (hero.worn.head = hero.worn.weapon),
    'an unknown trait': ({ hero }) => (hero.worn.weapon.trait = 'shiny?'),
    'an unknown condition': ({ hero }) => hero.conditions.push({ id: 'bored', until: 9, power: 1 }),
    'an unknown quest': ({ hero }) => (hero.quests[0].id = 'errand?'),
    'a quest past its end': ({ hero }) => (hero.quests[0].step = 999),
    'a hero off the map': ({ hero }) => Object.assign(hero, far),
    'a hero between tiles': ({ hero }) => (hero.x += 0.5),
    'a hero in a missing zone': ({ hero }) => (hero.zone = 'hills'),
    'a hero with no health who is no ghost': ({ hero }) => (hero.health = 0),
    'a halo off the map': ({ hero }) => (hero.halo = far),
    'a tombstone off the map': ({ hero }) => (hero.tomb = { zone: hero.zone, ...far, stacks: [] }),
    'a tombstone in an unknown place': ({ hero }) => (hero.tomb = { zone: 'moon', x: 1, y: 1, stacks: [] }),
    'a talk with a pot': ({ hero, zone }) => {
      const pot = Object.assign(propOf(zone, 'pot'), { x: hero.x, y: hero.y + 1 });
      hero.talk = { with: pot.id, topic: 'greeting' };
    },
    'a talk with an eye': ({ hero, zone }) =>
      (hero.talk = { with: zone.creatures.find(({ breed }) => breed === 'eye').id, topic: 'greeting' }),
    'no hero': ({ saga }) => (saga.heroes = []),
    'one hero twice': ({ saga, hero }) => saga.heroes.push({ ...hero, x: hero.x - 1 }),
    'no saga': ({ parts }) => delete parts.saga,
    'a zone under another name': ({ parts, zone }) => (parts['zone/hills'] = zone),
    'an unknown creature': ({ zone }) => (zone.creatures[0].breed = 'moose?'),
    'an unknown attack': ({ zone }) => (zone.creatures[0].intent = { move: 'sneeze?', since: 0, at: 1, tiles: [] }),
    'a creature off the map': ({ zone }) => Object.assign(zone.creatures[0], far),
    'a creature on the hero': ({ zone, hero }) => Object.assign(zone.creatures[0], { x: hero.x, y: hero.y }),
    'two creatures with one id': ({ zone }) => (zone.creatures[0].id = zone.creatures[1].id),
    'an unknown prop': ({ zone }) => (zone.props[0].kind = 'piano'),
    'a chest of unknown loot': ({ zone }) => (propOf(zone, 'chest').holds = 'wishes'),
    'a portal to nowhere': ({ zone }) => (propOf(zone, 'portal').holds = 'moon'),
    'a lock with an unknown key': ({ zone }) => (propOf(zone, 'door').lock = 'hairpin'),
    'unknown terrain in the legend': ({ zone }) => (zone.legend.ground[1] = 'custard'),
    'terrain that the legend lacks': ({ zone }) => (zone.scenery[0] = 255),
    'a map of the wrong size': ({ zone }) => zone.width++,
    'a memory of the wrong size': ({ zone, hero }) => (zone.seen[hero.id] = new Uint8Array(3)),
    'no way in': ({ zone }) => (zone.landmarks = []),
  }),
)('a save with %s is refused as damaged', (_fault, change) => {
  const file = tampered(change);
  expect(() => loadRun(file)).toThrow(SaveError);
  expect(() => loadRun(file)).toThrow(/damaged/);
});

test('a twin that is saved and reloaded at every tick stays the same, through the Intro and into fights', () => {
  const run = startRun('adventure', { seed: 'twin', class: 'mage' });
  let twin = loadRun(run.save());
  const bot = adventurer();
  for (let slain = 0; slain < 3;) {
    const command = bot.act(run.glance());
    if (command) expect(twin.send(command)).toEqual(run.send(command));
    const events = run.tick();
    expect(twin.tick()).toEqual(events);
    twin = loadRun(twin.save({ compress: false }));
    slain += events.filter(({ type, zone }) => type === 'slain' && zone === 'hills').length;
    expect(run.glance().tick).toBeLessThan(6000);
  }
  expect(twin.hash()).toBe(run.hash());
  expect(twin.view()).toEqual(run.view());
});
