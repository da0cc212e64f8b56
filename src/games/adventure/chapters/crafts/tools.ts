import { seconds } from '../../../../core/time.ts';
import type { Hooks } from '../../engine/combat/blow.ts';
import { afflict, suffers } from '../../engine/combat/conditions.ts';
import { BUCKET } from '../../engine/crafts/farming.ts';
import { isBroken, statsOf } from '../../engine/hero/stats.ts';
import { nourish, restore, type Pool } from '../../engine/hero/vitals.ts';
import { SIPS, type Item } from '../../engine/items/item.ts';
import { held, pay } from '../../engine/items/ledger.ts';
import { mend, wornOut } from '../../engine/items/wear.ts';
import { HUNDRED } from '../../engine/state/units.ts';
import { SIP_SECONDS } from '../base/conditions.ts';
import { inPurse, key, tool } from '../base/items/kinds.ts';

/** A flask drinks itself below this share of the maximum. */
const THIRST = 0.4;
const MENDING_ORE = [{ item: 'ore', count: 2 }];

function flask(pool: Pool, grade: 1 | 2, points: number): Item {
  const id = `${pool}-flask${grade === 2 ? '-2' : ''}`;
  const hooks: Hooks = {
    ticked(self, stage) {
      if (stage.tick % seconds(0.5) !== 0 || held(self, id) === 0 || suffers(self, `sipped-${pool}`)) return;
      const { maxHealth, maxMana } = statsOf(stage.content, self);
      if (self[pool] >= THIRST * HUNDRED * (pool === 'health' ? maxHealth : maxMana)) return;
      nourish(stage, self, pool, points);
      afflict(stage, self, `sipped-${pool}`);
      stage.cue('heal', self);
      if (!self.sips[id]) stage.tell(self, `Your flask drinks itself, a sip every ${SIP_SECONDS} seconds.`);
      self.sips[id] = ((self.sips[id] ?? 0) + 1) % SIPS;
      if (self.sips[id] === 0) pay(stage, self, [{ item: id, count: 1 }], 'used');
    },
  };
  return {
    ...inPurse,
    id,
    name: `${pool === 'health' ? 'HP' : 'MP'} flask ${grade}`,
    text: `Five sips of ${points} ${pool}. It drinks itself when you run low, a sip every ${SIP_SECONDS} seconds. You can hold three flasks in all.`,
    tier: grade === 2 ? 'rare' : 'uncommon',
    limit: { group: 'flask', most: 3 },
    look: `${pool}-flask`,
    grade,
    hooks,
  };
}

/** Is used up in place of a death, and restores a share of health. */
function cheatsDeath(id: string, share: number): Hooks {
  return {
    hurt(self, { stage }) {
      if (self.role !== 'hero' || self.health > 0 || self.fate || held(self, id) === 0) return;
      pay(stage, self, [{ item: id, count: 1 }], 'used');
      restore(stage, self, 'health', share * statsOf(stage.content, self).maxHealth);
      self.safeUntil = stage.tick + seconds(2);
      stage.cue('respawn', self);
      stage.tell(self, `Your ${stage.content.items.get(id).name} saves you!`, 'good');
    },
  };
}

/** The cards that song sheets add to a gig of Bard of Cards, by their ids in that game. */
export const SONGS: Readonly<Record<string, string>> = {
  'power-chord': 'Power Chord',
  'drum-solo': 'Drum Solo',
  finale: 'Finale',
  'wall-of-sound': 'Wall of Sound',
  ballad: 'Ballad',
  anthem: 'Anthem',
};

export const TOOLS: readonly Item[] = [
  tool('gold-compass', 'Gold compass', 'A second needle, which points to the nearest blob.', {
    seeks: 'blob',
    tier: 'rare',
  }),
  tool('map', 'Map', 'Shows the whole land [M], also when you pause, and a minimap as you walk.', { charts: true }),
  tool('haste', 'Haste', 'Winged boots: you move and attack a tenth faster.', { stats: { haste: 1 } }),
  tool('magnet', 'Magnet', 'Collects items from four tiles away.', { stats: { reach: 3 } }),
  tool('torch', 'Torch', 'You see four tiles farther in the dark.', { stats: { sight: 4 } }),
  tool('satchel', 'Satchel', 'Stacks in your bag hold 50 more.', { stats: { stackSize: 50 } }),
  tool('axe', 'Axe', 'Walk into a tree or hedge to chop it.'),
  tool('pickaxe', 'Pickaxe', 'Walk into a rock or vein to mine it.'),
  tool('boat', 'Boat', 'You cross water at full speed, and deep water too.', { stats: { sails: 1, floats: 1 } }),
  tool('rod', 'Fishing rod', 'Face bubbles in the water and cast, then pull when the bobber dips.'),
  tool(BUCKET.item, 'Bucket', 'Fill it at a well or a shore, and water a crop for a full harvest.'),
  {
    ...inPurse,
    id: BUCKET.water,
    name: 'Water',
    text: 'What is in your bucket.',
    limit: { group: 'water', most: BUCKET.holds },
  },
  tool('repair-hammer', 'Repair hammer', 'Mends all your gear for 2 ore whenever a piece breaks.', {
    hooks: {
      ticked(self, stage) {
        if (stage.tick % seconds(1) !== 0 || held(self, 'ore') < 2 || !wornOut(self).some(isBroken)) return;
        pay(stage, self, MENDING_ORE, 'used');
        mend(stage, self);
      },
    },
  }),
  tool('extra-life', 'Extra life', 'Instead of dying, you rise with half your health. You can hold one.', {
    tier: 'rare',
    hooks: cheatsDeath('extra-life', 0.5),
  }),
  tool('revive', 'Revive', 'Prevents one death, and restores all your health.', {
    tier: 'epic',
    look: 'extra-life',
    grade: 2,
    hooks: cheatsDeath('revive', 1),
  }),
  tool('max-health', 'Max HP', '+2 maximum health each, for good.', {
    stats: { maxHealth: 2 },
    limit: { group: 'max-health', most: 10 },
  }),
  tool('max-mana', 'Max MP', '+2 maximum mana each, for good.', {
    stats: { maxMana: 2 },
    limit: { group: 'max-mana', most: 10 },
  }),
  flask('health', 1, 4),
  flask('health', 2, 10),
  flask('mana', 1, 3),
  flask('mana', 2, 8),

  key('iron', 'Iron key', "Opens the Chief's house.", { standIns: ['silver-key'] }),
  key('silver', 'Silver key', "The Nomad's pride. It opens the Chief's house too.", {
    tier: 'rare',
    comesFrom: "Earn it with a gold ingot, or steal it, at the Nomad's Camp",
  }),
  key('gold', 'Gold key', 'Wakes the Ring of Portals in the Hills.', { tier: 'epic' }),
  key('earth', 'Home key', 'Opens a cottage of your own in Thistlewick.', { id: 'home-key' }),
  {
    ...inPurse,
    id: 'lost-letter',
    name: 'Brass letter',
    text: "Torn off the Chief's door. The Elder wants three.",
    tier: 'rare',
  },
  ...Object.entries(SONGS).map(([card, name]) =>
    tool(`sheet-${card}`, `Song sheet: ${name}`, `Adds the card ${name} to your deck in the Bard's gig.`, {
      tier: 'rare',
      look: 'sheet',
      card,
    }),
  ),
];
