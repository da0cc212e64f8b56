import { seconds } from '../../../../core/time.ts';
import { merged } from '../../engine/content/chapter.ts';
import { generateOpenWorld, hauntsOfWorld, type OpenWorld } from '../../engine/maps/open-world.ts';
import type { Place } from '../../engine/maps/place.ts';
import { escorted, pack } from '../../engine/maps/wildlife.ts';
import { ever, holding, keeping, orElse, type Quest } from '../../engine/quests/quest.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf } from '../base/journey.ts';
import { reward } from '../base/rewards.ts';
import { admittedTo, byLeaveOf, getTheKey, meetTheChief } from '../tribes/standing.ts';
import { FIRE } from '../tribes/tribes.ts';
import { BURDENS, JAR, leadCamel } from './burdens.ts';
import { desertCountry } from './country.ts';
import { DESERT_LIFE } from './creatures.ts';
import { DISCOVERIES } from './discoveries.ts';
import { DESERT_FOLK } from './folk.ts';
import { DESERT_LORE } from './lore.ts';
import { mire, noisy, sinking, stepOnSand } from './sands.ts';
import { signpost } from './signpost.ts';
import { CRATER, LAST_COMMA, RED_ARCH, SINGING_WELL, SMALL_FINDS, WAYSIDE_FIRE } from './sites.ts';
import { COURT_PROPS, dawn } from './sunbeams.ts';
import { EMBERWELL, HUT_LOTS } from './town.ts';

const PLAN: OpenWorld = {
  id: 'desert',
  country: desertCountry,
  regions: { dunes: 'Listening Sands', oasis: 'Long Oasis', volcano: 'Mount Ember' },
  town: EMBERWELL,
  shuffledLots: HUT_LOTS,
  arrival: RED_ARCH,
  lakes: [],
  rivers: 0,
  islands: [],
  sites: [LAST_COMMA, SINGING_WELL, CRATER, ...DISCOVERIES, WAYSIDE_FIRE, WAYSIDE_FIRE],
  fillers: SMALL_FINDS,
  firstFoes: [pack('scorpion', 1, 1), pack('vulture', 2, 2), pack('mirage', 1, 1)],
  wilds: [
    {
      region: 'dunes',
      spacing: 11,
      chance: 0.55,
      finds: [
        escorted(pack('scorpion', 1, 2, 10), 'vulture'),
        pack('vulture', 1, 3, 6),
        pack('mirage', 1, 1, 4),
        escorted(pack('snake', 1, 2, 3), 'vulture'),
        pack('blade', 1, 1, 2),
        pack('fake-cactus', 1, 1, 2),
      ],
    },
    {
      region: 'oasis',
      spacing: 11,
      chance: 0.45,
      finds: [
        escorted(pack('mirage', 1, 1, 4), 'scorpion'),
        pack('scorpion', 1, 1, 3),
        pack('fake-palm', 1, 1, 2),
        pack('blob', 1, 1, 0.4),
      ],
    },
    {
      region: 'volcano',
      spacing: 9,
      chance: 0.6,
      finds: [pack('salamander', 1, 2, 6), escorted(pack('fumarole', 1, 1, 5), 'salamander'), pack('fly', 1, 2, 2)],
    },
    { spacing: 14, chance: 0.5, finds: [{ prop: 'pot', holds: 'pot', count: [1, 2], weight: 1 }] },
  ],
};

function advance(stage: Stage): void {
  for (const creature of stage.awake) mire(stage, creature);
  for (const hero of stage.heroes) {
    mire(stage, hero);
    if (stage.tick % seconds(0.5) === 0) dawn(stage, hero);
    if (stage.tick % seconds(2) === 0) leadCamel(stage, hero);
  }
}

const desert: Place = {
  ...signpost,
  text: 'Dunes that listen, quicksand and mist, with a volcano on the far side and the Fire tribe in the oasis between.',
  sky: 'turning',
  weather: { kind: 'mist', share: 0.2 },
  refills: true,
  quest: 'the-kept-fire',
  kit: kitFor(DANGER.firstRealm, 'pickaxe'),
  bestMaterial: 'gold',
  topLevel: 14,
  danger: (saga) => dangerOf('desert', saga),
  generate: (seed, content) => generateOpenWorld(PLAN, seed, content),
  haunts: () => hauntsOfWorld(PLAN, 'Desert'),
  advance,
  stepped: stepOnSand,
};

const isWelcome = byLeaveOf(FIRE, admittedTo(FIRE));
const hasWater = orElse(keeping(JAR), isWelcome);

const story: Quest = {
  id: 'the-kept-fire',
  name: 'The kept fire',
  text: 'The Fire tribe gave its letters to the Volcano to keep, and its chief has one of the keys to the Void.',
  place: 'desert',
  story: true,
  finishes: true,
  reward: reward(50, 60),
  steps: [
    {
      text: 'Ask the way at the *Last Comma*',
      goal: orElse(ever('talk:desert-trader'), orElse(holding(JAR), admittedTo(FIRE))),
      target: { breeds: ['desert-trader'] },
    },
    { text: 'Cross the dunes to the *Singing Well*', goal: hasWater, target: { prop: 'singing-well' } },
    { text: 'Bring the jar to the gate of *Emberwell*', goal: isWelcome, target: { prop: 'fire-gate' } },
    meetTheChief(FIRE),
    { text: 'Quiet the *Volcano*', goal: ever(`finish:${FIRE.dungeon}`), place: FIRE.dungeon },
    getTheKey(FIRE),
  ],
};

export const chapter = merged(DESERT_LIFE, DESERT_LORE, DESERT_FOLK, BURDENS, {
  places: [desert],
  quests: [story],
  conditions: [noisy, sinking],
  props: COURT_PROPS,
});
