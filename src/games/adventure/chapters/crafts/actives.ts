import { CLOCKWISE, OPPOSITE, ahead, type Direction, type Point } from '../../../../core/grid.ts';
import { happens } from '../../../../core/random.ts';
import { afflict, suffers } from '../../engine/combat/conditions.ts';
import { isOpenToShots, laneOf, launch } from '../../engine/combat/effects.ts';
import { elementOf } from '../../engine/combat/weapons.ts';
import { areFoes, foesWithin } from '../../engine/creatures/actions.ts';
import { statsOf } from '../../engine/hero/stats.ts';
import type { Active, Item } from '../../engine/items/item.ts';
import { shed } from '../../engine/items/ledger.ts';
import type { Actor, Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';
import { PRIMAL, inBag } from '../base/items/kinds.ts';

const active = { ...inBag, tier: 'uncommon', slot: 'active' } as const;
const charged = (use: Active['use'], release: Active['release'], objection?: Active['objection']): Active => ({
  ammunition: ['charge'],
  count: 1,
  use,
  release,
  objection,
});

const recovering =
  (name: string, ...conditions: string[]): Active['objection'] =>
  (hero) =>
    conditions.some((id) => suffers(hero, id)) ? `${name} has not recovered yet.` : undefined;

const DRAINING_RANGE = 9;
const THROWING_RANGE = 4;

/** A bomb lands at the feet of the first foe in line, and with none at the hero's own. */
function landingOf(stage: Stage, hero: Hero, direction: Direction): Point {
  const lane = laneOf(stage, hero, direction, THROWING_RANGE);
  const foe = lane.map((at) => stage.actorAt(at)).findIndex((other) => other && areFoes(hero, other));
  return lane[Math.max(0, foe - 1)] ?? hero;
}

/** Each foe has one charge to give, so none can be farmed. */
function drain(stage: Stage, self: Actor, foe: Actor): void {
  afflict(stage, foe, 'drained');
  shed(stage, self, 'charge', 'recovered');
}

/** An arrow carries the weapon's element for three quarters of its damage, and a tenth more for each point of haste. */
function loose(stage: Stage, hero: Hero, { x, y }: Point, direction: Direction, inflicts?: string): void {
  const { attack, haste, pierces } = statsOf(stage.content, hero);
  const how = {
    x,
    y,
    direction,
    range: 8,
    inflicts,
    attack: 0.75 * attack * (1 + Math.max(0, haste) / 10),
    element: elementOf(stage.content, hero),
  };
  launch(stage, hero, pierces > 0 ? 'piercing-arrow' : 'real-arrow', how);
}

export const ACTIVES: readonly Item[] = [
  {
    ...active,
    id: 'slash',
    name: 'Slash',
    text: 'Spins your weapon through all eight tiles around you, half as hard again. Each foe that hits you in melee drops one charge.',
    active: charged('around', (stage, hero) => {
      launch(stage, hero, 'whirl', {
        attack: 1.5 * statsOf(stage.content, hero).attack,
        range: 1,
        element: elementOf(stage.content, hero),
      });
      stage.cue('shoot', hero);
    }),
    hooks: {
      hurt(self, { stage, blow: { kind, attacker } }) {
        if (kind === 'melee' && attacker && !suffers(attacker, 'drained')) drain(stage, self, attacker);
      },
    },
  },
  {
    ...active,
    id: 'block',
    name: 'Block',
    causes: ['blocking'],
    text: 'Stops the next attack within 6 seconds, reflects it, and sets off your shield. If none comes, it drops its charge. It needs 14 seconds to recover. A spell cast in a fight draws a charge, one from each foe.',
    active: charged(
      'guard',
      (stage, hero) => {
        afflict(stage, hero, 'blocking');
        stage.cue('equip', hero);
      },
      recovering('Block', 'blocking', 'jarred'),
    ),
    hooks: {
      cast(self, stage) {
        const foe = foesWithin(stage, self, DRAINING_RANGE).find(
          (other) => (other.role === 'hero' || other.mood === 'angry') && !suffers(other, 'drained'),
        );
        if (foe) drain(stage, self, foe);
      },
    },
  },
  {
    ...active,
    id: 'smash',
    name: 'Smash',
    causes: ['smashing'],
    text: 'Your next blow or shot does eight times the damage, or triple to a boss or hero, and stuns. It needs 4 seconds to recover. One hit in five drops a charge.',
    active: charged(
      'blow',
      (stage, hero) => {
        afflict(stage, hero, 'smashing');
        stage.cue('warn', hero);
      },
      recovering('Smash', 'smashing', 'strained'),
    ),
    hooks: {
      landed(_self, { stage, target }) {
        if (happens(stage.world.saga.random.combat, 0.2)) shed(stage, target, 'charge', 'recovered');
      },
    },
  },
  {
    ...active,
    id: 'bow',
    name: 'Bow',
    causes: ['slowed'],
    text: "Shoots an arrow eight tiles, harder the faster you are, and slows what it hits. A Hunter's pierces. Pick arrows up where they miss, or where their victim falls.",
    active: {
      ammunition: ['arrow'],
      count: 1,
      use: 'line',
      release(stage, hero, direction) {
        loose(stage, hero, hero, direction, 'slowed');
        stage.cue('shoot', hero);
      },
    },
  },
  {
    ...active,
    id: 'spray',
    name: 'Spray',
    tier: 'rare',
    text: 'Shoots three arrows side by side.',
    active: {
      ammunition: ['arrow'],
      count: 3,
      use: 'line',
      release(stage, hero, direction) {
        for (const side of [CLOCKWISE[direction], OPPOSITE[CLOCKWISE[direction]]]) {
          loose(stage, hero, isOpenToShots(stage, ahead(hero, side)) ? ahead(hero, side) : hero, direction);
        }
        loose(stage, hero, hero, direction);
        stage.cue('shoot', hero);
      },
    },
  },
  {
    ...active,
    id: 'bomb-bag',
    name: 'Bomb bag',
    text: 'Throws a bomb at a foe within four tiles, or else sets it down. Elemental ones go first. Walk into it to roll it on. A bomb that kills leaves another.',
    active: {
      ammunition: [...PRIMAL.map((element) => `${element}-bomb`), 'bomb'],
      count: 1,
      use: 'line',
      release(stage, hero, direction, { element }) {
        const { x, y } = landingOf(stage, hero, direction);
        launch(stage, hero, 'bomb', { x, y, attack: 6 + statsOf(stage.content, hero).attack, range: 2, element });
        stage.cue('burn', hero);
      },
    },
  },
];
