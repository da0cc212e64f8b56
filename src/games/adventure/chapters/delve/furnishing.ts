// What Delve adds to a dungeon's floor: gifts, letters, blood altars, and what its omen changes.
import type { Point } from '../../../../core/grid.ts';
import { shuffled, stream } from '../../../../core/random.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import { CRACK, DOOR, REWARD, isInside } from '../../engine/dungeon/rooms.ts';
import { HALO } from '../../engine/hero/travel.ts';
import type { RoomKind } from '../../engine/state/room.ts';
import type { Prop, Zone } from '../../engine/state/zone.ts';
import { ALTAR } from './deals.ts';
import { RELICS } from '../spelling/relics/relics.ts';
import type { Omen } from './omens.ts';
import { floorNumber } from './route.ts';
import { BLOOD_WARES, GIFTS } from './supplies.ts';

/** Spots in a room, counted from its middle. */
const row = (y: number, ...columns: number[]): Point[] => columns.map((x) => ({ x, y }));
const LETTER_SPOTS = [...row(0, 0), ...row(-1, -2, 2), ...row(1, -2, 2)];

export function furnish(zone: Zone, seed: string, { letters, halos, isSecretOpen }: Omen): Zone {
  const random = stream(seed, `${zone.id} gifts`);
  const isIn = (kind: RoomKind, prop: Prop): boolean =>
    zone.rooms.some((each) => each.kind === kind && isInside(each, prop));
  const offer = (room: RoomKind, kind: string, items: readonly string[], spots: readonly Point[]): void => {
    const middle = middleOf(zone.rooms.find((each) => each.kind === room)!.box);
    const drawn = shuffled(random, items).filter(
      (item) => !zone.props.some((prop) => prop.holds === item && isIn(room, prop)),
    );
    for (const [index, { x, y }] of spots.entries())
      zone.props.push({ id: zone.nextId++, kind, holds: drawn[index]!, x: middle.x + x, y: middle.y + y });
  };
  const isKept = (prop: Prop): boolean =>
    prop.kind === HALO
      ? halos.includes(isIn('start', prop) ? 'start' : 'boss')
      : prop.kind !== 'chest' || isIn('secret', prop);

  zone.props = zone.props.filter(isKept);
  // A hero arrives in the middle, and should not use a halo up by doing so.
  for (const halo of zone.props.filter((prop) => prop.kind === HALO && isIn('start', prop))) halo.y -= 2;
  offer('start', REWARD, GIFTS[floorNumber(zone.id) - 1]!, row(2, -2, 0, 2));
  offer('treasure', REWARD, RELICS.ids, LETTER_SPOTS.slice(0, letters));
  offer('treasure', ALTAR, RELICS.ids, row(-2, -1));
  offer('secret', REWARD, RELICS.ids, row(0, -2, 2));
  offer('shop', ALTAR, BLOOD_WARES, row(-3, -3));
  if (isSecretOpen) openSecretRoom(zone);
  return zone;
}

function openSecretRoom(zone: Zone): void {
  const crack = zone.props.find(({ kind }) => kind === CRACK)!;
  Object.assign(crack, { kind: DOOR, open: true, holds: 'secret' });
  zone.scenery[crack.y * zone.width + crack.x] = zone.legend.scenery.indexOf('none');
}
