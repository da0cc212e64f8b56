import { kitFor } from '../../../src/games/adventure/chapters/base/expected.ts';
import { layArena } from '../../../src/games/adventure/engine/bosses/arena.ts';
import { approach, attackWith, wander } from '../../../src/games/adventure/engine/creatures/behaviours.ts';
import { thrust, timed } from '../../../src/games/adventure/engine/creatures/moves.ts';
import { some } from '../../../src/games/adventure/engine/items/loot.ts';
import { Draft } from '../../../src/games/adventure/engine/maps/draft.ts';
import { hauntOf } from '../../../src/games/adventure/engine/maps/haunt.ts';
import { ARRIVAL } from '../../../src/games/adventure/engine/maps/place.ts';
import { press, stamp } from '../../../src/games/adventure/engine/maps/stamp.ts';
import { ever } from '../../../src/games/adventure/engine/quests/quest.ts';
import { blot } from './blot.ts';

const nibble = thrust(timed('nibble', 0.6, 0.5, 1), 1);

const silverfish = {
  id: 'silverfish',
  name: 'Silverfish',
  text: 'Eats paper, and then you.',
  side: 'wild',
  health: 4,
  damage: 1,
  pace: 10,
  gait: 'walks',
  behaviours: [attackWith(nibble), approach, wander(2)],
  drops: [some('coin')],
  experience: 1,
};

const MAP = stamp(
  `
  #################
  #.......#.......#
  #.......#.......#
  #@....s.........#
  #.......#.......#
  #.......#.......#
  #################`,
  {
    '.': {},
    '#': { scenery: 'inkwell' },
    '@': { prop: { kind: 'halo' }, landmark: ARRIVAL },
    s: { creature: 'silverfish' },
  },
  'parchment',
);

const margin = {
  id: 'margin',
  name: 'The Margin',
  text: 'The edge of the page, where ink gets spilt.',
  comesFrom: 'Starting there',
  sky: 'day',
  refills: false,
  quest: 'fair-copy',
  kit: kitFor(0),
  bestMaterial: 'wood',
  topLevel: 2,
  haunts: () => [hauntOf('The Margin', MAP), { where: 'The Margin', marks: [{ boss: 'blot' }] }],
  generate(seed, content) {
    const draft = new Draft(content, 'margin', MAP.width, MAP.height);
    press(draft, MAP, { x: 0, y: 0 });
    layArena(draft, 'blot', blot.arena(), { x: 9, y: 1 }, { floor: 'parchment', wall: 'inkwell' });
    return draft.zone;
  },
};

const fairCopy = {
  id: 'fair-copy',
  name: 'A fair copy',
  text: 'Clean up the Margin.',
  place: 'margin',
  finishes: true,
  reward: [],
  steps: [
    { text: 'Defeat the *silverfish*', goal: ever('slay:silverfish'), target: { breeds: ['silverfish'] } },
    { text: 'Wipe out the *Blot*', goal: ever('beat:blot'), target: { boss: 'blot' } },
  ],
};

export const chapter = { places: [margin], quests: [fairCopy], breeds: [silverfish], moves: [nibble], bosses: [blot] };
