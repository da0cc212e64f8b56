import { refuse, type Result } from '../../../../../core/game.ts';
import { ahead, samePoint } from '../../../../../core/grid.ts';
import { stream } from '../../../../../core/random.ts';
import { isBarred } from '../../../engine/combat/conditions.ts';
import type { AdventureCommand } from '../../../engine/commands.ts';
import type { Content } from '../../../engine/content/content.ts';
import { areFoes, isReady } from '../../../engine/creatures/actions.ts';
import { nearestInteraction } from '../../../engine/hero/interactions.ts';
import { BEGUN, watchAnother } from '../../../engine/modes/contest.ts';
import type { Mode, Seat } from '../../../engine/modes/mode.ts';
import { squeeze } from '../../../engine/modes/squeeze.ts';
import { perform } from '../../../engine/play.ts';
import type { Hero } from '../../../engine/state/actor.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { build, gatesOf, shutGates } from './building.ts';
import { begin } from './founding.ts';
import { MOST_IN_A_TRIBE, MUSTER, TRIBE_IDS, WAR_LANDS } from './layout.ts';
import { jobFor, report } from './report.ts';
import { villageOf, type Tribes, type TribesState, type Village } from './state.ts';
import { advance } from './war.ts';

type Move = Extract<AdventureCommand, { type: 'move' }>;

/** Friends and their own gates make way. */
function walk(stage: Stage, village: Village, hero: Hero, move: Move): Result {
  const to = ahead(hero, move.direction);
  const other = stage.actorAt(to);
  if (other?.role === 'hero' && !areFoes(hero, other)) return squeeze(stage, hero, other, move.direction);
  const gate = gatesOf(village).find((each) => samePoint(each, to));
  if (gate) stage.vacate(gate);
  const result = perform(stage, hero, move);
  shutGates(stage, village);
  return result;
}

function intercept(match: Tribes, { hero }: Seat, command: AdventureCommand): Result | undefined {
  if (match.phase !== 'playing') return undefined;
  const stage = match.world.stageOf(hero);
  const village = villageOf(match, hero);
  if (village.isOut) return watchAnother(match, match.state.watching, hero, command);
  if (hero.fate) return refuse('You will rise again in a moment.');
  if (!isReady(stage, hero) || isBarred(stage, hero, 'acting')) return undefined;
  if (command.type === 'move') return walk(stage, village, hero, command);
  const job = command.type === 'interact' ? jobFor(stage, village, hero, nearestInteraction(stage, hero)) : undefined;
  return job && build(stage, village, hero, job);
}

export function tribesWith(content: Content): Mode<TribesState> {
  return {
    id: 'tribes',
    name: 'Tribes',
    text: 'Gather, fortify your village, and go to war. The last chief alive wins. Scouts fight as hired swords.',
    content,
    seats: { least: 2, most: TRIBE_IDS.length * MOST_IN_A_TRIBE },
    heroes: 'temporary',
    gathers: true,
    takesBots: true,
    create: (seed) => ({
      random: stream(seed, 'tribes'),
      wishes: {},
      villages: [],
      risesAt: {},
      watching: {},
      beganAt: 0,
      hasRivals: false,
    }),
    entrance: ({ phase }) => (phase === 'gathering' ? MUSTER : WAR_LANDS),
    upcoming: () => [WAR_LANDS],
    barred: ({ phase }) => (phase === 'gathering' ? undefined : BEGUN),
    begin,
    intercept,
    advance,
    report,
  };
}
