import { stepsBetween } from '../../../../core/grid.ts';
import { pick } from '../../../../core/random.ts';
import { seconds } from '../../../../core/time.ts';
import { afflict } from '../../engine/combat/conditions.ts';
import { strike } from '../../engine/combat/damage.ts';
import { launch } from '../../engine/combat/effects.ts';
import { foesWithin } from '../../engine/creatures/actions.ts';
import { fullHealth } from '../../engine/creatures/life.ts';
import type { Influence } from '../../engine/hero/stats.ts';
import { COIN, type Item } from '../../engine/items/item.ts';
import { shed } from '../../engine/items/ledger.ts';
import type { Actor } from '../../engine/state/actor.ts';
import { alter } from '../../engine/terrain/change.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { armsOf, type Metal } from '../base/items/arms.ts';
import { ELEMENTS, isPink, splashColour, turnPink } from './elements.ts';

export function foesNear(stage: Stage, self: Actor, steps: number): Actor[] {
  return foesWithin(stage, self, steps).filter((other) => stepsBetween(self, other) <= steps);
}

/** Paints the ground pink with each step, and grants a condition on it. A step grants it even on ground that takes no colour. */
function whileOnPink(condition: string): Influence {
  const hooks: Influence['hooks'] = {
    stepped(self, stage) {
      turnPink(stage, self);
      afflict(stage, self, condition);
    },
    stood(self, stage) {
      if (stage.tick % 6 === 0 && isPink(stage, self)) afflict(stage, self, condition);
    },
  };
  return { hooks, causes: [condition] };
}

const BLOCKS = [
  { scenery: 'fire-block', condition: 'burning' },
  { scenery: 'ice-block', condition: 'frozen' },
  { scenery: 'earth-block', condition: 'slowed' },
];

const epic = { tier: 'epic', damage: 8, armor: 4 } as const;
const legendary = { tier: 'legendary', damage: 12, armor: 6 } as const;

export const METALS: readonly Metal[] = [
  {
    id: 'iron',
    tier: 'uncommon',
    damage: 4,
    armor: 2,
    weapon: {
      text: 'Heavy: half as much damage again to a foe that is still unhurt.',
      hooks: {
        aiming(_self, { stage, blow, target }) {
          if (blow.kind === 'spell' || target.role !== 'creature') return;
          if (target.health === fullHealth(stage.content.breeds.get(target.breed), target.elite)) blow.attack *= 1.5;
        },
      },
    },
    shield: { text: 'Its strap holds: you cannot be disarmed.', immune: ['disarmed'] },
  },
  {
    id: 'gold',
    tier: 'rare',
    damage: 6,
    armor: 3,
    weapon: {
      text: 'Each kill drops one more coin.',
      hooks: { killed: (self, { stage, target }) => shed(stage, target, COIN, 'gear:gold-weapon', self.id) },
    },
    shield: { text: 'It shines: you see three tiles farther in the dark.', stats: { sight: 3 } },
  },
  {
    id: 'diamond',
    tier: 'epic',
    damage: 10,
    armor: 5,
    weapon: { text: 'High damage, and one blow in ten is critical.', stats: { critical: 10 } },
    shield: {
      text: 'High armor, and its facets halve the damage of spells.',
      hooks: { guarding: (_self, { blow }) => void (blow.attack /= blow.kind === 'spell' ? 2 : 1) },
    },
  },
  {
    ...epic,
    id: 'fire',
    weapon: { text: 'Sets foes and trees on fire.', causes: ['burning'] },
    shield: { text: 'You cannot burn, and can walk on lava.', immune: ['burning'], stats: { fireproof: 1 } },
  },
  {
    ...epic,
    id: 'water',
    weapon: { text: 'Freezes foes, and freezes water into a bridge.', causes: ['frozen'] },
    shield: { text: 'You cannot be frozen.', immune: ['frozen'] },
  },
  {
    ...epic,
    id: 'earth',
    weapon: { text: 'Heals you by a fifth of the damage, once in 8 seconds.' },
    shield: { text: 'Hearts heal you twice as much.', stats: { vigour: 1 } },
  },
  {
    ...legendary,
    id: 'ruby',
    weapon: {
      text: 'Turns the world pink where you walk and strike, and speeds you on pink ground.',
      ...whileOnPink('rosy'),
    },
    shield: {
      text: 'Turns the world pink, and on pink ground adds 1 to power, magic, armor and haste.',
      ...whileOnPink('radiant'),
    },
  },
  {
    ...legendary,
    id: 'aether',
    weapon: {
      text: 'Foes that you hit or pass turn grey, and take more damage.',
      causes: ['greyed'],
      hooks: {
        stepped(self, stage) {
          for (const foe of foesNear(stage, self, 2)) afflict(stage, foe, 'greyed');
        },
      },
    },
    shield: {
      text: 'Spikes whoever attacks you, from any distance, for 6 damage.',
      hooks: {
        hurt(self, { stage, blow }) {
          if (blow.attacker && blow.kind !== 'condition' && blow.kind !== 'hazard') {
            strike(stage, blow.attacker, { kind: 'hazard', attacker: self, cause: 'aether', attack: 6 });
          }
        },
      },
    },
  },
  {
    ...legendary,
    id: 'void',
    weapon: {
      text: 'Erases trees and rocks, and any foe that it leaves with a third of its health, or a gold one with half. It shakes a boss. Every 5 seconds it rubs out an attack that a foe has marked.',
    },
    shield: {
      text: 'A hit opens a black hole that drags foes in and hurts them.',
      hooks: {
        hurt(self, { stage, blow }) {
          const { x, y } = blow.attacker ?? self;
          if (blow.kind !== 'condition') launch(stage, self, 'black-hole', { x, y, attack: 3, range: 2 });
        },
      },
    },
  },
  {
    ...legendary,
    id: 'rainbow',
    weapon: {
      text: 'Each hit burns, freezes or heals you, and your blows and steps colour the ground.',
      hooks: { stepped: (_self, stage, from) => splashColour(stage, from) },
    },
    shield: {
      text: 'Near foes, your steps leave blocks that burn, freeze or slow what is beside them.',
      hooks: {
        stepped(self, stage, from) {
          if (
            foesNear(stage, self, 5).length === 0 ||
            !stage.isFree(from, 'walks') ||
            stage.sceneryAt(from).id !== 'none' ||
            stage.propAt(from)
          )
            return;
          const { scenery, condition } = pick(stage.world.saga.random.combat, BLOCKS);
          alter(stage, from, 'scenery', scenery, seconds(2));
          for (const foe of foesNear(stage, { ...self, ...from }, 1)) afflict(stage, foe, condition, { by: self.id });
        },
      },
    },
  },
];

export const METAL_ARMS: readonly Item[] = METALS.flatMap((metal) =>
  armsOf(metal, ELEMENTS.find(({ id }) => id === metal.id)?.id),
);
