import { samePoint } from '../../../src/core/grid.ts';
import { pick } from '../../../src/core/random.ts';
import { seconds } from '../../../src/core/time.ts';
import { bareArena, tilesIn } from '../../../src/games/adventure/engine/bosses/arena.ts';
import { field, memory } from '../../../src/games/adventure/engine/bosses/memory.ts';
import { looming, threaten } from '../../../src/games/adventure/engine/bosses/threats.ts';

const SPOTS = 12;
const kept = memory({ wiped: field.number, spots: field.tiles });

export const blot = {
  id: 'blot',
  name: 'Blot',
  epithet: 'who runs',
  text: 'Tread out each spot of ink, and keep from under the drips.',
  hint: 'Keep moving.',
  danger: 0,
  isPuzzle: true,
  phases: ['Tread out the *ink*'],
  rewards: [],
  experience: 5,
  memory: [kept],
  arena: () => bareArena(7, 5),
  begin: () => undefined,
  advance(fight) {
    const state = kept(fight);
    if (state.spots.some((spot) => fight.heroes.some((hero) => samePoint(hero, spot)))) {
      state.wiped++;
      state.spots = [];
    }
    if (state.spots.length === 0) state.spots = [pick(fight.random, tilesIn(fight.bout.box))];
    if (looming(fight).length === 0) threaten(fight, fight.heroes, { tag: 'drip', attack: 1, warning: seconds(1.5) });
  },
  left: (fight) => 1 - kept(fight).wiped / SPOTS,
  isWon: (fight) => kept(fight).wiped >= SPOTS,
  show: (fight) => ({ points: { spots: kept(fight).spots } }),
};
