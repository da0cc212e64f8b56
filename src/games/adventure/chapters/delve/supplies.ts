// What a delver sets out with, and finds on the way down.
import type { Price } from '../../../../core/game.ts';
import { pick, shuffled, type Stream } from '../../../../core/random.ts';
import type { Stock } from '../../engine/dungeon/floor-plan.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import { restore } from '../../engine/hero/vitals.ts';
import type { Item } from '../../engine/items/item.ts';
import { held, pay } from '../../engine/items/ledger.ts';
import { gear, some, type LootTable } from '../../engine/items/loot.ts';
import { PRIMAL, tool } from '../base/items/kinds.ts';
import { priced, prizes } from '../dungeons/supplies.ts';
import type { Omen } from './omens.ts';
import { RELICS } from '../spelling/relics/relics.ts';
import { woundedAt } from './score.ts';

const lantern = tool('lantern', "Delver's lantern", 'Lights the way, and points to what is next.', {
  points: true,
  look: 'torch',
  stats: { sight: 4, reach: 1 },
  hooks: {
    hurt(self, { stage }, damage) {
      if (self.role === 'hero' && damage > 0) woundedAt.set(self, stage.tick);
    },
  },
});

const supper = tool('supper', 'Supper', 'Eaten at once. Restores a third of your health, and all your mana.', {
  hooks: {
    ticked(self, stage) {
      if (held(self, 'supper') === 0) return;
      pay(stage, self, [{ item: 'supper', count: 1 }], 'used');
      restore(stage, self, 'health', statsOf(stage.content, self).maxHealth / 3);
      restore(stage, self, 'mana');
      stage.cue('heal', self);
    },
  },
});

export const PROVISIONS: readonly Item[] = [lantern, supper];

export const SECRET_CHEST: LootTable = {
  id: 'delve-secret',
  name: 'the secret rooms of Delve',
  rolls: [gear('armor', { rarity: 1, fitting: 1 }), some('coin', 4, 6), some('heart', 2)],
};

/** Earth is left out: it heals by the damage done, which relics multiply until nothing can kill. */
const ELEMENTS = ['fire', 'water'];
const spells = (suffix: string): string[] =>
  ELEMENTS.flatMap((element) => ['wave', 'beam', 'trap'].map((form) => `${element}-${form}${suffix}`));
const named = (kind: string, ...materials: string[]): string[] => materials.map((material) => `${material}-${kind}`);

/** Each floor begins with a choice among three of these. */
export const GIFTS: readonly (readonly string[])[] = [
  RELICS.all.filter(({ isDependent }) => !isDependent).map(({ id }) => id),
  spells(''),
  [...named('charm', ...ELEMENTS), ...named('pet', ...ELEMENTS), 'heartwood', 'wellspring'],
  named('weapon', ...ELEMENTS, 'diamond'),
  spells('-2'),
  named('weapon', 'ruby', 'aether', 'void'),
];

/** What lies on the blood altar of a shop. */
export const BLOOD_WARES = ['ring-2', 'amulet-2'].flatMap((kind) => named(kind, 'iron', ...ELEMENTS));

export function rewardsOn(floor: number, { bounty, rewards }: Omen, random: Stream): Price[] {
  const [coins, experience] = [10 + 5 * floor, 15 * floor].map((count) => Math.round(bounty * count));
  const lasting = prizes(`${coins!} coin`, `${experience!} xp`, '1 max-health', '1 max-mana');
  const passing = prizes('1 supper', '1 supper', `${coins!} coin`, '1 mana-flask');
  const first = pick(random, lasting);
  return shuffled(random, [
    first,
    pick(
      random,
      passing.filter(({ item }) => item !== first.item),
    ),
  ]).slice(0, rewards);
}

export function stockOn(floor: number, { prices }: Omen, random: Stream): Stock[] {
  const dear = (price: number): number => Math.round((prices * price * (1 + floor)) / 10) * 5;
  const trinkets = [...named('ring', ...PRIMAL), ...named('amulet', 'iron', 'water', 'earth'), 'iron-shield'];
  return [
    ...shuffled(random, RELICS.ids)
      .slice(0, 2)
      .map((relic) => priced(`1 ${relic}`, dear(60))),
    priced(`1 ${pick(random, trinkets)}`, dear(40)),
    priced('1 health-flask', dear(20)),
    priced('1 supper', dear(10)),
    priced('1 bomb', dear(20)),
  ];
}
