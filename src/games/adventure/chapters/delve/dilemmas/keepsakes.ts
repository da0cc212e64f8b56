// What a delver carries away from a rare room.
import { boutAt } from '../../../engine/bosses/arena.ts';
import { scratch } from '../../../engine/hero/scratch.ts';
import { present } from '../../../engine/items/gear.ts';
import { COIN, type Item } from '../../../engine/items/item.ts';
import { held, pay } from '../../../engine/items/ledger.ts';
import { timesDone } from '../../../engine/quests/deeds.ts';
import { tool } from '../../base/items/kinds.ts';
import { bleed } from '../deals.ts';

export const sap = tool('sap', 'Sap', 'One more maximum health each, for the rest of the run.', {
  stats: { maxHealth: 1 },
  limit: { group: 'sap', most: 99 },
});

export const tempered = tool('tempered', 'Tempered', 'Two more power and magic, and one less armor.', {
  stats: { power: 2, magic: 2, armor: -1 },
});

export const plated = tool('plated', 'Plated', 'One and a half more armor, and one less haste.', {
  stats: { armor: 1.5, haste: -1 },
});

export const BUD = { rooms: 2, health: 10 };
/** The count of cleared rooms at which the bud opens. */
export const bloomsAt = scratch('delve:bud');

export const bud = tool(
  'orchid-bud',
  'Orchid bud',
  `Opens into ${BUD.health} maximum health once you have cleared ${BUD.rooms} rooms with it. A wound crushes it.`,
  {
    hooks: {
      hurt(self, { stage }, damage) {
        if (self.role !== 'hero' || damage === 0) return;
        pay(stage, self, [{ item: 'orchid-bud', count: 1 }], 'lost');
        stage.tell(self, 'The orchid bud is crushed.', 'bad');
      },
      ticked(self, stage) {
        if (timesDone(self, 'clear:room') < (bloomsAt.of(self) ?? 0)) return;
        pay(stage, self, [{ item: 'orchid-bud', count: 1 }], 'used');
        present(stage, self, { item: sap.id, count: BUD.health }, 'delve:bud');
      },
    },
  },
);

/** A debt that is not met costs one maximum health for this many coins. */
export const COINS_PER_SCAR = 15;

export const debt = tool(
  'debt',
  'Debt',
  `Coins that are taken when the next boss wakes. Each ${COINS_PER_SCAR} that you lack then cost one maximum health.`,
  {
    limit: { group: 'debt', most: 9999 },
    hooks: {
      ticked(self, stage) {
        if (boutAt(stage.zone, self)?.state !== 'fighting') return;
        const owed = held(self, 'debt');
        const paid = Math.min(owed, held(self, COIN));
        const price = [
          { item: 'debt', count: owed },
          { item: COIN, count: paid },
        ];
        pay(stage, self, price, 'delve:debt');
        stage.tell(self, `The lender takes ${paid} of the ${owed} coins that you owe.`, 'bad');
        bleed(stage, self, Math.ceil((owed - paid) / COINS_PER_SCAR));
      },
    },
  },
);

export const KEEPSAKES: readonly Item[] = [sap, tempered, plated, bud, debt];
