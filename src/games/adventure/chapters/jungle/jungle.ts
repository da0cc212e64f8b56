import { seconds } from '../../../../core/time.ts';
import { generateOpenWorld, hauntsOfWorld, type OpenWorld } from '../../engine/maps/open-world.ts';
import type { Place } from '../../engine/maps/place.ts';
import { escorted, pack, type Find } from '../../engine/maps/wildlife.ts';
import { ever, orElse, type Quest } from '../../engine/quests/quest.ts';
import { kitFor } from '../base/expected.ts';
import { DANGER, dangerOf } from '../base/journey.ts';
import { admittedTo, byLeaveOf, getTheKey, meetTheChief } from '../tribes/standing.ts';
import { EARTH } from '../tribes/tribes.ts';
import { jungleCountry } from './country.ts';
import { DISCOVERIES, SMALL_FINDS } from './discoveries.ts';
import { watchPerches } from './parrots.ts';
import { CAMP, CAVE_DOOR, DEN_LOTS, GATEWAY, LANDING, SHRINE, UNDERBOUGH } from './settlements.ts';
import { signpost } from './signpost.ts';
import { brushAll } from './undergrowth.ts';
import { turnOrchids } from './wonders.ts';

const crocodile: Find = { ...pack('crocodile', 1, 1), on: ['water', 'river-south'] };

const PLAN: OpenWorld = {
  id: 'jungle',
  country: jungleCountry,
  regions: { forest: 'Bamboo Forest', rivers: 'Three Rivers', wilds: 'Deep Jungle' },
  town: UNDERBOUGH,
  shuffledLots: DEN_LOTS,
  arrival: GATEWAY,
  lakes: [],
  rivers: 0,
  islands: [],
  sites: [CAMP, LANDING, CAVE_DOOR, ...DISCOVERIES, SHRINE, SHRINE, SHRINE],
  fillers: SMALL_FINDS,
  firstFoes: [pack('howler', 1, 1), pack('dart-frog', 2, 2), pack('boar', 1, 1), pack('jaguar', 1, 1)],
  wilds: [
    {
      region: 'forest',
      spacing: 10,
      chance: 0.6,
      finds: [
        escorted(pack('howler', 1, 2, 5), 'boar'),
        escorted(pack('boar', 1, 1, 4), 'dart-frog'),
        pack('dart-frog', 1, 2, 3),
        pack('jaguar', 1, 1, 1),
      ],
    },
    {
      region: 'rivers',
      spacing: 10,
      chance: 0.55,
      finds: [pack('dart-frog', 2, 3, 6), pack('fly', 1, 2, 2), pack('snapvine', 1, 1, 2), pack('jaguar', 1, 1, 2)],
    },
    { region: 'rivers', spacing: 9, chance: 0.5, finds: [crocodile] },
    {
      region: 'wilds',
      spacing: 9,
      chance: 0.7,
      finds: [
        escorted(pack('jaguar', 1, 1, 6), 'dart-frog'),
        escorted(pack('snapvine', 1, 2, 4), 'howler'),
        pack('howler', 1, 2, 4),
        pack('boar', 1, 1, 3),
        pack('fake-ore', 1, 1, 0.5),
      ],
    },
    { spacing: 14, chance: 0.6, finds: [{ prop: 'pot', holds: 'pot', count: [1, 2], weight: 1 }] },
  ],
};

export const jungle: Place = {
  ...signpost,
  text: 'A rainy valley of bamboo, rivers and deep jungle, where tall grass hides hunter and hunted. The Earth tribe lives in its caves.',
  sky: 'turning',
  weather: { kind: 'rain', share: 0.55 },
  refills: true,
  quest: 'root-and-branch',
  kit: kitFor(DANGER.firstRealm),
  bestMaterial: 'gold',
  topLevel: 15,
  danger: (saga) => dangerOf('jungle', saga),
  advance(stage) {
    brushAll(stage);
    watchPerches(stage);
    if (stage.tick % seconds(1) === 0) turnOrchids(stage);
  },
  generate: (seed, content) => generateOpenWorld(PLAN, seed, content),
  haunts: () => hauntsOfWorld(PLAN, 'Jungle'),
};

const isInside = byLeaveOf(EARTH, admittedTo(EARTH));
const knowsPassword = orElse(ever('talk:gate-parrot'), isInside);

export const rootAndBranch: Quest = {
  id: 'root-and-branch',
  name: 'Root and branch',
  text: 'The Earth tribe keeps one of the keys to the Void, and the Cave has swallowed its letters.',
  place: 'jungle',
  story: true,
  finishes: true,
  reward: [{ item: 'xp', count: 80 }],
  steps: [
    {
      text: 'Ask the way at the *camp*',
      goal: orElse(ever('talk:jungle-trader'), ever('talk:gate-parrot')),
      target: { breeds: ['jungle-trader'] },
    },
    { text: 'Creep up on the *parrot* through tall grass', goal: knowsPassword, target: { landmark: 'gate-parrot' } },
    { text: 'Give the *Cave guard* the password', goal: isInside, target: { prop: 'earth-gate' } },
    meetTheChief(EARTH),
    { text: 'Win the letters back from the *Cave*', goal: ever('finish:cave'), place: 'cave' },
    getTheKey(EARTH),
  ],
};
