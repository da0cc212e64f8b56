// When a bot dodges, casts, and uses its active.
import { DIRECTIONS, inLine, samePoint, stepsBetween, type Direction, type Point } from '../../../core/grid.ts';
import { ammunitionFor } from '../engine/combat/casting.ts';
import { suffers } from '../engine/combat/conditions.ts';
import { styleOf } from '../engine/combat/weapons.ts';
import type { AdventureCommand } from '../engine/commands.ts';
import { footingOn, landingOf, type Footing } from '../engine/hero/dodge-path.ts';
import { inUse } from '../engine/hero/stats.ts';
import { type ActorView, type AdventureView } from '../engine/view/view.ts';
import { cannot, foesOf, isMarked, lineToFoe, strike } from './fighting.ts';
import type { Situation } from './tactic.ts';

/** It dodges this many ticks before a blow, or fewer. */
export const DODGE_AT = 4;

/** The ticks until the first blow that will fall on the hero's tile. */
export function ticksToBlow({ warnings, hero }: AdventureView): number {
  const due = warnings.filter(({ tiles, ticksLeft }) => ticksLeft > 0 && tiles.some((tile) => samePoint(tile, hero)));
  return Math.min(...due.map(({ ticksLeft }) => ticksLeft));
}

/** The dodge that ends on unmarked ground, best placed for the next blow. One that stays on the spot needs no way. */
export function dodgeFor(situation: Situation): AdventureCommand | undefined {
  const { content, view, chart } = situation;
  const { hero, actors, bout } = view;
  const { tiles } = content.classes.get(hero.class).dodge;
  if (suffers(hero, 'winded')) return undefined;
  if (tiles === 0 || bout?.isPuzzle || chart.isSlippery(hero)) return { type: 'dodge' };
  const foe = foesOf(view)[0] ?? hero;
  const footingAt = (at: Point): Footing => {
    const other = actors.find((actor) => samePoint(actor, at));
    if (!chart.isOpen(at) || (other && other.side !== 'wild')) return 'shut';
    return other ? 'foe' : footingOn(chart.groundAt(at), chart.propAt(at) !== undefined);
  };
  const { range } = styleOf(content, hero);
  const costOf = (direction: Direction): number => {
    const at = landingOf(hero, direction, tiles, footingAt);
    const isTrap = chart.propAt(at)?.leadsTo !== undefined || chart.groundAt(at).mends === true;
    const misplaced = Math.max(0, stepsBetween(at, foe) - range) + (inLine(at, foe) ? 0 : 1);
    return misplaced + (isMarked(view, at) ? 20 : 0) + (isTrap ? 40 : 0);
  };
  return { type: 'dodge', direction: DIRECTIONS.toSorted((a, b) => costOf(a) - costOf(b))[0]! };
}

/** Whether to stand and fight until the last moment, for the counter. That needs a foe in reach, and no second blow on its way. */
export function waitsToCounter({ content, view, chart }: Situation): boolean {
  const { hero, warnings, bout } = view;
  const blows = warnings.filter(({ tiles }) => tiles.some((tile) => samePoint(tile, hero)));
  if (bout?.state === 'fighting' || suffers(hero, 'winded') || blows.length !== 1 || blows[0]!.tiles.length > 3)
    return false;
  return blows[0]!.ticksLeft > 0 && strike(content, view, chart) !== undefined;
}

function angryWithin({ actors, hero }: AdventureView, tiles: number): ActorView[] {
  const isNear = ({ x, y }: Point): boolean => Math.max(Math.abs(x - hero.x), Math.abs(y - hero.y)) <= tiles;
  return actors.filter((actor) => actor.side === 'wild' && !actor.disguise && actor.mood === 'angry' && isNear(actor));
}

function isInBout({ bout }: AdventureView): boolean {
  return bout?.state === 'fighting' && !bout.isPuzzle;
}

function needsGuard(view: AdventureView): boolean {
  const isHurt = view.hero.health < 0.7 * view.hero.stats.maxHealth;
  return isInBout(view) || angryWithin(view, 3).length >= (isHurt ? 1 : 2);
}

/** How far down a line a beam is shot, and a foe is awaited with a trap. */
const LINE_SPELLS: Readonly<Record<string, number>> = { beam: 7, trap: 2 };

/**
 * A ward when it is beset. Any other spell if it would do more than a blow: against several foes, with no foe in reach
 * of the weapon, or with mana to spare.
 */
export function castFor({ content, view, chart }: Situation): AdventureCommand | undefined {
  const { hero } = view;
  const item = hero.worn.spell && content.items.get(hero.worn.spell.item);
  if (!item?.spell || hero.mana < item.spell.mana || cannot(content, view, 'casting')) return undefined;
  if (item.causes) return needsGuard(view) && !item.spell.objection?.(hero) ? { type: 'cast' } : undefined;
  const range = LINE_SPELLS[item.look!];
  const direction = range ? lineToFoe(view, chart, range) : undefined;
  const reached = foesOf(view).filter(
    (foe) => stepsBetween(foe, hero) <= (range ?? 2) && (!range || (direction && inLine(hero, foe) === direction)),
  );
  const { spellAttack, attack, maxMana } = hero.stats;
  const blows = item.look === 'trap' ? 2.5 : reached.length;
  const isWorthIt = blows * spellAttack >= 1.6 * attack || hero.mana >= 0.9 * maxMana || !strike(content, view, chart);
  return reached.length > 0 && isWorthIt ? { type: 'cast', ...(direction && { direction }) } : undefined;
}

export function activateFor({ content, view, chart }: Situation): AdventureCommand | undefined {
  const { hero } = view;
  const stack = inUse(content, hero.worn, 'active');
  const active = stack && content.items.get(stack.item).active;
  if (!active || !ammunitionFor(hero, active) || active.objection?.(hero) || cannot(content, view, 'attacking'))
    return undefined;
  if (active.use === 'line') {
    const direction = strike(content, view, chart) ? undefined : lineToFoe(view, chart, 8);
    return direction && { type: 'activate', direction };
  }
  const near = angryWithin(view, 2);
  const isTime = {
    around: angryWithin(view, 1).length >= 2,
    blow: near.length > 0 && (isInBout(view) || near.some(({ elite }) => elite) || angryWithin(view, 3).length >= 2),
    guard: needsGuard(view),
  };
  return isTime[active.use] ? { type: 'activate' } : undefined;
}
