// The life of a room: fresh, entered, shut for a fight, and completed.
import { ahead, stepsBetween, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { noteDeed } from '../quests/deeds.ts';
import type { Hero } from '../state/actor.ts';
import type { Room, RoomKind } from '../state/room.ts';
import type { Prop } from '../state/zone.ts';
import { nearestFreeTile } from '../world/nearby.ts';
import type { Stage } from '../world/stage.ts';
import { springHazards } from './hazards.ts';
import { bringOut, recallStrays, wither } from './pack-life.ts';
import { DOOR, REWARD, doorwayOf, foesIn, isInside, roomAt } from './rooms.ts';
import { blastCracks } from './secrets.ts';

const SAFETY_ON_ENTRY = seconds(1);

const WELCOMES: Partial<Record<RoomKind, string>> = {
  shop: 'A shop! Stand at a ware to buy it [P].',
  gamble: 'A slot machine. Its odds are written on it.',
  secret: 'You have found the secret room!',
};

export function advanceRooms(stage: Stage): void {
  for (const room of stage.zone.rooms) {
    const isIn = (hero: Hero): boolean => !hero.fate && isInside(room, hero);
    if (room.shutAt === undefined && !stage.heroes.some(isIn)) continue;
    const heroes = stage.heroes.filter(isIn);
    if (heroes.length > 0 && room.isFresh) enter(stage, room, heroes);
    if (room.kind === 'boss' || room.isCompleted) continue;
    if (room.shutAt !== undefined) fight(stage, room, heroes);
    else begin(stage, room, heroes);
  }
  blastCracks(stage);
}

function enter(stage: Stage, room: Room, heroes: readonly Hero[]): void {
  const welcome = WELCOMES[room.kind];
  room.isFresh = false;
  for (const hero of heroes) {
    noteDeed(hero, `room:${room.kind}`);
    if (welcome) stage.tell(hero, welcome, 'good');
  }
}

function begin(stage: Stage, room: Room, heroes: readonly Hero[]): void {
  bringOut(stage, room, heroes);
  room.shutAt = stage.tick;
  for (const hero of heroes) hero.safeUntil = Math.max(hero.safeUntil, stage.tick + SAFETY_ON_ENTRY);
  fight(stage, room, heroes);
}

function fight(stage: Stage, room: Room, heroes: readonly Hero[]): void {
  recallStrays(stage, room);
  wither(stage, room);
  // Those who still wait come as a second wave.
  if (room.creatures.length > 0 && heroes.length > 0 && foesIn(stage, room).length === 0) bringOut(stage, room, heroes);
  const foes = foesIn(stage, room);
  if (foes.length > 0 && heroes.length > 0) {
    swingDoors(stage, room, false);
    springHazards(stage, room);
    return;
  }
  room.shutAt = undefined;
  swingDoors(stage, room, true);
  if (foes.length === 0) complete(stage, room, heroes);
  // The slain stay slain, so breaking a fight off repeats no loot.
  for (const foe of foes) {
    room.creatures.push(foe.breed);
    stage.remove(foe);
  }
}

/** A door that someone stands in shuts as soon as they have left it. */
function swingDoors(stage: Stage, { box, doors }: Room, open: boolean): void {
  for (const { side } of doors) {
    const door = stage.propAt(doorwayOf(box, side));
    if (door?.kind !== DOOR || door.open === open || stage.actorAt(door)) continue;
    door.open = open;
    stage.cue(open ? 'open' : 'clang', door);
  }
}

function complete(stage: Stage, room: Room, heroes: readonly Hero[]): void {
  room.isCompleted = true;
  for (const { item, count, x, y } of room.items.splice(0))
    raise(stage, { kind: REWARD, holds: item, count }, { x, y });
  for (const hero of heroes) {
    noteDeed(hero, 'clear:room');
    stage.cue('goal', hero);
    if (hero.deeds['clear:room'] === 1 && room.kind === 'main')
      stage.tell(hero, 'Two rewards! Take one, and the other fades.', 'good');
  }
}

/** Sets a solid prop down. Whoever and whatever is in its way moves aside. */
export function raise(stage: Stage, plan: Omit<Prop, 'id' | 'x' | 'y'>, at: Point): void {
  stage.addProp({ id: stage.nextId(), ...plan, ...at });
  stage.cue('blink', at);
  const actor = stage.actorAt(at);
  if (actor) stage.place(actor, nearestFreeTile(stage, at));
  for (const drop of stage.drops.within(at, 0)) {
    stage.removeDrop(drop);
    stage.addDrop({ ...drop, ...nearestFreeTile(stage, at) });
  }
  for (const { tomb } of stage.world.saga.heroes) {
    if (tomb?.zone === stage.zone.id && stepsBetween(tomb, at) === 0) Object.assign(tomb, nearestFreeTile(stage, at));
  }
}

/** Lets a comrade in through a door that a fight has shut. */
export function slipIn(stage: Stage, hero: Hero, door: Prop): void {
  const { box, doors } = roomAt(stage.zone, door)!;
  const { side } = doors.find((way) => stepsBetween(doorwayOf(box, way.side), door) === 0)!;
  stage.place(hero, nearestFreeTile(stage, ahead(door, side, -1)));
  stage.cue('clang', door);
}
