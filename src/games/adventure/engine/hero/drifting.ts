import { ahead } from '../../../../core/grid.ts';
import { canEnter, isReady } from '../creatures/actions.ts';
import type { Hero } from '../state/actor.ts';
import { HUNDRED } from '../state/units.ts';
import { isWet } from '../terrain/footing.ts';
import type { Stage } from '../world/stage.ts';
import { interrupt } from './attention.ts';
import { stride } from './walking.ts';

const DRIFT_TICKS = 8;
/** A hero who has paused for less than this is still swimming. */
const TREADING_TICKS = 2;

/** A torrent sweeps a hero on before any order. A gentler current carries only one who lets it, and costs no time. */
export function carry(stage: Stage, hero: Hero): void {
  const { flow, carries } = stage.groundAt(hero);
  if (!flow || !carries || !isReady(stage, hero) || !canEnter(stage, hero, ahead(hero, flow))) return;
  if (carries === 'always') {
    stride(stage, hero, flow);
    return;
  }
  const isIdle = hero.readyAt <= (stage.tick - TREADING_TICKS) * HUNDRED;
  if (!isIdle || stage.tick % DRIFT_TICKS !== 0 || !isWet(stage.groundAt(ahead(hero, flow)))) return;
  interrupt(hero);
  stage.place(hero, ahead(hero, flow));
  hero.pace = DRIFT_TICKS * HUNDRED;
}
