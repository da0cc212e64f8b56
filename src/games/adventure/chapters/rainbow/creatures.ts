import { samePoint, stepsBetween } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { ringOf } from '../../engine/combat/effects.ts';
import { approach, attackWith, lineUp, wander } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Breed, Move } from '../../engine/creatures/breed.ts';
import { strikeAll, thrust, timed } from '../../engine/creatures/moves.ts';
import { chance, some } from '../../engine/items/loot.ts';
import { alter } from '../../engine/terrain/change.ts';
import { native, smite } from '../outlands/parts.ts';
import { colourAt, warded } from './colours.ts';

const PAINT_TICKS = seconds(8);
const MOULT_TICKS = seconds(3);

const tongue = thrust(timed('tongue', 0.65, 0.9, 1.2), 3);
const twinkle = smite(timed('twinkle', 0.8, 0.9, 1.2), ({ stage, self }) =>
  ringOf(stage, self, 1, 4).filter(
    ({ x, y }) => Math.abs(x - self.x) === Math.abs(y - self.y) || stepsBetween({ x, y }, self) === 1,
  ),
);
const daub: Move = {
  ...timed('daub', 0.9, 1, 2.2),
  tiles: ({ stage, self, foe }) =>
    foe && stepsBetween(self, foe) <= 3 ? ringOf(stage, foe, 0, 1).filter((at) => !samePoint(at, self)) : [],
  release(turn, tiles) {
    const { stage, self, breed } = turn;
    for (const at of tiles)
      if (self.guise && colourAt(stage, at)) alter(stage, at, 'ground', `${self.guise}-band`, PAINT_TICKS);
    strikeAll(turn, tiles, breed.damage);
  },
};
const splat: Move = {
  ...timed('splat', 0.8, 1.1, 1.4, 'slowed'),
  tiles: ({ self, foe }) => (foe && stepsBetween(self, foe) <= 4 ? [{ x: foe.x, y: foe.y }] : []),
  release(turn, [at]) {
    const { stage, self, breed } = turn;
    if (at && stage.isFree(at, 'walks') && !stage.isHaven(at) && !stage.propAt(at)) stage.place(self, at);
    else strikeAll(turn, at ? [at] : [], breed.damage, 'slowed');
  },
};

export const RAINBOW_MOVES = [tongue, twinkle, daub, splat];

/** It keeps the colour of the band that it was born on. */
const takeColour: Behaviour = ({ stage, self }) => {
  self.guise ??= colourAt(stage, self.home);
  return false;
};

/** It changes to the colour that it stands on, when it has not attacked for a while. */
const blendIn: Behaviour = ({ stage, self }) => {
  if (stage.tick > self.restsUntil + MOULT_TICKS || stage.tick % MOULT_TICKS < seconds(0.5))
    self.guise = colourAt(stage, self);
  return false;
};

const prismatic = { ...native(chance(0.5, some('rainbow-shard')), some('rainbow-gem')), hooks: warded };

export const RAINBOW_CREATURES: readonly Breed[] = [
  {
    ...prismatic,
    id: 'chameleon',
    name: 'Chameleon',
    text: 'Soon takes the colour that it stands on, and lashes three tiles with its tongue. Fight it across a border.',
    health: 7,
    damage: 2,
    pace: 11,
    behaviours: [blendIn, attackWith(tongue), lineUp(1), wander(4)],
    experience: 4,
  },
  {
    ...prismatic,
    id: 'dauber',
    name: 'Dauber',
    text: 'Paints the ground around you its own colour, which blunts your blows. Step off the wet paint before you strike.',
    health: 6,
    damage: 1.5,
    pace: 12,
    behaviours: [takeColour, attackWith(daub), approach, wander(4)],
    experience: 4,
  },
  {
    ...prismatic,
    id: 'glint',
    name: 'Glint',
    text: 'Flashes along its four diagonals, and at whatever touches it. Two steps off in a straight line is safe.',
    health: 4,
    damage: 2.5,
    pace: 9,
    behaviours: [takeColour, attackWith(twinkle), approach, wander(5)],
    experience: 3,
  },
  {
    ...prismatic,
    id: 'paint-blob',
    name: 'Paint blob',
    text: 'Leaps at the tile that you stand on, and slows you. Step off, and it lands beside you, out of breath.',
    health: 8,
    damage: 2,
    pace: 15,
    causes: ['slowed'],
    behaviours: [takeColour, attackWith(splat), approach, wander(3)],
    experience: 4,
  },
];
