import { OPPOSITE, ahead, inBox, samePoint } from '../../../../../core/grid.ts';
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
import { MOST_BOUND } from '../../spelling/binding.ts';
import { bestOf, worthOf } from '../../spelling/bot/taste.ts';
import { RELICS } from '../../spelling/relics/relics.ts';
import { WORDS } from '../../spelling/words/words.ts';
import { ALTAR } from '../deals.ts';
import { LECTERN } from '../letters.ts';

/** Less than this is not worth a price. */
const WORTH_BUYING = 30;
/** It makes a deal for this much or more, if it has this much maximum health. */
const [WORTH_BLEEDING, STURDY] = [130, 24];

/** The share of its worth that a word has while it lacks one letter. */
const HOPES = 0.3;

/** The best letters to have after taking one more, and how much better they are than those that are bound. */
function withLetter({ letters }: SelfView, letter: string, seed: string): { letters: string; gain: number } {
  const worth = (set: string): number => worthOf(set, WORDS.ids, seed, HOPES);
  const sets =
    letters.length < MOST_BOUND ? [letters + letter] : Array.from(letters, (old) => letters.replace(old, letter));
  const best = bestOf(sets, worth);
  return { letters: best, gain: worth(best) - worth(letters) };
}

/** Each seed has its own taste. */
function appealOf(content: Content, hero: SelfView, { goods }: PropView, seed: string): number {
  const { id, slot, limit } = content.items.get(goods!.item);
  const taste = (hashWords([seed, id])[0] >>> 0) % 20;
  if (RELICS.has(id)) {
    const { gain } = withLetter(hero, RELICS.get(id).letter, seed);
    return hero.letters.length < MOST_BOUND ? 60 + gain : 2 * gain;
  }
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
    answer({ dialog, hero, props }) {
      const item = props.find((prop) => samePoint(prop, ahead(hero, hero.facing)))?.goods?.item ?? '';
      if (!RELICS.has(item) || !RELICS.has(dialog!.options[0]!.shows ?? '')) return undefined;
      const { letters } = withLetter(hero, RELICS.get(item).letter, seed);
      return { type: 'choose', option: Array.from(hero.letters).find((old) => !letters.includes(old))! };
    },
    before({ content, view }) {
      const { floor, hero, props, goal, bout, effects } = view;
      if (!floor || floor.isShut || bout?.state === 'fighting') return undefined;
      const here = floor.rooms.find(({ id }) => id === floor.here)!;
      const appeal = (prop: PropView): number => appealOf(content, hero, prop, seed);
      const isWanted = (prop: PropView): boolean => {
        if (prop.kind === CRACK) return held(hero, 'bomb') > 0;
        if (!isInside(here, prop)) return false;
        if (prop.kind === WARE) return prop.goods!.price! <= held(hero, 'coin') && appeal(prop) >= WORTH_BUYING;
        if (prop.kind === ALTAR) return hero.stats.maxHealth >= STURDY && appeal(prop) >= WORTH_BLEEDING;
        return (prop.kind === REWARD || prop.kind === LECTERN) && appeal(prop) > 0;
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
      if (!sight) return undefined;
      // A doorway counts as its room's, which stays fresh until the hero is past it.
      return sight === here ? { goTo: thresholdOf(here.box, here.doors[0]!.side) } : stepToward(floor, here, sight);
    },
  };
}
