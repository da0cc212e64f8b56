import { OK, refuse, type Result } from '../../../../core/game.ts';
import {
  CLOCKWISE,
  DIRECTIONS,
  OPPOSITE,
  ahead,
  stepsBetween,
  type Direction,
  type Point,
} from '../../../../core/grid.ts';
import type { Content } from '../content/content.ts';
import { areFoes, hooksOf, isWarded, spendTime, statOf } from '../creatures/actions.ts';
import { interrupt } from '../hero/attention.ts';
import { isBroken, statsOf } from '../hero/stats.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { isBarred } from './conditions.ts';
import { laneOf, launch, strikeTile } from './effects.ts';

/** How one type of weapon fights. */
export interface WeaponStyle {
  /** A weapon type of the hero rules. */
  readonly id: string;
  readonly text: string;
  /** How long a blow takes. */
  readonly ticks: number;
  readonly range: number;
  /** The effect that it shoots, if it is ranged. */
  readonly shot?: string;
  /** It also hits the tiles to either side of its target. */
  readonly sweeps?: boolean;
  readonly knockback?: number;
  /** Multiplies the weapon's part in spells. */
  readonly focus: number;
}

export const BLOW_TICKS = 9;
const BARE_HANDS: WeaponStyle = { id: 'Fists', text: 'Bare hands.', ticks: BLOW_TICKS, range: 1, focus: 1 };

export function styleOf(content: Content, { worn }: Pick<Hero, 'worn'>): WeaponStyle {
  return worn.weapon?.gear ? content.weapons.get(worn.weapon.gear.type) : BARE_HANDS;
}

/** The element that a hero's weapon lends to its blows. */
export function elementOf(content: Content, { worn: { weapon } }: Hero): string | undefined {
  return weapon && !isBroken(weapon) ? content.items.get(weapon.item).element : undefined;
}

/** Toward the nearest foe that is seen, in a straight line and in range, and if possible one that can be hurt. The way that the hero faces wins a tie. */
export function aim(stage: Stage, hero: Hero, range: number): Direction {
  let best = { direction: hero.facing, tiles: Infinity };
  for (const direction of [hero.facing, ...DIRECTIONS]) {
    const lane = laneOf(stage, hero, direction, range - 1);
    const foe = [...lane, ahead(hero, direction, lane.length + 1)]
      .map((at) => stage.actorAt(at))
      .find((other) => other !== undefined && areFoes(hero, other) && statOf(stage, other, 'hidden') === 0);
    const tiles = foe ? stepsBetween(hero, foe) + (isWarded(stage, foe) ? range : 0) : Infinity;
    if (tiles < best.tiles) best = { direction, tiles };
  }
  return best.direction;
}

export function tilesHit(from: Point, direction: Direction, style: Pick<WeaponStyle, 'sweeps'>): Point[] {
  const target = ahead(from, direction);
  const side = CLOCKWISE[direction];
  return style.sweeps ? [target, ahead(target, side), ahead(target, OPPOSITE[side])] : [target];
}

export function attack(stage: Stage, hero: Hero, wanted?: Direction): Result {
  const bar = isBarred(stage, hero, 'attacking');
  if (bar) return refuse(bar);
  const style = styleOf(stage.content, hero);
  const direction = wanted ?? aim(stage, hero, style.range);
  const { attack } = statsOf(stage.content, hero);
  const element = elementOf(stage.content, hero);
  hero.facing = direction;
  interrupt(hero);
  spendTime(stage, hero, style.ticks);

  const tiles = style.shot ? [] : tilesHit(hero, direction, style);
  stage.emit({ type: 'swung', actor: hero.id, direction, tiles });
  if (style.shot) {
    launch(stage, hero, style.shot, { attack, range: style.range, element });
    stage.cue('shoot', hero);
  }
  for (const at of tiles) {
    strikeTile(stage, at, hero.side, {
      kind: 'melee',
      attacker: hero,
      cause: hero.name,
      direction,
      attack,
      element,
      knockback: style.knockback,
    });
  }
  for (const hooks of hooksOf(stage, hero)) hooks.attacked?.(hero, stage);
  return OK;
}
