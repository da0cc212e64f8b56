import { capital } from '../../../../../core/words.ts';
import { reassess } from '../../../engine/hero/vitals.ts';
import { held } from '../../../engine/items/ledger.ts';
import { mend, wornOut } from '../../../engine/items/wear.ts';
import { anew, ever, keeping } from '../../../engine/quests/quest.ts';
import { gather } from '../../../engine/village/errand.ts';
import type { Meeting, Offer } from '../../../engine/village/script.ts';
import { ware } from '../../../engine/village/shop.ts';
import { BACK, type VillagerPlan } from '../../../engine/village/villager.ts';
import { reward } from '../../base/rewards.ts';
import { local } from './local.ts';

const coins = (count: number): Offer['price'] => [{ item: 'coin', count }];

/** A line for each other type of weapon that the hero's class can use. */
function reforgings({ stage, hero }: Meeting): Offer[] {
  const { weapon } = hero.worn;
  const gear = weapon?.gear;
  if (!weapon || gear?.slot !== 'Weapon') return [];
  return stage.content.classes
    .get(hero.class)
    .calling.weapons.filter((type) => type !== gear.type)
    .map((type) => ({
      id: `reforge-${type}`,
      label: `Reforge it: ${type}`,
      detail: stage.content.weapons.get(type).text,
      price: coins(10),
      act() {
        weapon.gear = { ...gear, type, name: gear.name.replace(gear.type, type) };
        reassess(stage, hero);
        stage.cue('craft', hero);
      },
    }));
}

/** What every smith does: changes the type of a weapon, and mends gear. */
export const SMITHING: Pick<VillagerPlan, 'offers' | 'topics'> = {
  offers: (meeting) => [
    ...(reforgings(meeting).length > 0 ? [{ id: 'reforge', label: "Change my weapon's type", then: 'reforge' }] : []),
    ...(wornOut(meeting.hero).length > 0
      ? [
          {
            id: 'mend',
            label: 'Mend my gear',
            price: coins(5),
            spent: 'Mended.',
            act: () => mend(meeting.stage, meeting.hero),
          },
        ]
      : []),
  ],
  topics: {
    reforge: (meeting) => ({ lines: ['Same metal, different argument.'], offers: [...reforgings(meeting), BACK] }),
  },
};

const smith = local({
  id: 'smith',
  name: 'Smith',
  text: 'Sells weapons, bows and shields in Thistlewick, changes the type of a weapon, and mends gear.',
  says: ['Five iron turns any wooden thing into a real one. Craft it yourself [C], or pay me for the noise.'],
  buys: true,
  wares: [
    ware('1 iron-weapon', '110 coin'),
    ware('1 wood-shield', '60 coin'),
    ware('1 iron-shield', '240 coin'),
    ware('1 bow', '10 xp', '10 coin'),
    ware('1 repair-hammer', '40 coin'),
  ],
  ...SMITHING,
  errands: [
    {
      id: 'crystals',
      name: 'A hotter fire',
      ask: [
        'My forge burns best on crystals. They hide in the speckled rocks of the high ground. The Miner has pickaxes.',
      ],
      thanks: 'Hear that? That is a happy fire. Here is iron enough for a weapon.',
      task: {
        steps: [
          {
            text: 'Mine *crystals* with a *pickaxe*',
            goal: keeping('crystal', 5),
            target: (hero) => ({
              any: [{ drop: 'crystal' }, held(hero, 'pickaxe') > 0 ? { scenery: 'ore-rock' } : { breeds: ['miner'] }],
            }),
          },
        ],
        brings: [{ item: 'crystal', count: 5 }],
      },
      reward: reward(15, 15, '5 iron'),
    },
  ],
});

const trader = local({
  id: 'trader',
  name: 'Trader',
  text: 'Sells wood, iron and gold in Thistlewick, and buys nearly anything.',
  says: ['Wood! Iron! All of it honestly come by, by somebody.'],
  buys: true,
  wares: [
    ware('1 wood', '8 coin'),
    ware('1 iron', '20 coin'),
    ware('1 gold', '90 coin'),
    ware('1 magnet', '60 coin'),
    ware('1 satchel', '60 coin'),
  ],
  errands: [
    {
      id: 'coconuts',
      name: 'Imports',
      ask: ['Nobody here has seen a coconut, so I can charge what I like. Palms grow along the coast. Five, please.'],
      thanks: 'Hairy. Magnificent. I shall say that they are eggs.',
      task: gather(5, 'coconut', '*coconuts*', { scenery: 'palm' }),
      reward: reward(30, 15, '1 gold'),
    },
  ],
});

