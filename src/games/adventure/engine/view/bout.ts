import { grown, inBox, type Box, type Direction, type Point } from '../../../../core/grid.ts';
import { boutAt } from '../bosses/arena.ts';
import type { Shown } from '../bosses/boss.ts';
import { TRIUMPH_TICKS } from '../bosses/bout.ts';
import { fightOf } from '../bosses/fight.ts';
import { looming } from '../bosses/threats.ts';
import type { Hero } from '../state/actor.ts';
import type { Bout } from '../state/bout.ts';
import type { Stage } from '../world/stage.ts';
import type { Warning } from './view.ts';

/** A boss's attack, from when it is marked until a moment after it has fallen. Times are ticks. */
export interface ThreatView {
  readonly tag: string;
  readonly tiles: readonly Point[];
  readonly direction: Direction;
  readonly since: number;
  readonly at: number;
  readonly until: number;
}

/** The bout whose arena the hero is in. */
export interface BoutView extends Required<Shown>, Readonly<Pick<Bout, 'boss' | 'setting' | 'state' | 'caption'>> {
  readonly name: string;
  readonly epithet: string;
  readonly box: Box;
  readonly isPuzzle: boolean;
  /** The share of its health or its puzzle that is left, from 1 to 0. */
  readonly left: number;
  /** Counted from 0. */
  readonly phase: number;
  readonly phases: number;
  /** Ticks since its state began, and since its phase did. */
  readonly age: number;
  readonly phaseAge: number;
  /** The hero has just won it. */
  readonly isTriumph: boolean;
  readonly threats: readonly ThreatView[];
}

export function boutAround({ zone }: Stage, hero: Hero): Bout | undefined {
  return (
    zone.bouts.find(({ state, box }) => state === 'fighting' && inBox(grown(box, 1), hero.x, hero.y)) ??
    boutAt(zone, hero)
  );
}

export function boutOf(stage: Stage, hero: Hero): BoutView | undefined {
  const bout = boutAround(stage, hero);
  if (!bout) return undefined;
  const fight = fightOf(stage, bout);
  const { boss } = fight;
  const { box, setting, state, phase, caption } = bout;
  const isOn = state === 'fighting';
  const { numbers = {}, points = {} } = (isOn ? boss.show?.(fight) : undefined) ?? {};
  const age = stage.tick - bout.since;
  return {
    boss: boss.id,
    name: boss.name,
    epithet: boss.epithet,
    box,
    setting,
    state,
    isPuzzle: boss.isPuzzle ?? false,
    left: isOn ? boss.left(fight) : Number(state === 'waiting'),
    phase,
    phases: boss.phases.length,
    caption,
    age,
    phaseAge: stage.tick - bout.phaseSince,
    isTriumph: state === 'won' && age < TRIUMPH_TICKS && bout.party.includes(hero.id),
    threats: bout.threats.map(({ tag, tiles, direction, since, at, until }) => ({
      tag,
      tiles,
      direction,
      since,
      at,
      until,
    })),
    numbers,
    points,
  };
}

/** The warnings of bosses, on the tiles in sight. One that has fallen and still hurts has no ticks left. */
export function threatWarnings(stage: Stage, isVisible: (at: Point) => boolean): Warning[] {
  const warnings: Warning[] = [];
  for (const bout of stage.zone.bouts) {
    for (const { tiles, direction, since, at } of looming({ stage, bout })) {
      const seen = tiles.filter(isVisible);
      if (seen.length > 0) warnings.push({ tiles: seen, direction, since, ticksLeft: Math.max(0, at - stage.tick) });
    }
  }
  return warnings;
}
