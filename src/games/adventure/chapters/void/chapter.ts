import type { Chapter } from '../../engine/content/chapter.ts';
import { some } from '../../engine/items/loot.ts';
import { hauntsOfOutland } from '../../engine/maps/outland.ts';
import type { Place } from '../../engine/maps/place.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { hasWon, replayEnding } from '../../engine/story/story.ts';
import { saying } from '../../engine/village/script.ts';
import { ware } from '../../engine/village/shop.ts';
import { villager } from '../../engine/village/villager.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, FINALE } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { SUPPLIES, hoard, openChest, riddle, vein, worked } from '../outlands/parts.ts';
import { gateOf, hauntOfSanctum, tendGate } from '../outlands/sanctum.ts';
import { VOID_CREATURES, VOID_MOVES } from './creatures.ts';
import { generateVoid } from './land.ts';
import { LOCKS, keyhole, stepsThrough } from './locks.ts';
import { KEYS, signpost } from './signpost.ts';
import { LAST_PAGE, VOID_PLAN } from './sites.ts';
import { erode } from './vanishing.ts';

const theVoid: Place = {
  ...signpost,
  text: 'The blank page under the world, littered with all that it has taken. Its ground vanishes where you tread.',
  sky: 'day',
  refills: true,
  quest: 'the-last-word',
  kit: kitFor(DANGER.void, 'pickaxe', ...KEYS),
  bestMaterial: 'diamond',
  topLevel: 20,
  generate: generateVoid,
  haunts: () => [...hauntsOfOutland(VOID_PLAN), ...[...LOCKS, LAST_PAGE].map((vault) => hauntOfSanctum(vault, 'Void'))],
  danger: () => DANGER.void,
  advance(stage) {
    erode(stage);
    tendGate(stage, LAST_PAGE);
  },
};

const theLastWord: Quest = {
  id: 'the-last-word',
  name: 'The last word',
  text: 'Every letter that the Void has taken is kept on the Last Page, and has been taught to fight for it.',
  place: 'void',
  story: true,
  finishes: true,
  reward: reward(200, 300, '10 void-gem'),
  steps: [
    ...LOCKS.flatMap(stepsThrough),
    { text: 'Win back the *whole Alphabet*', goal: ever(`beat:${FINALE}`), target: { boss: FINALE } },
  ],
};

const proofreader = villager(
  {
    id: 'proofreader',
    name: 'Proofreader',
    text: 'Followed a missing comma into the Void, and keeps the last shop there is.',
    says: [
      'Blue ground is only pencil: it fades under you, but it is always drawn again. Purple is ink, and stays. I would stand on the ink.',
    ],
    offers: ({ stage, hero }) =>
      hasWon(stage.content, hero)
        ? [{ id: 'ending', label: 'Read me the ending again', act: () => replayEnding(hero), then: null }]
        : [],
    buys: true,
    wares: [...SUPPLIES, ware('1 void-gem', '900 coin')],
    errands: [
      {
        id: 'stet',
        name: 'Stet',
        ask: [
          'My red pen rolled into the middle of the Spiral. The way is pencilled all along, so do not stop to admire it.',
        ],
        thanks: 'Stet: let it stand. I mean to write that on everything.',
        task: { steps: [openChest('the-spiral', 'Reach the middle of the *Spiral*')] },
        reward: reward(100, 150, '3 void-gem'),
      },
      {
        id: 'a-correction',
        name: 'A correction',
        after: 'stet',
        ask: ['One stone out there is still asking for a proofreader. I do not make house calls across nothing.'],
        thanks: 'One letter, and it makes a world of difference.',
        task: {
          steps: [
            {
              text: 'Correct the *Errata*',
              goal: ever('choose:errata:L'),
              target: { prop: 'oracle', holds: 'errata' },
            },
          ],
        },
        reward: reward(100, 150, '2 void-gem'),
      },
    ],
  },
  'void',
);

const halfAMan = villager(
  {
    id: 'half-a-man',
    name: 'Half a man',
    text: 'Lived in a lane of Thistlewick that nobody remembers, and was partly rubbed out with it.',
    says: [
      'Thistlewick had another lane, you know, behind the bakery. Nobody misses it. That is how the Void works: it takes the missing as well.',
    ],
    errands: [
      {
        id: 'the-other-half',
        name: 'The other half',
        ask: [
          'My lane is adrift out there, and so is the shore where I was married. Bring me what is left in each, and I may remember my name.',
        ],
        thanks: 'Tobias! I am Tobias Quill. Oh, that is much better.',
        task: {
          steps: [
            openChest('lost-lane', 'Search the *Lost Lane*'),
            openChest('stolen-shore', 'Search the *Stolen Shore*'),
          ],
        },
        reward: reward(100, 150, '3 void-gem', '1 extra-life'),
      },
    ],
  },
  'void',
);

export const chapter: Chapter = {
  places: [theVoid],
  quests: [theLastWord],
  breeds: VOID_CREATURES,
  moves: VOID_MOVES,
  folk: [proofreader, halfAMan],
  props: [gateOf(LAST_PAGE), ...LOCKS.map(keyhole)],
  bosses: LOCKS.map(({ puzzle }) => puzzle),
  harvests: [...worked(['torn-tree'], ['torn-rock']), vein('void-vein', some('void-shard', 5, 8))],
  scripts: [
    riddle(
      'errata',
      'Errata',
      'For WORD read all that there is. Which letter has been dropped?',
      ['S', 'L', 'Y'],
      'L',
      { item: 'void-gem', count: 2 },
    ),
    saying('void-sign', 'Sign', 'Keep moving. Whatever follows you may fall where you have trodden.'),
    saying('lane-sign', 'Sign', 'Quill Lane, Thistlewick. No through road.'),
    saying('spiral-sign', 'Sign', 'No stopping at any time.'),
    saying('draft-sign', 'Sign', 'Once upon a time there was a hero who was a triangle. No. Start again.'),
  ],
  loot: [
    hoard('void-hoard', 'the chests of the Void', some('void-gem')),
    hoard('the-spiral', 'the chest in the Spiral', some('void-gem', 2)),
    hoard('lost-lane', 'the chest in the Lost Lane', some('max-health', 2), some('apple', 5)),
    hoard('stolen-shore', 'the chest on the Stolen Shore', some('max-mana', 2), some('void-shard', 10)),
  ],
};
