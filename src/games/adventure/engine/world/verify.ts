// The checks on a loaded save that a schema cannot make: that ids are known, and that things stand where they can.
import { inBounds, type Point } from '../../../../core/grid.ts';
import { memoryFor } from '../bosses/memory.ts';
import type { Content } from '../content/content.ts';
import type { Actor, Hero } from '../state/actor.ts';
import type { Bout } from '../state/bout.ts';
import type { Room } from '../state/room.ts';
import type { Stack } from '../state/stack.ts';
import { FIRST_ZONE_ID } from '../state/units.ts';
import type { Zone } from '../state/zone.ts';
import { terrainOf } from '../terrain/codes.ts';
import { conversationOf } from '../village/talk.ts';
import type { World } from './world.ts';

function ensure(isSound: boolean, fault: string): void {
  if (!isSound) throw new Error(fault);
}

function allDiffer(values: readonly number[]): boolean {
  return new Set(values).size === values.length;
}

export function verifyStack(content: Content, { item, gear, trait }: Stack): void {
  const { slot } = content.items.get(item);
  const needsGear = ['weapon', 'head', 'body', 'legs'].includes(slot ?? '');
  ensure(gear?.slot.toLowerCase() === (needsGear ? slot : undefined), 'a piece of gear does not fit its kind');
  if (trait !== undefined) content.traits.get(trait);
}

function verifyActor(content: Content, actor: Actor): void {
  for (const { id } of actor.conditions) content.conditions.get(id);
  ensure(actor.health > 0 === (actor.role === 'creature' || !actor.fate), 'someone is both alive and dead');
  if (actor.role === 'hero') return;
  content.breeds.get(actor.breed);
  for (const item of actor.lodged ?? []) content.items.get(item);
  if (actor.intent) content.moves.get(actor.intent.move);
}

function verifyBout(content: Content, zone: Zone, bout: Bout): void {
  const { box, scars, threats } = bout;
  const boss = content.bosses.get(bout.boss);
  try {
    bout.memory = bout.state === 'fighting' ? memoryFor(boss.memory, bout.memory) : {};
  } catch {
    throw new Error('what a boss remembers is of the wrong shape');
  }
  ensure(inBounds(zone, box.x + box.width - 1, box.y + box.height - 1), 'an arena lies outside its map');
  for (const { layer, was } of scars) terrainOf(content, layer).get(was);
  for (const { element, inflicts } of threats) {
    if (element !== undefined) content.elements.get(element);
    if (inflicts !== undefined) content.conditions.get(inflicts);
  }
}

function verifyRoom(content: Content, zone: Zone, { id, box, doors, creatures, items }: Room): void {
  const isJoined = doors.every(({ to }) => zone.rooms[to]?.doors.some((back) => back.to === id));
  const leadsBack = doors[0] !== undefined && (id === 0 || doors[0].to < id);
  ensure(zone.rooms[id]?.box === box && isJoined && leadsBack, 'the rooms of a floor do not fit together');
  const corner = { x: box.x + box.width - 1, y: box.y + box.height - 1 };
  ensure(
    [corner, ...items].every(({ x, y }) => inBounds(zone, x, y)),
    'a room lies outside its map',
  );
  ensure(
    content.places.get(zone.id).floor !== undefined && zone.rooms.some(({ kind }) => kind === 'boss'),
    'a map that is no dungeon has rooms',
  );
  for (const breed of creatures) content.breeds.get(breed);
  for (const { item } of items) content.items.get(item);
}

