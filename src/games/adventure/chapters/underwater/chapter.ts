import type { Chapter } from '../../engine/content/chapter.ts';
import { held } from '../../engine/items/ledger.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { generateOpenWorld, hauntsOfWorld, type OpenWorld } from '../../engine/maps/open-world.ts';
import type { Place } from '../../engine/maps/place.ts';
import { pack } from '../../engine/maps/wildlife.ts';
import { ever, type Quest } from '../../engine/quests/quest.ts';
import { kitFor } from '../base/expected.ts';
import { inBag, tool } from '../base/items/kinds.ts';
import { DANGER, dangerOf } from '../base/journey.ts';
import { chartOf } from '../ocean/chart.ts';
import { PLUCK, treasure } from '../ocean/goods.ts';
import { AIR_CONDITIONS, DIVING_PROPS, breathe, gasp } from './air.ts';
import { SIZE, seabedCountry } from './country.ts';
import { DEEP_CREATURES, DEEP_MOVES } from './creatures.ts';
import { DEEP_PROPS, DEEP_SCRIPTS } from './fixtures.ts';
import { ANCHORS, BELFRIES, DEEP_DISCOVERIES, LIBRARY } from './sites.ts';

function planOf(seed: string): OpenWorld {
  const [arrival, ...anchors] = ANCHORS;
  return {
    id: 'underwater',
    size: SIZE,
    country: seabedCountry(chartOf(seed)),
    regions: { gardens: 'Coral Gardens', forest: 'Kelp Forest', trench: 'The Trench' },
    town: { ...LIBRARY, prepare: (land, centre) => land.clear(centre, 10) },
    shuffledLots: '',
    arrival: arrival!,
    lakes: [],
    rivers: 0,
    islands: [],
    sites: [...anchors, ...BELFRIES, ...DEEP_DISCOVERIES],
    fillers: [],
    firstFoes: [],
    wilds: [
      {
        region: 'gardens',
        spacing: 9,
        chance: 0.6,
        finds: [pack('pufferfish', 1, 1, 3), pack('clam', 1, 1, 3), pack('jellyfish', 1, 2, 2), pack('crab', 1, 1)],
      },
      {
        region: 'forest',
        spacing: 9,
        chance: 0.55,
        finds: [pack('jellyfish', 2, 3, 4), pack('pufferfish', 1, 1, 2), pack('anglerfish', 1, 1)],
      },
      {
        region: 'trench',
        spacing: 9,
        chance: 0.6,
        finds: [pack('anglerfish', 1, 1, 3), pack('jellyfish', 2, 3, 2), { drop: 'pearl', count: [1, 1], weight: 1 }],
      },
      {
        spacing: 14,
        chance: 0.6,
        finds: [
          { prop: 'pot', holds: 'pot', count: [1, 2], weight: 3 },
          { prop: 'chest', holds: 'sea-chest', count: [1, 1], weight: 1 },
        ],
      },
    ],
  };
}

const underwater: Place = {
  id: 'underwater',
  name: 'Underwater',
  text: 'Coral, kelp and a trench, under the diving rafts of the Ocean. Every way is measured in breaths.',
  from: 'ocean',
  sky: 'turning',
  weather: { kind: 'bubbles', share: 1 },
  refills: true,
  quest: 'first-breath',
  kit: kitFor(DANGER.firstRealm, 'boat'),
  bestMaterial: 'gold',
  topLevel: 15,
  danger: (saga) => dangerOf('ocean', saga),
  barred: (hero) => (held(hero, 'boat') > 0 ? undefined : 'You need a boat to come up to.'),
  generate: (seed, content) => generateOpenWorld(planOf(seed), seed, content),
  haunts: () => hauntsOfWorld(planOf(''), 'Underwater world'),
  advance: breathe,
  emergency: gasp,
};

const firstBreath: Quest = {
  id: 'first-breath',
  name: 'First breath',
  text: 'Under the sea, the way to anywhere goes from one air vent to the next.',
  place: 'underwater',
  finishes: true,
  reward: [{ item: 'xp', count: 15 }],
  steps: [{ text: 'Fill your lungs at an *air vent*', goal: ever('breathe'), target: { scenery: 'air-vent' } }],
};

export const chapter: Chapter = {
  items: [
    {
      ...inBag,
      id: 'pearl',
      name: 'Pearl',
      text: 'The Jeweller of Stiltmouth gives gems for pearls.',
      tier: 'rare',
      value: 50,
    },
    tool('drowned-o', 'Brass O', "It belongs on the Ferryman's boat.", { tier: 'rare' }),
    tool('sea-glass', 'Sea glass', 'Everice, tempered. The Water Chief makes a shield of it.', { tier: 'epic' }),
    tool('diving-helmet', 'Diving helmet', 'A breath lasts twice as long.', { tier: 'rare' }),
  ],
  harvests: [
    { ...PLUCK, id: 'kelp', gives: [chance(0.5, some('algae'))], leaves: 'bare-kelp' },
    {
      ...PLUCK,
      id: 'urchin',
      verb: 'Brave',
      gives: [some('spike', 2, 3)],
      leaves: 'none',
      regrows: undefined,
      stings: 2,
    },
    {
      id: 'coral',
      verb: 'Mine',
      cue: 'mine',
      tool: 'pickaxe',
      ticks: 16,
      gives: [chance(0.5, some('gem'))],
      leaves: 'none',
    },
  ],
  loot: [
    treasure('library', 'the chest of the Drowned Library', some('void-shard', 5), some('max-mana')),
    treasure('conch', 'the chest of the Long Breath', some('rainbow-gem'), some('diamond')),
    treasure('lures', 'the chest in the Field of Pearls', some('diamond', 2), some('pearl', 2)),
    treasure('bloom', 'the chest in the Bloom', some('water-essence', 3), some('rainbow-shard', 2)),
  ],
  breeds: DEEP_CREATURES,
  moves: DEEP_MOVES,
  conditions: AIR_CONDITIONS,
  props: [...DIVING_PROPS, ...DEEP_PROPS],
  scripts: DEEP_SCRIPTS,
  quests: [firstBreath],
  places: [underwater],
};
