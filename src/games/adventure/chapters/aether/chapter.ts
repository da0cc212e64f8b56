import { merged } from '../../engine/content/chapter.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { hauntsOfOutland } from '../../engine/maps/outland.ts';
import type { Place } from '../../engine/maps/place.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { saying } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager } from '../../engine/village/villager.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER } from '../base/journey.ts';
import { speaking } from '../base/props.ts';
import { reward } from '../base/rewards.ts';
import { SUPPLIES, hoard, openChest, riddle, vein, worked } from '../outlands/parts.ts';
import { gateOf, hauntOfSanctum, tendGate } from '../outlands/sanctum.ts';
import { AETHER_CREATURES, AETHER_MOVES } from './creatures.ts';
import { generateAether } from './land.ts';
import { ASKED, ORACLES, answered } from './oracles.ts';
import { QUESTION_MARK } from './question-mark/question-mark.ts';
import { signpost } from './signpost.ts';
import { AETHER_PLAN, COURT } from './sites.ts';
import { blow, gust } from './wind.ts';

const aether: Place = {
  ...signpost,
  text: 'Islands of cloud, where questions go when nobody answers them. Gusts sweep across it, and there are no railings.',
  sky: 'turning',
  refills: true,
  quest: 'open-questions',
  kit: kitFor(DANGER.aether, 'pickaxe'),
  bestMaterial: 'diamond',
  topLevel: 16,
  generate: generateAether,
  haunts: () => [...hauntsOfOutland(AETHER_PLAN), hauntOfSanctum(COURT, 'Aether')],
  danger: () => DANGER.aether,
  advance(stage) {
    blow(stage);
    tendGate(stage, COURT);
  },
};

const openQuestions: Quest = {
  id: 'open-questions',
  name: 'Open questions',
  text: "The Question Mark keeps the Aether's seal, and sees nobody who has not answered its three oracles.",
  place: 'aether',
  story: true,
  finishes: true,
  reward: reward(100, 150, '4 aether-gem'),
  steps: [
    ...ASKED.map((question) => ({
      text: `Answer the *Oracle of ${question}*`,
      goal: answered(question),
      target: { prop: 'oracle', holds: `oracle-${question}` },
    })),
    { text: 'Face the *Question Mark*', goal: ever(`beat:${COURT.boss}`), target: { boss: COURT.boss } },
  ],
};

const kiteFlyer = villager(
  {
    id: 'kite-flyer',
    name: 'Kite flyer',
    text: 'Was carried up to the Aether by her kite, and has opened a shop there.',
    says: [
      'I held on, and here I am. When the white streaks come, face them. Or turn your back and run: nothing is faster, until the edge.',
    ],
    buys: true,
    wares: [...SUPPLIES, ware('1 aether-gem', '900 coin')],
    errands: [
      {
        id: 'walk-the-plank',
        name: 'Walk the plank',
        ask: ['My best reel is in a chest at the end of the Plank. It is one step wide, and the wind knows it.'],
        thanks: 'And you still have your hat! These fell out of a thundercloud.',
        task: {
          steps: [
            openChest('plank', 'Open the chest at the end of the *Plank*'),
            { text: 'Face into *gusts*', goal: ever('brace', 3), target: { landmark: 'the-plank' } },
          ],
        },
        reward: reward(60, 80, '2 aether-gem'),
      },
      {
        id: 'gone-with-the-wind',
        name: 'Blown away',
        after: 'walk-the-plank',
        ask: ['Whatever blows away below lands in one heap up here. See if my other boot has come.'],
        thanks: 'That is not my boot. But it is a better one.',
        task: { steps: [openChest('lost-property', 'Search the *Lost Property*')] },
        reward: reward(60, 80, '2 diamond'),
      },
    ],
  },
  'aether',
);

const oldWord = villager(
  {
    id: 'old-word',
    name: 'Old Word',
    text: 'A word that went out of use, and haunts Cloud Nine quite politely.',
    says: [
      'I was OVERMORROW, the day after tomorrow. Words always faded, one by one, and nobody minded. But the Void takes the very letters.',
    ],
    errands: [
      {
        id: 'say-our-names',
        name: 'Say our names',
        ask: [
          'Three friends of mine lie in the Graveyard of Words. Read their stones aloud. A word that is spoken is not quite dead.',
        ],
        thanks: 'I heard them from here. Thank you. Come again overmorrow.',
        task: {
          steps: ['first', 'second', 'third'].map((nth, at) => ({
            text: `Read the ${nth} *epitaph*`,
            goal: ever(`talk:epitaph-${at + 1}`),
            target: { prop: 'epitaph', holds: `epitaph-${at + 1}` },
          })),
        },
        reward: reward(40, 100, '2 aether-gem', '1 max-mana'),
      },
    ],
  },
  'aether',
);

export const chapter = merged(QUESTION_MARK, {
  places: [aether],
  quests: [openQuestions],
  breeds: AETHER_CREATURES,
  moves: AETHER_MOVES,
  effects: [gust],
  folk: [kiteFlyer, oldWord],
  harvests: [
    ...worked(['cloud-tree', 'frost-fir'], []),
    vein('aether-vein', some('crystal'), chance(0.4, some('aether-gem'))),
  ],
  props: [
    gateOf(COURT),
    speaking('oracle', 'Oracle', 'Listen', 'A stone face with one question.'),
    speaking('epitaph', 'Epitaph', 'Read', 'The grave of a word.'),
  ],
  scripts: [
    ...ORACLES,
    riddle(
      'echo',
      'Echo',
      'Say my name, and you have broken me. What am I?',
      ['Glass', 'Silence', 'A promise'],
      'Silence',
      { item: 'max-health', count: 2 },
    ),
    saying(
      'wind-sign',
      'Sign',
      'Mind the wind. Face into a gust, or stand behind something.',
      'Whatever is chasing you can be blown over the edge as well.',
    ),
    saying('plank-sign', 'Sign', 'The railing has been borrowed. We regret any plummeting.'),
    saying('property-sign', 'Sign', 'Hats, washing, homework. Anything unclaimed after a century may bite.'),
    saying('lining-sign', 'Sign', 'Every cloud has one. Bring a pickaxe.'),
    saying('epitaph-1', 'Epitaph', 'APRICITY: the warmth of the sun in winter. Much missed, around February.'),
    saying('epitaph-2', 'Epitaph', 'SNOUTFAIR: having a handsome face. Survived by nobody.'),
    saying('epitaph-3', 'Epitaph', 'EREYESTERDAY: the day before yesterday. It seems like only then.'),
  ],
  loot: [
    hoard('aether-hoard', 'the chests of the Aether', some('aether-gem')),
    hoard('plank', 'the chest at the end of the Plank', some('aether-gem', 2)),
    hoard('word-yard', 'the chest in the Graveyard of Words', some('extra-life')),
    hoard('lost-property', 'the chest of the Lost Property', some('diamond', 2), some('gold', 3)),
  ],
});
