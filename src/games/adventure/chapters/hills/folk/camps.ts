import { unleash } from '../../../engine/creatures/life.ts';
import { scatter } from '../../../engine/items/ledger.ts';
import { rollLoot } from '../../../engine/items/loot.ts';
import { noteDeed, timesDone } from '../../../engine/quests/deeds.ts';
import { gather } from '../../../engine/village/errand.ts';
import type { Meeting, Script } from '../../../engine/village/script.ts';
import { ware } from '../../../engine/village/shop.ts';
import { reward } from '../../base/rewards.ts';
import { local } from './local.ts';

const nomad = local({
  id: 'nomad',
  name: 'Nomad',
  text: 'Camps in the Hills, and keeps a silver key in his chest. Earn it with gold, or steal it and fight him.',
  says: [
    'You met my brother in the Glade? He sells keys. I collect them. My silver one opens any door in Thistlewick.',
  ],
  errands: [
    {
      id: 'nomads-price',
      name: "The Nomad's price",
      ask: [
        'One ingot of gold, and the chest in my house is yours to open. Gold creatures carry them.',
        'Or open it now, and see how I got the key.',
      ],
      thanks: 'A fair trade. How dull. The chest is inside.',
      task: gather(1, 'gold', '*gold* from a gold creature', { breeds: ['eye', 'orb', 'prism'], elite: true }),
      reward: reward(5, 15),
    },
  ],
});

function takeKey({ stage, hero }: Meeting): void {
  const chest = stage.props.within(hero, 1).find(({ kind }) => kind === 'nomads-chest')!;
  chest.open = true;
  stage.cue('open', chest);
  scatter(stage, hero, rollLoot(stage, stage.content.loot.get('nomad').rolls, hero, 'loot:nomad'));
}

function steal(meeting: Meeting): void {
  const { stage, hero } = meeting;
  takeKey(meeting);
  noteDeed(hero, 'rob:nomad');
  // There is nobody left to hand his errand in to.
  hero.quests = hero.quests.filter(({ id }) => id !== 'nomads-price');
  const owner = stage.zone.creatures.find(({ breed }) => breed === 'nomad');
  if (!owner) return;
  stage.remove(owner);
  unleash(stage, 'angry-nomad', owner);
  stage.tell(hero, '"THIEF!" The Nomad draws his scimitar.', 'bad');
}

export const nomadsChest: Script = {
  id: 'nomads-chest',
  title: "Nomad's chest",
  page: ({ hero }) =>
    timesDone(hero, 'complete:nomads-price') > 0
      ? {
          lines: ['A silver key lies on a cushion. You have paid for it.'],
          offers: [{ id: 'take', label: 'Take the key', act: takeKey, then: null }],
        }
      : {
          lines: ['A silver key lies on a cushion. Outside, someone is sharpening something.'],
          offers: [
            { id: 'leave', label: 'Close the lid', then: null },
            {
              id: 'steal',
              label: 'Steal the key',
              detail: 'The Nomad will fight you, and he is far stronger than any creature.',
              asks: 'The Nomad will never forgive it, and will attack at once.',
              act: steal,
              then: null,
            },
          ],
        },
};

const pathfinder = local({
  id: 'pathfinder',
  name: 'Camp Scout',
  text: 'Sits by a camp fire in the Hills, and sells bombs and maps.',
  says: [
    'My cousin in town goes round things. I prefer to go through. Set one down, give it a push, and count to two.',
  ],
  wares: [ware('1 bomb-bag', '5 xp', '1 iron'), ware('3 bomb', '30 coin'), ware('1 map', '5 xp', '15 coin')],
});

const miner = local({
  id: 'miner',
  name: 'Miner',
  text: 'Sells pickaxes and iron beside his mine, on the high ground of the Hills.',
  says: [
    'Rock gives ore. Veins give iron, gold, even diamond, but only up here and down there. Take a light if you go down.',
  ],
  buys: true,
  wares: [ware('1 pickaxe', '25 coin'), ware('1 iron', '18 coin')],
});

const logger = local({
  id: 'logger',
  name: 'Logger',
  text: 'Sells axes and wood by a camp fire, in the forests of the Hills.',
  says: [
    'Pine is a stick, oak is wood, and a hedge is just satisfying. With an axe, there is no such thing as a dead end.',
  ],
  buys: true,
  wares: [ware('1 axe', '20 coin'), ware('1 wood', '6 coin')],
});

const fisher = local({
  id: 'fisher',
  name: 'Fisher',
  text: 'Sells rods, bait and boats on the docks of a lake in the Hills.',
  says: [
    'Watch the water until it bubbles. Face it, cast, and pull the moment it dips. Five casts a spot: the sixth is for the shark.',
  ],
  buys: true,
  wares: [ware('1 rod', '15 coin'), ware('10 worm', '8 coin'), ware('1 boat', '80 coin')],
});

export const CAMPERS = [nomad, pathfinder, miner, logger, fisher];
