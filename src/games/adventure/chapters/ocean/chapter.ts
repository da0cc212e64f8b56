import { merged, type Chapter } from '../../engine/content/chapter.ts';
import { generateOpenWorld, hauntsOfWorld, type OpenWorld } from '../../engine/maps/open-world.ts';
import type { Place } from '../../engine/maps/place.ts';
import { escorted, pack, type Find } from '../../engine/maps/wildlife.ts';
import { ever, holding, orElse, type Goal, type Quest } from '../../engine/quests/quest.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { admittedTo, byLeaveOf, getTheKey, meetTheChief } from '../tribes/standing.ts';
import { WATER } from '../tribes/tribes.ts';
import { CAMP } from './camp.ts';
import { chartOf } from './chart.ts';
import { oceanCountry } from './country.ts';
import { OCEAN_CREATURES, OCEAN_MOVES } from './creatures.ts';
import { swirl } from './currents.ts';
import { DISCOVERIES } from './discoveries.ts';
import { OCEAN_PROPS, OCEAN_SCRIPTS } from './fixtures.ts';
import { OCEAN_HARVESTS, OCEAN_ITEMS, OCEAN_LOOT } from './goods.ts';
import { racing, umpire } from './regatta.ts';
import { WATER_TOWN } from './rimehaven.ts';
import { signpost } from './signpost.ts';
import { GLACIER_MOUTH, LANDING, RAFTS, SMALL_FINDS, STRAND } from './sites.ts';
import { STILTMOUTH_FOLK } from './stiltmouth.ts';
import { GULL_CAMP, RIMEHAVEN, STILTMOUTH } from './towns.ts';

const on = (ground: string, find: Find): Find => ({ ...find, on: [ground] });

function planOf(seed: string): OpenWorld {
  return {
    id: 'ocean',
    country: oceanCountry(chartOf(seed)),
    regions: { isles: 'Shingle Isles', sea: 'The Gyre', icecap: 'The Icecap' },
    town: GULL_CAMP,
    shuffledLots: '12',
    arrival: LANDING,
    lakes: [],
    rivers: 0,
    islands: [],
    sites: [STRAND, STILTMOUTH, RIMEHAVEN, GLACIER_MOUTH, ...RAFTS, ...DISCOVERIES],
    fillers: SMALL_FINDS,
    firstFoes: [],
    wilds: [
      {
        region: 'isles',
        spacing: 10,
        chance: 0.6,
        finds: [escorted(pack('crab', 1, 2, 3), 'orb'), pack('penguin', 2, 3, 2, 40), pack('orb', 1, 1)],
      },
      {
        region: 'sea',
        spacing: 9,
        chance: 0.7,
        finds: [escorted(pack('penguin', 2, 4, 3), 'snowman'), pack('frost-wisp', 1, 1), pack('snowman', 1, 1)],
      },
      {
        region: 'icecap',
        spacing: 10,
        chance: 0.65,
        finds: [
          escorted(pack('snowman', 1, 2, 4), 'penguin'),
          escorted(pack('frost-wisp', 1, 2, 4), 'penguin'),
          pack('penguin', 3, 4, 3),
          pack('cube', 1, 1),
          pack('wave-tower', 1, 1),
        ],
      },
      {
        spacing: 13,
        chance: 0.55,
        finds: [pack('narwhal', 1, 1, 3, 25), pack('shark', 1, 1, 1, 40), pack('tentacle', 1, 2, 2, 45)].map((find) =>
          on('deep-water', find),
        ),
      },
      {
        region: 'sea',
        spacing: 24,
        chance: 0.4,
        finds: [on('deep-water', { prop: 'whirlpool', count: [1, 1], weight: 1 })],
      },
      {
        spacing: 12,
        chance: 0.5,
        finds: [{ prop: 'pot', holds: 'pot', count: [1, 2], weight: 1, on: ['tundra', 'shingle'] }],
      },
    ],
  };
}

const ocean: Place = {
  ...signpost,
  text: 'Isles, floes and a glacier, round a sea that turns like a wheel. Nothing here is far, for one who rides the currents.',
  sky: 'turning',
  weather: { kind: 'snow', share: 0.55 },
  refills: true,
  quest: 'the-sunken-o',
  kit: kitFor(DANGER.firstRealm),
  bestMaterial: 'gold',
  topLevel: 15,
  danger: (saga) => dangerOf('ocean', saga),
  generate: (seed, content) => generateOpenWorld(planOf(seed), seed, content),
  haunts: () => hauntsOfWorld(planOf(''), 'Ocean'),
  advance(stage) {
    swirl(stage);
    umpire(stage);
  },
};

/** A step on the way into Rimehaven. It is passed by whoever is in already, or will force the way. */
const toGetIn = (goal: Goal): Goal => byLeaveOf(WATER, orElse(goal, admittedTo(WATER)));
const hasTheO = ever('choose:drowned-o:take');

const story: Quest = {
  id: 'the-sunken-o',
  name: 'The sunken O',
  text: 'The Ocean is losing its round letters. The Water tribe keeps a key to the Void, behind a ferry that will not move.',
  place: 'ocean',
  story: true,
  finishes: true,
  reward: reward(50, 60, '4 water-essence'),
  steps: [
    { text: 'Get a *boat* at Gull Camp', goal: holding('boat'), target: { breeds: ['boatwright'] } },
    {
      text: 'Sail to the *Pearl diver* in Stiltmouth',
      goal: toGetIn(orElse(ever('talk:pearl-diver'), hasTheO)),
      target: { breeds: ['pearl-diver'] },
    },
    {
      text: "Dive for the Ferryman's *O*",
      goal: toGetIn(hasTheO),
      place: 'underwater',
      target: { landmark: 'sunken-o' },
    },
    { text: 'Bring the O to the *Ferryman*', goal: toGetIn(admittedTo(WATER)), target: { breeds: ['ferryman'] } },
    meetTheChief(WATER),
    { text: 'Calm the letters in the *Glacier*', goal: ever('finish:glacier'), place: 'glacier' },
    getTheKey(WATER),
  ],
};

export const chapter: Chapter = merged(CAMP, WATER_TOWN, {
  items: OCEAN_ITEMS,
  harvests: OCEAN_HARVESTS,
  loot: OCEAN_LOOT,
  breeds: OCEAN_CREATURES,
  moves: OCEAN_MOVES,
  conditions: [racing],
  props: OCEAN_PROPS,
  scripts: OCEAN_SCRIPTS,
  folk: STILTMOUTH_FOLK,
  quests: [story],
  places: [ocean],
});
