import { DIRECTIONS, OPPOSITE, ahead, stepsBetween } from '../../../../core/grid.ts';
import { canEnter } from '../../engine/creatures/actions.ts';
import {
  approach,
  attackWith,
  fleeWithin,
  goHomeToSleep,
  lineUp,
  wander,
  warn,
} from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed } from '../../engine/creatures/breed.ts';
import { pulse, shoot, sweep, timed } from '../../engine/creatures/moves.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { native, smite } from '../outlands/parts.ts';

const huff = shoot(timed('huff', 0.6, 0.8, 2), 'gust', 6);
const haunt = sweep(timed('haunt', 0.8, 1, 1.6));
const topple = pulse(timed('topple', 1, 1.4, 1.6), 2);
const bolt = smite(timed('bolt', 0.9, 1.4, 2.6), ({ self, foe }) =>
  foe && stepsBetween(self, foe) <= 5 ? [{ x: foe.x, y: foe.y }, ...DIRECTIONS.map((way) => ahead(foe, way))] : [],
);

export const AETHER_MOVES = [huff, haunt, topple, bolt];

const stealUp: Behaviour = (turn) => {
  const { stage, self, foe } = turn;
  if (!foe || stage.tick < self.restsUntil || stepsBetween(self, foe) > 5) return false;
  const behind = ahead(foe, OPPOSITE[foe.facing]);
  if (!canEnter(stage, self, behind)) return false;
  stage.cue('blink', { x: self.x, y: self.y });
  stage.place(self, behind);
  warn(turn, haunt, foe.facing, haunt.tiles(turn, foe.facing));
  return true;
};

const aetherial = native(chance(0.03, some('aether-gem')), some('aether-gem'));

export const AETHER_CREATURES: readonly Breed[] = [
  {
    ...aetherial,
    id: 'zephyr',
    name: 'Zephyr',
    text: 'Lines up with you, and blows you toward the edge. Face it, and its breath does nothing.',
    health: 5,
    damage: 1.5,
    pace: 11,
    behaviours: [attackWith(huff), fleeWithin(2), lineUp(5), wander(4)],
    experience: 3,
  },
  {
    ...aetherial,
    id: 'wraith',
    name: 'Wraith',
    text: 'The ghost of a word that nobody says now. It appears behind your back, so step on, and turn round.',
    health: 6,
    damage: 2.5,
    pace: 14,
    sleeps: true,
    behaviours: [stealUp, attackWith(haunt), approach, goHomeToSleep],
    experience: 4,
  },
  {
    ...aetherial,
    id: 'obelisk',
    name: 'Obelisk',
    text: 'Slow, and so hard that blows do half. It stamps all round itself. Let it follow you to an edge, and wait for the wind.',
    health: 10,
    damage: 3,
    pace: 18,
    hooks: { guarding: (_self, { blow }) => void (blow.attack /= 2) },
    behaviours: [attackWith(topple), approach, wander(3)],
    experience: 7,
  },
  {
    ...aetherial,
    id: 'thunderhead',
    name: 'Thunderhead',
    text: 'Drifts over the open sky, and drops a cross of lightning where you stand. Keep moving, and strike while it rumbles.',
    health: 6,
    damage: 2.5,
    pace: 16,
    gait: 'flies',
    behaviours: [attackWith(bolt), approach, wander(3)],
    experience: 5,
  },
];
