// Each realm has a camp that takes no side, so that no hero is ever without a shop.
import type { Price } from '../../../../core/game.ts';
import type { Chapter } from '../../engine/content/chapter.ts';
import type { Key } from '../../engine/maps/stamp.ts';
import type { Script } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager, type VillagerPlan } from '../../engine/village/villager.ts';
import { LESSER_LESSONS } from '../crafts/masteries.ts';
import { tavernBard, tavernTable } from '../hills/folk/tavern.ts';
import { SMITHING } from '../hills/folk/trades.ts';

type Keeper = Omit<VillagerPlan, 'id'>;

export interface CampPlan {
  /** Their own wares come before those of every camp. */
  readonly trader: Keeper;
  readonly smith: Omit<Keeper, 'offers' | 'topics'>;
  readonly bard: Pick<Keeper, 'name' | 'text'> & { readonly says: string };
  /** What a first win at each game pays. */
  readonly prizes: Required<Script>['prizes'] & Record<'cards' | 'valor' | 'party', Price>;
}

const PROVISIONS = [
  ware('1 health-flask-2', '45 coin'),
  ware('1 mana-flask-2', '45 coin'),
  ware('1 revive', '99 coin'),
  ware('1 single-berry', '2 coin'),
  ware('1 single-flower', '2 coin'),
  ware('1 spike', '2 coin'),
  ware('1 bucket', '10 coin'),
  ware('1 torch', '15 coin'),
  ware('5 charge', '10 coin'),
  ...['slash', 'block', 'smash'].map((active) => ware(`1 ${active}`, '40 xp', '20 coin')),
];

const IRONMONGERY = [
  ware('1 iron', '20 coin'),
  ware('1 gold', '90 coin'),
  ware('1 iron-shield', '240 coin'),
  ware('1 pickaxe', '25 coin'),
  ware('1 axe', '20 coin'),
  ware('10 arrow', '25 coin'),
  ware('1 repair-hammer', '40 coin'),
];

export function neutralCamp(
  place: string,
  { trader, smith, bard, prizes: { cards, ...prizes } }: CampPlan,
): Required<Pick<Chapter, 'folk' | 'scripts'>> {
  const plans: VillagerPlan[] = [
    { ...trader, id: `${place}-trader`, buys: true, wares: [...(trader.wares ?? []), ...PROVISIONS] },
    {
      ...smith,
      ...SMITHING,
      id: `${place}-smith`,
      buys: true,
      wares: [...(smith.wares ?? []), ...IRONMONGERY, ...LESSER_LESSONS],
    },
    tavernBard({ ...bard, id: `${place}-bard` }, cards),
  ];
  return { folk: plans.map((plan) => villager(plan, place)), scripts: [tavernTable(`${place}-war-table`, prizes)] };
}

/** The signs for a camp's maps: `T` the trader, `S` the smith, `B` the bard, `V` the war table, `H` the halo. */
export function campKey(place: string): Key {
  return {
    T: { creature: `${place}-trader` },
    S: { creature: `${place}-smith` },
    B: { creature: `${place}-bard` },
    V: { prop: { kind: 'war-table', holds: `${place}-war-table` } },
    H: { prop: { kind: 'halo' } },
  };
}
