// The props of a dungeon's rooms, and the two folk who keep them.
import type { Price } from '../../../../core/game.ts';
import { happens } from '../../../../core/random.ts';
import { launch } from '../../engine/combat/effects.ts';
import { slipIn } from '../../engine/dungeon/room-life.ts';
import {
  CRACK,
  DOOR,
  GAMBLE,
  REWARD,
  SLOT_MACHINE,
  STAIRS,
  WARE,
  isInside,
  roomAt,
} from '../../engine/dungeon/rooms.ts';
import { BUY } from '../../engine/hero/interactions.ts';
import { present } from '../../engine/items/gear.ts';
import { COIN, counted } from '../../engine/items/item.ts';
import { give, held, mint, pay, shortfall, warningOf, whyNotHold } from '../../engine/items/ledger.ts';
import type { PropKind } from '../../engine/props/prop-kind.ts';
import { noteDeed } from '../../engine/quests/deeds.ts';
import type { Prop } from '../../engine/state/zone.ts';
import { villager } from '../../engine/village/villager.ts';
import { way } from '../base/props.ts';

const BOMBS = ['bomb', 'fire-bomb', 'water-bomb', 'earth-bomb'];

const coins = (count: number): Price[] => [{ item: COIN, count }];
const goodsOf = ({ holds, count = 1 }: Prop): Price => ({ item: holds!, count });

const door: PropKind = {
  id: DOOR,
  name: 'Room door',
  text: 'Shuts while the creatures of its room live. A comrade outside can slip in.',
  isSolid: ({ open }) => !open,
  verb: ({ open }) => (open ? undefined : 'Slip through'),
  promptsOnlyIfUsable: true,
  objection: (stage, hero, prop) =>
    isInside(roomAt(stage.zone, prop)!, hero) ? 'The doors will open when the room is clear.' : undefined,
  use: slipIn,
};

const crack: PropKind = {
  id: CRACK,
  name: 'Cracked wall',
  text: 'A secret room lies behind it. A bomb brings it down, thrown or simply set against it.',
  verb: () => 'Bomb',
  objection(stage, hero) {
    if (stage.zone.effects.some(({ kind, owner }) => kind === 'bomb' && owner === hero.id)) return 'The fuse is lit.';
    return BOMBS.some((bomb) => held(hero, bomb) > 0) ? undefined : 'It sounds hollow. A bomb would open it.';
  },
  use(stage, hero, { x, y }) {
    pay(stage, hero, [{ item: BOMBS.find((bomb) => held(hero, bomb) > 0)!, count: 1 }], 'used');
    launch(stage, hero, 'bomb', { x, y, attack: 6, range: 2 });
    stage.cue('burn', hero);
  },
};

const reward: PropKind = {
  id: REWARD,
  name: 'Reward',
  text: 'Two appear in a cleared room. Take one, and the other fades.',
  holds: 'items',
  isDeliberate: true,
  nameOf: ({ holds, count = 1 }, stage) => counted(stage.content.items.get(holds!).name, count),
  verb: () => 'Take',
  objection: (stage, hero, prop) => whyNotHold(stage, hero, goodsOf(prop)),
  warning: (stage, hero, prop) => warningOf(stage, hero, { gets: [goodsOf(prop)] }),
  use(stage, hero, prop) {
    const room = roomAt(stage.zone, prop)!;
    for (const other of stage.zone.props.filter((each) => each.kind === REWARD && isInside(room, each))) {
      stage.removeProp(other);
      stage.cue(other === prop ? 'quest' : 'blink', other);
    }
    present(stage, hero, goodsOf(prop), 'room:reward');
  },
};

const ware: PropKind = {
  ...reward,
  id: WARE,
  name: 'Ware',
  text: "One of the six things in a dungeon's shop, which is never restocked.",
  nameOf: (prop, stage) => `${reward.nameOf!(prop, stage)} for ${prop.price} coins`,
  verb: () => BUY,
  objection: (stage, hero, prop) =>
    shortfall(stage, hero, coins(prop.price ?? 0)) ?? whyNotHold(stage, hero, goodsOf(prop)),
  use(stage, hero, prop) {
    pay(stage, hero, coins(prop.price ?? 0), 'room:shop');
    stage.removeProp(prop);
    stage.cue('trade', prop);
    noteDeed(hero, 'buy:ware');
    present(stage, hero, goodsOf(prop), 'room:shop');
  },
};

/** It is `open` while its reels show a win. */
const slotMachine: PropKind = {
  id: SLOT_MACHINE,
  name: 'Slot machine',
  text: `Takes ${GAMBLE.stake} coins, and ${GAMBLE.odds * 100} times in 100 pays ${GAMBLE.prize}. It breaks after ${GAMBLE.plays} plays.`,
  isDeliberate: true,
  nameOf: () => `${GAMBLE.stake} coins, ${GAMBLE.odds * 100}% to win ${GAMBLE.prize}`,
  verb: ({ uses = 0 }) => (uses < GAMBLE.plays ? 'Play' : undefined),
  objection: (stage, hero) => shortfall(stage, hero, coins(GAMBLE.stake)),
  use(stage, hero, machine) {
    pay(stage, hero, coins(GAMBLE.stake), 'room:gamble');
    noteDeed(hero, 'gamble');
    machine.uses = (machine.uses ?? 0) + 1;
    machine.open = happens(stage.world.saga.random.loot, GAMBLE.odds);
    if (machine.open) give(stage, hero, mint(stage, { item: COIN, count: GAMBLE.prize }, 'room:gamble'));
    stage.cue(machine.open ? 'trade' : 'fizzle', machine);
    stage.tell(
      hero,
      machine.open ? `Three alike! It pays ${GAMBLE.prize} coins.` : 'No match.',
      machine.open ? 'good' : 'plain',
    );
    if (machine.uses < GAMBLE.plays) return;
    stage.cue('smash', machine);
    stage.tell(hero, 'A spring flies out. The machine is broken.', 'bad');
  },
};

export const ROOM_PROPS: readonly PropKind[] = [
  door,
  crack,
  reward,
  ware,
  slotMachine,
  way(STAIRS, 'Stairs', 'Go down'),
];

export const ADVICE: Readonly<Record<string, string>> = {
  barrow: 'The spikes rise on one side of a room, and then on the other. Beasts never learn that.',
  volcano: 'Vents spout two tiles each way. Hold a bridge, and only the bats can get round you.',
  glacier: 'You slide on ice until something stops you, and so do the beasts. They will not follow you into water.',
  cave: 'No beast goes through a door, open or shut. Keep clear of the spore pods, and mind the dark.',
};

export const doorkeeper = villager({
  id: 'doorkeeper',
  name: 'Doorkeeper',
  text: 'The guard in the first room of every floor, who knows the ways of that dungeon.',
  says: ({ stage }) => [
    'Doors shut behind you until a room is clear. The ladder is always here, if you want the daylight.',
    ADVICE[stage.declared.floor?.theme.id ?? ''] ?? 'Mind how you go.',
  ],
  offers: () => [{ id: 'secret', label: 'Any secrets?', then: 'secret' }],
  topics: {
    secret: () => ({
      lines: ['One on every floor. Look for a *cracked wall*, and bring a *bomb*. The Pedlar sells them.'],
    }),
  },
});

export const pedlar = villager({
  id: 'pedlar',
  name: 'Pedlar',
  text: 'Keeps the shop on every floor of every dungeon, and buys what you have found.',
  says: ['What you see is what I have. Stand at a thing and *buy* it [P], and it is yours. For a price.'],
  buys: true,
});
