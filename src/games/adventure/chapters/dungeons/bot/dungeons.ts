import { samePoint, stepsBetween, toward } from '../../../../../core/grid.ts';
import { seconds } from '../../../../../core/time.ts';
import { foesOf } from '../../../bot/fighting.ts';
import { Patience } from '../../../bot/patience.ts';
import type { Advice, Tactic } from '../../../bot/tactic.ts';
import type { Content } from '../../../engine/content/content.ts';
import { REWARD, WARE, isInside, thresholdOf } from '../../../engine/dungeon/rooms.ts';
import type { FloorView, RoomView } from '../../../engine/view/floor.ts';
import type { AdventureView, PropView, SelfView } from '../../../engine/view/view.ts';

/** What it takes a thing without a price to be worth. */
const PRICELESS = 70;

function worthOf(content: Content, hero: SelfView, { goods }: PropView): number {
  const { id, value, limit } = content.items.get(goods!.item);
  const alike = Object.entries(hero.purse).filter(([item]) => content.items.get(item).limit?.group === limit?.group);
  if (limit && alike.reduce((sum, [, count]) => sum + count, goods!.count) > limit.most) return 0;
  return goods!.count * (value ?? (id === 'coin' || id === 'xp' ? 1 : PRICELESS));
}

/** It buys what keeps it alive. */
function isWanted(content: Content, hero: SelfView, ware: PropView): boolean {
  const { item, price = 0 } = ware.goods!;
  return (
    price <= (hero.purse.coin ?? 0) &&
    /^(health-flask|max-health|extra-life)/.test(item) &&
    worthOf(content, hero, ware) > 0
  );
}

/** Walks up to a reward or a ware, and takes it. */
export function use({ hero, chance }: AdventureView, prop: PropView): Advice {
  if (chance && samePoint(chance, prop)) return { type: prop.kind === WARE ? 'buy' : 'interact' };
  return stepsBetween(hero, prop) === 1 ? { type: 'move', direction: toward(hero, prop) } : { goTo: prop };
}

/** A treasure room or shop next door is worth a look. */
function sideTrip({ rooms }: FloorView, here: RoomView): Advice | undefined {
  const next = rooms.find(
    ({ kind, isFresh, id, doors }) => isFresh && /treasure|shop/.test(kind) && [id, doors[0]!.to].includes(here.id),
  );
  return next && { goTo: thresholdOf(next.box, next.doors[0]!.side) };
}

/** Takes the better reward of the room that it is in, and buys what it wants if `shops`. */
export function claiming({ shops = false } = {}): Tactic {
  const patience = new Patience(seconds(20));
  return {
    after({ content, view }) {
      const { floor, hero, props } = view;
      const here = floor?.rooms.find(({ id }) => id === floor.here);
      const near = props.filter(
        (prop) => prop.goods && here && isInside(here, prop) && !patience.isSpent(view, prop.id),
      );
      const [best] = near
        .filter((prop) =>
          prop.kind === REWARD ? worthOf(content, hero, prop) > 0 : shops && isWanted(content, hero, prop),
        )
        .sort((a, b) => worthOf(content, hero, b) - worthOf(content, hero, a));
      if (best) patience.begin(view, best.id);
      return best && use(view, best);
    },
  };
}

/** Clears each room that it is shut in, takes the better reward, and looks into the shops and treasure rooms on its way. */
export function delving(): Tactic {
  const goods = claiming({ shops: true });
  return {
    after(situation) {
      const { view } = situation;
      const { floor, goal } = view;
      if (!floor || view.bout?.state === 'fighting') return undefined;
      if (floor.isShut) {
        const foe = foesOf(view)[0] ?? goal.target;
        return foe && { goTo: { x: foe.x, y: foe.y } };
      }
      const here = floor.rooms.find(({ id }) => id === floor.here)!;
      return goods.after!(situation) ?? (goal.quest === 'tomb' ? undefined : sideTrip(floor, here));
    },
  };
}
