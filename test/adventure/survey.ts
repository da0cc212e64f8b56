// What a hero can come to meet and own, found by following the ways between generated places from the first one.
import { CITY } from '../../src/games/adventure/chapters/city/rules/layout.ts';
import { CONTENT } from '../../src/games/adventure/chapters/whole.ts';
import { BUCKET } from '../../src/games/adventure/engine/crafts/farming.ts';

/** Names such as `places:hills`, `breeds:eye`, `loot:chest` and `items:iron`. */
function survey(seeds, shut) {
  const found = new Set([`places:${CONTENT.firstPlace}`, `places:${CITY}`]);
  const noteProp = ({ kind, holds }) => found.add(`${CONTENT.props.get(kind).holds}:${holds}`);
  for (const name of found) {
    const [kind, id] = name.split(':');
    if (kind !== 'places' || !CONTENT.places.has(id) || shut.includes(id)) continue;
    const place = CONTENT.places.get(id);
    if (place.floor?.stairs) found.add(`places:${place.floor.stairs}`);
    // Some of what haunts a place is not generated with it, but comes later or only by chance.
    for (const { creature, prop, drop, boss } of place.haunts().flatMap(({ marks }) => marks)) {
      found.add(`breeds:${creature}`).add(`items:${drop?.item}`).add(`bosses:${boss}`);
      if (prop) noteProp(prop);
    }
    for (const zone of seeds.map((seed) => place.generate(seed, CONTENT))) {
      zone.props.forEach(noteProp);
      for (const { breed } of zone.creatures) found.add(`breeds:${breed}`);
      for (const { boss } of zone.bouts) found.add(`bosses:${boss}`);
      for (const code of new Set(zone.scenery)) found.add(`terrain:${CONTENT.scenery.all[code].id}`);
      for (const code of new Set(zone.ground)) found.add(`terrain:${CONTENT.grounds.all[code].id}`);
    }
  }
  return found;
}

const named = (kind) => (id) => `${kind}:${id}`;
const item = named('items');
const itemsIn = (lines) => lines.flatMap((line) => (line.gear ? gearIn(line.gear) : item(line.item)));
const gearIn = (kind) =>
  (kind === 'armor' ? [] : [item('wood-weapon')]).concat(
    kind === 'weapon' ? [] : ['head', 'body', 'legs'].map((slot) => item(`${slot}-armor`)),
  );

/** Pairs of what is needed and what that leads to. A need that is a list is met by any one of it. */
function* ways() {
  const { classes, breeds, bosses, loot, harvests, crops, recipes, quests, tribes, fishing, scripts, items } = CONTENT;
  for (const { kit } of classes.all) yield [[], kit.map(item)];
  for (const { id, drops, eliteDrops = [], script, experience } of breeds.all) {
    yield [
      [`breeds:${id}`],
      [...itemsIn([...drops, ...eliteDrops]), `scripts:${script}`, experience > 0 && item('xp')],
    ];
  }
  for (const { id, rewards, token, cast = [] } of bosses.all)
    yield [[`bosses:${id}`], [...itemsIn(rewards), item(token), ...cast.map(named('breeds'))]];
  for (const { id, rolls } of loot.all) yield [[`loot:${id}`], itemsIn(rolls)];
  for (const { id, tool, gives } of harvests.all)
    yield [[`terrain:${id}`, ...(tool ? [item(tool)] : [])], itemsIn(gives)];
  for (const { id, seed, fullStack } of crops.all)
    yield [[`terrain:${id}`, item(seed), item(BUCKET.water)], itemsIn([fullStack])];
  yield [[item(BUCKET.item)], [item(BUCKET.water)]];
  yield [
    [item(fishing.rod), item(fishing.bait)],
    [...itemsIn(fishing.catches), `breeds:${fishing.poacher}`],
  ];
  for (const { id, needs, makes } of recipes.all)
    yield [needs.map((need) => need.items.map(item)), [item(makes.item), `recipes:${id}`]];
  for (const { id, wares = [], prizes = {} } of scripts.all) {
    for (const { price, gives } of wares) yield [[`scripts:${id}`, ...itemsIn(price)], itemsIn([gives])];
    yield [[`scripts:${id}`], itemsIn(Object.values(prizes))];
  }
  for (const { id, place, giver, reward } of quests.all)
    yield [
      [`places:${place}`, ...(giver ? [`breeds:${giver}`] : [])],
      [`quests:${id}`, ...itemsIn(reward)],
    ];
  for (const { id, realm, tools } of tribes.all) yield [[`places:${realm}`], [tools[1], `${id}-key`].map(item)];
  // What a rule of its own brings about says so in words, and has a scenario test.
  for (const [kind, catalog] of Object.entries({ items, breeds, bosses }))
    yield [[], catalog.all.flatMap(({ id, comesFrom }) => (comesFrom ? `${kind}:${id}` : []))];
}

/** `shut` names places that cannot be entered. */
export function reachable(seeds, shut = []) {
  const [found, all] = [survey(seeds, shut), [...ways()]];
  for (const id of shut) found.delete(`places:${id}`);
  for (let known = 0; known < found.size;) {
    known = found.size;
    for (const [needs, gains] of all)
      if (needs.every((need) => [need].flat().some((name) => found.has(name))))
        gains.forEach((gain) => found.add(gain));
  }
  return found;
}
