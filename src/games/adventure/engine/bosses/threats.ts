import { inBounds, samePoint, type Point } from '../../../../core/grid.ts';
import { seconds } from '../../../../core/time.ts';
import { strike } from '../combat/damage.ts';
import type { Threat } from '../state/bout.ts';
import { withArticle } from '../story/names.ts';
import type { Fight } from './boss.ts';

/** No boss strikes with less warning. */
export const LEAST_WARNING = seconds(0.7);
/** A threat that has fallen is kept this long, so that its blow can be drawn. */
export const AFTERGLOW = seconds(0.3);

export interface Menace extends Partial<
  Pick<Threat, 'direction' | 'by' | 'isHazard' | 'element' | 'inflicts' | 'knockback'>
> {
  readonly tag: string;
  readonly attack: number;
  /** Ticks until it falls. */
  readonly warning: number;
  /** Ticks for which it goes on hurting after that. */
  readonly lasts?: number;
  /** It makes no sound, as for all but the first of many. */
  readonly isQuiet?: boolean;
}

/** Marks any tiles, which are struck when the warning has run. Many threats may overlap. */
export function threaten({ stage, bout }: Fight, tiles: readonly Point[], menace: Menace): Threat {
  const { warning, lasts = 0, isQuiet, direction = 'south', ...blow } = menace;
  const at = stage.tick + Math.max(LEAST_WARNING, Math.round(warning));
  const onMap = tiles.filter(({ x, y }) => inBounds(stage.zone, x, y)).map(({ x, y }) => ({ x, y }));
  const threat = Object.assign(blow, { tiles: onMap, direction, since: stage.tick, at, until: at + lasts });
  bout.threats.push(threat);
  if (!isQuiet && onMap[0]) stage.cue('warn', onMap[0]);
  return threat;
}

/** The threats that are yet to fall, or still hurt. */
export function looming({ stage, bout }: Pick<Fight, 'stage' | 'bout'>): Threat[] {
  return bout.threats.filter(({ until }) => until > stage.tick);
}

export function isThreatened(fight: Fight, at: Point): boolean {
  return looming(fight).some(({ tiles }) => tiles.some((tile) => samePoint(tile, at)));
}

export function advanceThreats(fight: Fight): void {
  const { stage, bout, boss } = fight;
  bout.threats = bout.threats.filter(({ until }) => stage.tick <= until + AFTERGLOW);
  for (const threat of bout.threats.filter(({ at, until }) => at <= stage.tick && stage.tick <= until)) {
    const { tiles, attack, by, direction, element, inflicts, knockback } = threat;
    const attacker = by === undefined ? undefined : stage.actor(by);
    const blow = { attacker, cause: withArticle(boss), direction, attack, element, inflicts, knockback };
    // What a boss calls down is a spell, which can be blocked. What lingers, and a puzzle's traps, cannot.
    const isHazard = threat.isHazard ?? boss.isPuzzle ?? threat.until > threat.at;
    const kind = attacker ? 'melee' : isHazard ? 'hazard' : 'spell';
    // A pet cannot be told to dodge, so it suffers only its share of what hits its hero.
    for (const target of new Set(tiles.map((at) => stage.actorAt(at))))
      if (target?.role === 'hero') strike(stage, target, { ...blow, kind });
    if (threat.at === stage.tick) boss.fell?.(fight, threat);
  }
}
