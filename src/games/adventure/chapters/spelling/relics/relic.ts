import { stepsBetween, type Point } from '../../../../../core/grid.ts';
import type { Blow, Clash, Hooks } from '../../../engine/combat/blow.ts';
import { strike } from '../../../engine/combat/damage.ts';
import type { Scratch } from '../../../engine/hero/scratch.ts';
import { statsOf, type Influence } from '../../../engine/hero/stats.ts';
import type { Actor, Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { foesNear } from '../../crafts/metals.ts';

/** What one relic makes and another feeds on. */
export type Thread = 'hits' | 'shots' | 'speed' | 'fire' | 'hold' | 'critical' | 'crowd' | 'hurt' | 'spells';

/** The power of one letter, which is the first of its name. */
export interface Relic extends Influence {
  /** That of its item. */
  readonly id: string;
  readonly letter: string;
  readonly name: string;
  readonly text: string;
  readonly makes: readonly Thread[];
  readonly feedsOn: readonly Thread[];
  /** It does nothing alone, and so is offered only to a hero who has a relic that it feeds on. */
  readonly isDependent?: boolean;
}

type Plan = Pick<Relic, 'text'> & Partial<Pick<Relic, 'makes' | 'feedsOn' | 'isDependent' | 'causes' | 'immune'>>;

/** Only heroes bind letters. */
export type HeroHooks = {
  [Name in keyof Hooks]: NonNullable<Hooks[Name]> extends (self: never, ...rest: infer Rest) => void
    ? (self: Hero, ...rest: Rest) => void
    : never;
};

export function relic(name: string, { text, makes = [], feedsOn = [], ...more }: Plan, hooks: HeroHooks): Relic {
  const id = `relic-${name.toLowerCase().replaceAll(' ', '-')}`;
  return { id, letter: name.charAt(0), name, text, hooks: hooks as Hooks, ...more, makes, feedsOn };
}

/**
 * A hit is a blow of the weapon, or of a blade that a relic throws. Whatever a hit sets off is a spell and no hit, so
 * relics feed each other and no chain is endless.
 */
export function isHit({ kind }: Blow): boolean {
  return kind === 'melee' || kind === 'ranged';
}

/** Relics grow with the weapon. */
export function might(stage: Stage, hero: Hero, share = 1): number {
  return share * statsOf(stage.content, hero).attack;
}

/** Counts one more of something, and says whether that makes a round number. */
export function isEvery(nth: number, hero: Hero, tally: Scratch): boolean {
  const count = (tally.of(hero) ?? 0) + 1;
  tally.set(hero, count);
  return count % nth === 0;
}

export function makeCritical({ blow }: Clash): void {
  if (!blow.critical) blow.attack *= 2;
  blow.critical = true;
}

/** Nearest first. */
export function foesAround(stage: Stage, hero: Hero, { x, y }: Point, steps: number): Actor[] {
  const centre = { ...hero, x, y };
  return foesNear(stage, centre, steps).sort(
    (a, b) => stepsBetween(a, centre) - stepsBetween(b, centre) || a.id - b.id,
  );
}

/** A blow that is no hit. */
export function smite(stage: Stage, hero: Hero, target: Actor, attack: number, inflicts?: string): void {
  strike(stage, target, { kind: 'spell', attacker: hero, cause: hero.name, attack, inflicts });
}
