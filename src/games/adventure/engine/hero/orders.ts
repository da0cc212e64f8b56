import { OK, refuse, type Result } from '../../../../core/game.ts';
import { ahead, type Direction } from '../../../../core/grid.ts';
import { pushInteraction } from '../combat/bombs.ts';
import { activate, cast } from '../combat/casting.ts';
import { isBarred } from '../combat/conditions.ts';
import { attack } from '../combat/weapons.ts';
import { waitsItsTurn, type Order } from '../commands.ts';
import { toolNeededAt } from '../crafts/gathering.ts';
import { areFoes, canEnter, gaitOf, isReady, spendTime } from '../creatures/actions.ts';
import type { Hero } from '../state/actor.ts';
import { STEP_TICKS } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';
import { OUT_OF_BREATH, dodge } from './dodging.ts';
import { BUY, interactionAt, nearestInteraction, type Interaction } from './interactions.ts';
import { changePlaces, stride } from './walking.ts';

/** An order given this many ticks early (150 ms, rounded up) is still carried out. */
const BUFFER_TICKS = 5;
const WAY_BLOCKED = 'The way is blocked.';

/** Some refusals are plain to see, and come too often for the log. */
export function isWorthTelling(reason: string): boolean {
  return reason !== WAY_BLOCKED && reason !== OUT_OF_BREATH;
}

function interact(stage: Stage, hero: Hero, direction: Direction, interaction: Interaction): Result {
  if (interaction.objection) return refuse(interaction.objection);
  hero.facing = direction;
  hero.talk = undefined;
  interaction.perform();
  if (isReady(stage, hero)) spendTime(stage, hero, interaction.ticks ?? STEP_TICKS);
  return OK;
}

/** Walking into something does the obvious thing. Returns nothing for a wall. */
function walk(stage: Stage, hero: Hero, direction: Direction): Result | undefined {
  const to = ahead(hero, direction);
  const other = stage.actorAt(to);
  if (other && areFoes(hero, other)) return attack(stage, hero, direction);
  if (other?.role === 'creature' && other.owner !== undefined && stage.isPassable(to, gaitOf(stage, hero))) {
    changePlaces(stage, hero, other, direction);
    return OK;
  }
  const isOpen = canEnter(stage, hero, to);
  const interaction = isOpen ? pushInteraction(stage, hero, to) : interactionAt(stage, hero, to);
  if (interaction) return interact(stage, hero, direction, interaction);
  if (!isOpen) return undefined;
  stride(stage, hero, direction);
  return OK;
}

/** Walking into a wall only turns the hero, and costs no time. */
function move(stage: Stage, hero: Hero, direction: Direction, slide?: Direction): Result {
  const result = walk(stage, hero, direction) ?? (slide && walk(stage, hero, slide));
  if (result) return result;
  if (hero.facing === direction) return refuse(WAY_BLOCKED);
  hero.facing = direction;
  return OK;
}

function carryOut(stage: Stage, hero: Hero, order: Order): Result {
  switch (order.type) {
    case 'move':
      return move(stage, hero, order.direction, order.slide);
    case 'attack':
      return attack(stage, hero, order.direction);
    case 'cast':
      return cast(stage, hero, order.direction);
    case 'activate':
      return activate(stage, hero, order.direction);
    case 'dodge':
      return dodge(stage, hero, order.direction);
    case 'buy': {
      const interaction = nearestInteraction(stage, hero);
      return interaction?.verb === BUY
        ? interact(stage, hero, interaction.direction, interaction)
        : refuse('Stand at a ware to buy it.');
    }
    case 'interact': {
      const interaction = nearestInteraction(stage, hero);
      return interaction
        ? interact(stage, hero, interaction.direction, interaction)
        : refuse(toolNeededAt(stage, hero, ahead(hero, hero.facing)) ?? 'There is nothing here to use.');
    }
  }
}

/** Carries an order out at once if the hero is ready, and otherwise keeps it for a moment in place of any other. */
export function obey(stage: Stage, hero: Hero, order: Order): Result {
  const bar = isBarred(stage, hero, 'acting');
  if (bar) return refuse(bar);
  if (!isReady(stage, hero) && waitsItsTurn(order)) {
    hero.buffered = { order, until: stage.tick + BUFFER_TICKS };
    return OK;
  }
  const result = carryOut(stage, hero, order);
  if (result.ok) hero.buffered = undefined;
  return result;
}

export function obeyBuffered(stage: Stage, hero: Hero): void {
  const { buffered } = hero;
  if (!buffered || (!isReady(stage, hero) && stage.tick < buffered.until)) return;
  hero.buffered = undefined;
  if (!isReady(stage, hero)) return;
  const result = obey(stage, hero, buffered.order);
  if (!result.ok && isWorthTelling(result.reason)) stage.tell(hero, result.reason, 'bad');
}
