import type { Difficulty } from '../../../../core/game.ts';
import { TICKS_PER_SECOND } from '../../../../core/time.ts';
import { scratch } from '../../engine/hero/scratch.ts';
import { timesDone } from '../../engine/quests/deeds.ts';
import type { Hero } from '../../engine/state/actor.ts';
import type { Saga } from '../../engine/state/saga.ts';
import { modifiersOf, worthOf } from './modifiers.ts';
import { relicsOf } from '../spelling/relics/relics.ts';

/** Deeds that hold a tick rather than a count. */
export const woundedAt = scratch('delve:wounded');
export const wonAt = scratch('delve:won');

/** A win earns a point for each second under this. */
const PAR_SECONDS = 40 * 60;
export const WORTH: Readonly<Record<Difficulty, number>> = { easy: 0.5, normal: 1, hard: 1.5 };

export interface ScoreLine {
  readonly name: string;
  readonly count: number;
  readonly each: number;
}

export interface Score {
  readonly lines: readonly ScoreLine[];
  /** What the difficulty multiplies the lines by. */
  readonly factor: number;
  /** What the modifiers then add, in percent. */
  readonly bonus: number;
  readonly total: number;
}

/** The clock stops when the run ends. */
export function secondsOf({ tick }: Saga, hero: Hero): number {
  return Math.floor((wonAt.of(hero) ?? hero.fate?.at ?? tick) / TICKS_PER_SECOND);
}

export function scoreOf(saga: Saga, hero: Hero): Score {
  const line = (name: string, count: number, each: number): ScoreLine => ({ name, count, each });
  const lines = [
    line('Foes slain', timesDone(hero, 'slay'), 10),
    line('Rooms cleared', timesDone(hero, 'clear:room'), 50),
    line('Fights unscathed', timesDone(hero, 'flawless'), 50),
    line('Relics', relicsOf(hero).length, 100),
    line('Secret rooms', timesDone(hero, 'room:secret'), 150),
    line('Bosses beaten', timesDone(hero, 'beat'), 500),
  ];
  if (wonAt.of(hero) !== undefined) {
    const spare = Math.max(0, PAR_SECONDS - secondsOf(saga, hero));
    lines.push(line('Came out alive', 1, 3000), line('Seconds to 40:00', spare, 1));
  }
  const [factor, bonus] = [WORTH[saga.difficulty], worthOf(modifiersOf(hero))];
  const points = lines.reduce((sum, { count, each }) => sum + count * each, 0);
  return { lines, factor, bonus, total: Math.round((factor * (100 + bonus) * points) / 100) };
}
