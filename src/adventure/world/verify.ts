// The checks on a loaded save that a schema cannot make: that ids are known, and that things stand where they can.
import { inBounds, type Point } from '../../core/grid.ts';
import type { Content } from '../rule-book.ts';
import type { Actor, Hero } from '../state/actor.ts';
import type { Stack } from '../state/stack.ts';
import { FIRST_ZONE_ID, type Zone } from '../state/zone.ts';
import type { World } from './world.ts';

function ensure(isSound: boolean, fault: string): void {
  if (!isSound) throw new Error(fault);
}

function allDiffer(values: readonly number[]): boolean {
  return new Set(values).size === values.length;
}

function verifyStack(content: Content, { item, gear, trait }: Stack): void {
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
  if (actor.intent) content.moves.get(actor.intent.move);
}

export function verifyZone(content: Content, zone: Zone, heroes: readonly Hero[]): void {
  const { creatures, props, drops, effects, fallen, landmarks } = zone;
  content.places.get(zone.id);
  const things = [...creatures, ...props, ...drops, ...effects];
  const points: Point[] = [...things, ...fallen, ...landmarks, ...heroes, ...heroes.map((hero) => hero.halo)];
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

  for (const creature of creatures) verifyActor(content, creature);
  for (const { breed } of fallen) content.breeds.get(breed);
  for (const { stack } of drops) verifyStack(content, stack);
  for (const { kind } of effects) content.effects.get(kind);
  for (const prop of props) {
    const { holds } = content.props.get(prop.kind);
    if (holds) content[holds].get(prop.holds ?? '');
    if (prop.lock !== undefined) content.items.get(prop.lock);
  }
}

export function verifyHero({ content, stages, saga }: World, hero: Hero): void {
  ensure(
    stages.some(({ zone }) => zone.id === hero.zone),
    'the map that a hero is on is missing',
  );
  ensure(hero.id < FIRST_ZONE_ID && allDiffer(saga.heroes.map(({ id }) => id)), 'two heroes share an id');
  content.classes.get(hero.class);
  verifyActor(content, hero);
  for (const item of Object.keys(hero.purse)) content.items.get(item);
  for (const stack of [...hero.bag, ...Object.values(hero.worn), ...(hero.tomb?.stacks ?? [])])
    verifyStack(content, stack);
  for (const [slot, { item }] of Object.entries(hero.worn))
    ensure(content.items.get(item).slot === slot, 'something is worn in the wrong slot');
  for (const { id, step } of hero.quests)
    ensure(step <= content.quests.get(id).steps.length, 'a quest is past its end');
}
