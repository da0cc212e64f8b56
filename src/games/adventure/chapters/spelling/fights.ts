// When a hero is in a fight, for the letters and words that work only then.
import { seconds } from '../../../../core/time.ts';
import { boutAt } from '../../engine/bosses/arena.ts';
import { foesWithin } from '../../engine/creatures/actions.ts';
import { roomAt } from '../../engine/dungeon/rooms.ts';
import { scratch } from '../../engine/hero/scratch.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Stage } from '../../engine/world/stage.ts';

/** In the open, a fight is on while an angry foe is this near, and for a while after. */
const NEAR = 7;
const LULL = seconds(3);
const LOOK_TICKS = 10;

const began = scratch('skirmish:began');
const ends = scratch('skirmish:ends');

export function watchForFights(hero: Hero, stage: Stage): void {
  if (stage.tick % LOOK_TICKS !== 0) return;
  if (!foesWithin(stage, hero, NEAR).some((foe) => foe.role === 'hero' || foe.mood === 'angry')) return;
  if (skirmishSince(stage, hero) === undefined) began.set(hero, stage.tick);
  ends.set(hero, stage.tick + LULL);
}

function skirmishSince(stage: Stage, hero: Hero): number | undefined {
  return stage.tick < (ends.of(hero) ?? 0) ? began.of(hero) : undefined;
}

/** The tick at which a hero's fight began: with a boss, in a shut room, or in the open. A puzzle is none. */
export function fightSince(stage: Stage, hero: Hero): number | undefined {
  const bout = boutAt(stage.zone, hero);
  if (bout?.state === 'fighting') return stage.content.bosses.get(bout.boss).isPuzzle ? undefined : bout.since;
  const room = roomAt(stage.zone, hero);
  return room ? room.shutAt : skirmishSince(stage, hero);
}
