import { grown, inBox, nearest, stepsBetween, type Point } from '../../../../core/grid.ts';
import type { Hero } from '../state/actor.ts';
import type { Stage } from '../world/stage.ts';
import { middleOf } from './arena.ts';
import { BARS, BELL } from './doors.ts';
import { fightOf } from './fight.ts';

/** Where the pointer leads for a boss: into its arena, and then wherever the boss says. */
export function locateBoss(stage: Stage, hero: Hero, boss: string | true): Point | undefined {
  const [bout] = stage.zone.bouts
    .filter((other) => (boss === true ? other.state !== 'won' : other.boss === boss))
    .sort((a, b) => stepsBetween(middleOf(a.box), hero) - stepsBetween(middleOf(b.box), hero));
  if (!bout) return undefined;
  const fight = fightOf(stage, bout);
  if (bout.state === 'fighting' && fight.heroes.includes(hero)) return fight.boss.aim?.(fight, hero);
  const ways = stage.zone.props.filter(
    ({ kind, x, y }) => kind === (bout.state === 'won' ? BELL : BARS) && inBox(grown(bout.box, 1), x, y),
  );
  const way = nearest(hero, ways);
  return way ? { x: way.x, y: way.y } : middleOf(bout.box);
}