const druid = local({
  id: 'druid',
  name: 'Druid',
  text: 'Sells flowers, berries, large flasks and Revive in Thistlewick, and teaches farming.',
  says: ['Berries in brown soil, flowers in aqua, spikes in yellow. The plants are very particular, and so am I.'],
  buys: true,
  wares: [
    ware('1 single-berry', '2 coin'),
    ware('1 single-flower', '2 coin'),
    ware('1 berry', '15 coin'),
    ware('1 flower', '15 coin'),
    ware('1 bucket', '10 coin'),
    ware('1 health-flask-2', '45 coin'),
    ware('1 mana-flask-2', '45 coin'),
    ware('1 revive', '99 coin'),
  ],
  errands: [
    {
      id: 'first-harvest',
      name: 'Green fingers',
      ask: [
        'Face the brown soil of our farm and plant this berry. Water it from a bucket and you get a whole bundle. Then wait a minute.',
      ],
      thanks: 'It did not even scream. You have the gift.',
      advance: [{ item: 'single-berry', count: 2 }],
      task: {
        steps: [
          {
            text: 'Plant a *berry* on the farm',
            goal: anew('plant'),
            target: { landmark: 'farm' },
            lesson: { control: 'interact', text: 'Plant, while facing bare soil' },
          },
          {
            text: 'Harvest it when it is *ripe*',
            goal: anew('harvest'),
            target: { any: [{ prop: 'crop', evenOpen: true }, { landmark: 'farm' }] },
          },
        ],
      },
      reward: reward(10, 10, '1 earth-essence'),
    },
    {
      id: 'gems',
      name: 'Prickly business',
      after: 'first-harvest',
      ask: ['The fruit of the cactus is called a gem, because of what it costs to pick. Bring five. Try the coast.'],
      thanks: 'You are bleeding on my rug. Keep this cutting by you; it grows what you have lost.',
      task: gather(5, 'gem', '*gems* from cacti', { scenery: 'cactus' }),
      reward: reward(20, 20, '1 heartwood'),
    },
  ],
});

const baker = local({
  id: 'baker',
  name: 'Baker',
  text: 'Swaps berries for flowers and flowers for berries, in Thistlewick.',
  says: ['Berries for the tarts, flowers for the flour. That is how it is spelled now, and I do not argue.'],
  wares: [
    ware('1 single-berry', '1 single-flower'),
    ware('1 single-flower', '1 single-berry'),
    ware('1 berry', '1 flower'),
    ware('1 flower', '1 berry'),
  ],
  errands: [
    {
      id: 'bananas',
      name: 'Mana banana bread',
      ask: ['One slice and you could light a candle by frowning. I need five mana bananas, from the palms.'],
      thanks: 'It is rising. It is actually rising off the table. Have the first slices.',
      task: gather(5, 'banana', '*mana bananas*', { scenery: 'palm' }),
      reward: reward(20, 15, '2 max-mana'),
    },
  ],
});

const cook = local({
  id: 'cook',
  name: 'Cook',
  text: 'Takes berries and flowers in the tavern, and gives better food for them.',
  says: ['No coins in my kitchen. Bring me something that grew, and I will give you something that did better.'],
  wares: [
    ware('2 apple', '4 single-berry'),
    ware('2 plum', '4 single-flower'),
    ware('3 fish', '1 berry'),
    ware('3 banana', '1 flower'),
  ],
  errands: [
    {
      id: 'fish',
      name: 'Catch of the day',
      ask: [
        'The menu says fish. It used to say more, but that is all that is left of it. Five, please. The Fisher sells rods.',
      ],
      thanks: 'Sit, eat. There: you look bigger already.',
      task: gather(5, 'fish', '*fish*', { breeds: ['fisher'] }),
      reward: reward(25, 15, '2 max-health'),
    },
  ],
});

const scout = local({
  id: 'scout',
  name: 'Scout',
  text: 'Sells Haste and torches in Thistlewick, pays for a survey with a map, and hunts blobs.',
  says: ['Fast feet, a good light and no promises. That is all the gear that anyone needs.'],
  wares: [ware('1 haste', '10 xp', '50 coin'), ware('1 torch', '15 coin')],
  errands: [
    {
      id: 'survey',
      name: 'The survey',
      ask: [
        'My map has three holes in it. Look in on the Logger, the Fisher and the Miner, and I will draw you a copy.',
      ],
      thanks: 'So that is where they went. Here is your map [M]. Try not to fold it wrong.',
      task: {
        steps: ['logger', 'fisher', 'miner'].map((camp) => ({
          text: `Visit the camp of the *${capital(camp)}*`,
          goal: ever(`visit:${camp}-camp`),
          target: { breeds: [camp] },
        })),
      },
      reward: reward(20, 20, '1 map'),
    },
    {
      id: 'blob',
      name: 'The one that got away',
      ask: [
        'I have chased one blob for six years. Blades go straight through it: you need arrows, bombs or spells. My gold compass will find it.',
      ],
      thanks: 'Six years. I do not know what to do with my evenings now. Keep the compass.',
      advance: [{ item: 'gold-compass', count: 1 }],
      task: { steps: [{ text: 'Shoot a *blob*', goal: anew('slay:blob'), target: { breeds: ['blob'] } }] },
      reward: reward(30, 25, '1 iron-amulet'),
    },
  ],
});

export const TRADESFOLK = [smith, trader, druid, baker, cook, scout];