export function verifyZone(content: Content, zone: Zone, everyone: readonly Hero[]): void {
  const heroes = everyone.filter((hero) => hero.zone === zone.id);
  const tombs = everyone.flatMap(({ tomb }) => (tomb?.zone === zone.id ? tomb : []));
  const { creatures, props, drops, effects, fallen, landmarks } = zone;
  content.places.get(zone.id);
  const things = [...creatures, ...props, ...drops, ...effects];
  const points: Point[] = [
    ...things,
    ...fallen,
    ...landmarks,
    ...zone.changes,
    ...tombs,
    ...heroes,
    ...heroes.map((hero) => hero.halo),
  ];
  ensure(
    points.every(({ x, y }) => inBounds(zone, x, y)),
    'something lies outside its map',
  );
  const ids = things.map((thing) => thing.id);
  ensure(allDiffer(ids) && ids.every((id) => id >= FIRST_ZONE_ID && id < zone.nextId), 'two things share an id');
  const tileOf = ({ x, y }: Point): number => y * zone.width + x;
  const bodies = [...creatures, ...heroes.filter((hero) => !hero.fate)];
  ensure(allDiffer(bodies.map(tileOf)) && allDiffer(props.map(tileOf)), 'two things share a tile');
  ensure(
    Object.values(zone.seen).every((bits) => bits.length === Math.ceil((zone.width * zone.height) / 8)),
    'a memory of a map is of the wrong size',
  );
  ensure(
    landmarks.some(({ id }) => id === 'arrival'),
    'a map has no way in',
  );

  for (const bout of zone.bouts) verifyBout(content, zone, bout);
  for (const room of zone.rooms) verifyRoom(content, zone, room);
  for (const creature of creatures) verifyActor(content, creature);
  for (const { emblem } of zone.houses) if (emblem !== undefined) content.items.get(emblem);
  for (const { breed } of fallen) content.breeds.get(breed);
  for (const { stack } of drops) verifyStack(content, stack);
  for (const { kind, element, inflicts } of effects) {
    content.effects.get(kind);
    if (element !== undefined) content.elements.get(element);
    if (inflicts !== undefined) content.conditions.get(inflicts);
  }
  for (const { layer, to } of zone.changes) terrainOf(content, layer).get(to);
  for (const prop of [...props, ...zone.aside]) {
    const { holds } = content.props.get(prop.kind);
    if (holds) content[holds === 'places' ? 'signposts' : holds].get(prop.holds ?? '');
    if (prop.lock !== undefined) content.items.get(prop.lock);
  }
}

export function verifyHero(world: World, hero: Hero): void {
  const { content, stages, saga } = world;
  ensure(
    stages.some(({ zone }) => zone.id === hero.zone),
    'the map that a hero is on is missing',
  );
  ensure(hero.id < FIRST_ZONE_ID && allDiffer(saga.heroes.map(({ id }) => id)), 'two heroes share an id');
  content.classes.get(hero.class);
  verifyActor(content, hero);
  for (const word of hero.words ?? []) content.spelling?.words.get(word);
  const bound = Array.from(hero.letters ?? '');
  ensure(
    bound.every((letter, at) => hero.found?.includes(letter) && bound.indexOf(letter) === at),
    'a letter is bound twice, or was never found',
  );
  if (hero.tomb) content.places.get(hero.tomb.zone);
  if (hero.line) content.items.get(hero.line.catch);
  if (saga.visit) content.scripts.get(saga.visit.host);
  ensure(!saga.visit || saga.heroes.some(({ id }) => id === saga.visit?.hero), 'a tavern game has no player');
  for (const item of Object.keys(hero.purse)) content.items.get(item);
  const sold = (hero.sold ?? []).map(({ stack }) => stack);
  for (const stack of [...hero.bag, ...hero.stash, ...sold, ...Object.values(hero.worn), ...(hero.tomb?.stacks ?? [])])
    verifyStack(content, stack);
  for (const stack of hero.stolen ?? []) {
    verifyStack(content, stack);
    ensure(content.items.get(stack.item).slot !== undefined, 'something was stolen that cannot be worn');
  }
  for (const [slot, { item }] of Object.entries(hero.worn))
    ensure(content.items.get(item).slot === slot, 'something is worn in the wrong slot');
  for (const { id, step } of hero.quests)
    ensure(step <= content.quests.get(id).steps.length, 'a quest is past its end');
  conversationOf(world.stageOf(hero), hero);
}
