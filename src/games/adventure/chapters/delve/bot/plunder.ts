import { OPPOSITE, inBox } from '../../../../../core/grid.ts';
import { hashWords } from '../../../../../core/hash.ts';
import { seconds } from '../../../../../core/time.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Advice, Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import { CRACK, REWARD, WARE, isInside, thresholdOf } from '../../../engine/dungeon/rooms.ts';
import { held } from '../../../engine/items/ledger.ts';
import type { FloorView, RoomView } from '../../../engine/view/floor.ts';
import type { PropView, SelfView } from '../../../engine/view/view.ts';
import { use } from '../../dungeons/bot/dungeons.ts';
import { RELICS, partnersOf, relicsOf } from '../relics/relics.ts';

/** Less than this is not worth a price. */
const WORTH_BUYING = 30;

/** It likes relics that suit those it has, and beyond that each seed has its own taste. */
function appealOf(content: Content, hero: SelfView, { goods }: PropView, seed: string): number {
  const { id, slot, limit } = content.items.get(goods!.item);
  const taste = (hashWords([seed, id])[0] >>> 0) % 20;
  if (RELICS.has(id)) return 100 + 6 * partnersOf(RELICS.get(id), relicsOf(hero)).length + taste;
  const alike = Object.entries(hero.purse).filter(([item]) => content.items.get(item).limit?.group === limit?.group);
  if (limit && alike.reduce((sum, [, count]) => sum + count, 0) >= limit.most) return 0;
  if (id === 'supper') return 1 + 90 * (1 - hero.health / hero.stats.maxHealth);
  if (id.startsWith('health-flask')) return 60;
  if (id === 'bomb') return held(hero, id) === 0 ? 32 : 5;
  if (slot) return goods!.price !== undefined && hero.worn[slot] ? 0 : 35 + taste;
  return { 'max-health': 28, coin: 20, xp: 18 }[id] ?? 10;
}

/** The next room on the way to another. Rooms make a tree. */
function stepToward({ rooms }: FloorView, here: RoomView, goal: RoomView): Advice {
  const roomOf = (id: number): RoomView => rooms.find((room) => room.id === id)!;
  const leadsThere = (room: RoomView, from: number): boolean =>
    room === goal || room.doors.some(({ to }) => to !== from && leadsThere(roomOf(to), room.id));
  const { side, to } = here.doors.find((door) => leadsThere(roomOf(door.to), here.id))!;
  return { goTo: thresholdOf(roomOf(to).box, OPPOSITE[side]) };
}

/** Between fights: takes the best thing on offer, bombs cracked walls, and looks into the shop before the boss. */
export function plunder(seed: string): Tactic {
  const patience = new Patience(seconds(20));
  return {
    before({ content, view }) {
      const { floor, hero, props, goal, bout, effects } = view;
      if (!floor || floor.isShut || bout?.state === 'fighting') return undefined;
      const here = floor.rooms.find(({ id }) => id === floor.here)!;
      const appeal = (prop: PropView): number => appealOf(content, hero, prop, seed);
      const isWanted = (prop: PropView): boolean => {
        if (prop.kind === CRACK) return held(hero, 'bomb') > 0;
        if (!isInside(here, prop)) return false;
        if (prop.kind === WARE) return prop.goods!.price! <= held(hero, 'coin') && appeal(prop) >= WORTH_BUYING;
        return prop.kind === REWARD && appeal(prop) > 0;
      };
      if (effects.some(({ kind }) => kind === 'bomb')) return 'wait';
      const [best] = props
        .filter((prop) => inBox(here.box, prop.x, prop.y) && isWanted(prop) && !patience.isSpent(view, prop.id))
        .sort((a, b) => (b.goods ? appeal(b) : 0) - (a.goods ? appeal(a) : 0));
      if (best) {
        patience.begin(view, best.id);
        return use(view, best);
      }
      const isDone = goal.boss !== undefined && here.kind !== 'boss';
      const sight = floor.rooms.find(
        ({ kind, isFresh }) => isFresh && (kind === 'secret' || kind === 'rare' || (kind === 'shop' && isDone)),
      );
      return sight && sight !== here ? stepToward(floor, here, sight) : undefined;
    },
  };
}
