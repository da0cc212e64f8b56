// What a floor of Delve does beyond a dungeon's.
import { pick } from '../../../../core/random.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import { BELL } from '../../engine/bosses/doors.ts';
import { locateBoss } from '../../engine/bosses/pointer.ts';
import { advanceRooms } from '../../engine/dungeon/room-life.ts';
import { REWARD, STAIRS, isInside, roomAt } from '../../engine/dungeon/rooms.ts';
import { openWaysOn } from '../../engine/dungeon/stairs.ts';
import { scratch } from '../../engine/hero/scratch.ts';
import { present } from '../../engine/items/gear.ts';
import { COIN } from '../../engine/items/item.ts';
import { give, mint } from '../../engine/items/ledger.ts';
import type { Place } from '../../engine/maps/place.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import { locate } from '../../engine/quests/pointer.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Bout } from '../../engine/state/bout.ts';
import type { Room } from '../../engine/state/room.ts';
import { withArticle } from '../../engine/story/names.ts';
import { seedOf } from '../../engine/world/seeds.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { wieldNewest } from './furniture.ts';
import { modifiersOf } from './modifiers.ts';
import { promote } from './packs.ts';
import { FLOORS, dangerOn } from './peril.ts';
import { fightSince } from '../spelling/fights.ts';
import { RELICS, suits } from '../spelling/relics/relics.ts';
import { LAST_FLOOR, floorNumber, legOf, placeOf, routeOf } from './route.ts';
import { wonAt, woundedAt } from './score.ts';

const foughtSince = scratch('delve:fighting');

export function advanceFloor(stage: Stage): void {
  const hero = stage.heroes[0]!;
  const [room, floor] = [roomAt(stage.zone, hero), floorNumber(stage.zone.id)];
  const wasCompleted = room?.isCompleted;
  const since = fightSince(stage, hero);
  if (since !== undefined) foughtSince.set(hero, since);
  if (stage.zone.rooms[0]!.isFresh) for (const { onArrival } of modifiersOf(hero)) onArrival?.(stage, hero);
  advanceRooms(stage);
  if (!room) return;
  stage.zone.danger = dangerOn(floor, room.kind === 'boss' ? 'boss' : 'rooms', stage.world.saga.difficulty);
  if (room.shutAt === stage.tick) beginFight(stage, hero, room);
  if (room.isCompleted && !wasCompleted) praise(stage, hero);
  if (room.kind !== 'main') tend(stage, hero, room);
}

function beginFight(stage: Stage, hero: Hero, room: Room): void {
  const { id } = stage.zone;
  const { omen } = legOf(seedOf(stage.world.saga, id), id);
  promote(stage, room, FLOORS[floorNumber(id) - 1]!.leaders + omen.leaders);
  for (const { onFight } of modifiersOf(hero)) onFight?.(stage, room);
}

/** A fight without a wound pays, in score and in coins. */
function praise(stage: Stage, hero: Hero): void {
  if ((woundedAt.of(hero) ?? 0) >= (foughtSince.of(hero) ?? 0)) return;
  const count = 2 + floorNumber(stage.zone.id);
  noteDeed(hero, 'flawless');
  give(stage, hero, mint(stage, { item: COIN, count }, 'flawless'));
  stage.tell(hero, `Not a scratch! +${count} coins`, 'good');
}

/** A relic on show that is of no use to the hero turns into one that is. No boss can be fought twice. */
function tend(stage: Stage, hero: Hero, room: Room): void {
  const props = stage.zone.props.filter((prop) => isInside(room, prop));
  for (const prop of props) {
    if (prop.kind === BELL) stage.removeProp(prop);
    if (!RELICS.has(prop.holds ?? '') || suits(RELICS.get(prop.holds!), hero)) continue;
    const others = RELICS.all.filter((relic) => suits(relic, hero) && !props.some(({ holds }) => holds === relic.id));
    if (others.length > 0) prop.holds = pick(stage.world.saga.random.loot, others).id;
    else stage.removeProp(prop);
  }
}

export function finishFloor(stage: Stage, bout: Bout): void {
  const hero = stage.heroes[0]!;
  if (hero.fate) return;
  const floor = floorNumber(stage.zone.id);
  const fork = routeOf(stage.world.saga.seed)[floor] ?? [];
  openWaysOn(
    stage,
    bout,
    fork.map(({ theme }) => ({ kind: STAIRS, holds: placeOf(floor + 1, theme) })),
  );
  praise(stage, hero);
  if (floor === LAST_FLOOR) wonAt.set(hero, stage.tick);
  if (floor > 1) return;
  present(stage, hero, { item: 'gold-weapon', count: 1 }, 'delve:prize');
  wieldNewest(stage, hero, 'gold-weapon');
}

/** The quest line leads to the gift, the treasure room, the boss and the stairs. All but the last two can be passed by. */
export const goalOn: NonNullable<Place['emergency']> = (stage, hero) => {
  const { rooms, props, bouts } = stage.zone;
  const quest = 'delve';
  const [bout, start] = [bouts[0]!, rooms[0]!];
  if (hero.fate ?? wonAt.of(hero) !== undefined) return { quest, text: 'This run is *over*' };
  if (bout.state === 'won')
    return { quest, text: 'Choose your *stairs*', target: locate(stage, hero, { prop: STAIRS }) };
  const gift = props.filter((prop) => prop.kind === REWARD && isInside(start, prop))[1];
  if (gift && isInside(start, hero)) return { quest, text: 'Choose one *gift*', target: { x: gift.x, y: gift.y } };
  const treasury = rooms.find(({ kind }) => kind === 'treasure')!;
  const isAtBoss = (roomAt(stage.zone, hero)?.kind ?? 'boss') === 'boss';
  const hasRelics = props.some((prop) => prop.kind === REWARD && isInside(treasury, prop));
  if (hasRelics && !isAtBoss) {
    const text = isInside(treasury, hero) ? 'Choose one *letter*' : 'Find the *treasure room*';
    return { quest, text, target: middleOf(treasury.box) };
  }
  const boss = stage.content.bosses.get(bout.boss);
  return { quest, text: `Beat ${withArticle(boss, '*')}`, boss: boss.id, target: locateBoss(stage, hero, boss.id) };
};
