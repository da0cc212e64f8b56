// Where a flock's letters stand: in the word, or circling the room.
import { samePoint, stepsBetween, type Box, type Point } from '../../../../core/grid.ts';
import { between } from '../../../../core/random.ts';
import { middleOf } from '../../engine/bosses/arena.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { nearestHero, summon, summoned } from '../../engine/bosses/fight.ts';
import { isExposed, stateOf } from '../../engine/creatures/lettered.ts';
import type { Creature } from '../../engine/state/actor.ts';
import { alight, bankWounds, dress, enlist } from './letter.ts';
import { slotsOf, type Flock } from './word.ts';

/** Letters stand a tile apart, so that a hero can walk through a word. */
export const SPACING = 2;
const CIRCLING_TICKS = 12;
/** A word forms about this many steps from the nearest hero. */
const DISTANCE = 7;
const MARGIN = 3;

export function rowOf({ x, y }: Point, letters: number): Point[] {
  return Array.from({ length: letters }, (_, index) => ({ x: x + SPACING * index, y }));
}

/** Open ground for a word, a short run from the heroes. */
export function chooseSlots(fight: Fight, letters: number): Point[] {
  const { stage, bout, random } = fight;
  const { x, y, width, height } = bout.box;
  const rows = Array.from({ length: 8 }, () => {
    const left = between(random, x + MARGIN, x + width - 1 - MARGIN - SPACING * (letters - 1));
    return rowOf({ x: left, y: between(random, y + MARGIN, y + height - 1 - MARGIN) }, letters);
  });
  const flaws = (row: Point[]): number => {
    const middle = row[letters >> 1]!;
    const blocked = row.filter((at) => !stage.isFree(at, 'wades')).length;
    return 100 * blocked + Math.abs(stepsBetween(middle, nearestHero(fight, middle)) - DISTANCE);
  };
  return rows.sort((a, b) => flaws(a) - flaws(b))[0]!;
}

export function hatchLetter(fight: Fight, { breed }: Flock, glyph: string, near = middleOf(fight.bout.box)): Creature {
  const letter = enlist(summon(fight, breed, near));
  dress(letter, 'idle', glyph);
  return letter;
}

/** The letters that stand in the word, from the left. */
export function spelling(fight: Fight, { breed }: Flock): Creature[] {
  return slotsOf(fight).flatMap((slot) => {
    const letter = fight.stage.actorAt(slot);
    const isPart = letter?.role === 'creature' && letter.breed === breed && samePoint(letter.home, slot);
    return isPart && ['warded', 'loose', 'down'].includes(stateOf(letter)) ? letter : [];
  });
}

/** For the boss's `show`: where its word stands, and what is worth hitting. */
export function pointsOf(fight: Fight, { breed }: Flock): Record<'word' | 'targets', Point[]> {
  const targets = summoned(fight).filter((creature) => creature.breed !== breed || isExposed(creature));
  return { word: slotsOf(fight), targets: targets.map(({ x, y }) => ({ x, y })) };
}

export function dismiss(fight: Fight, letter: Creature): void {
  bankWounds(fight, letter);
  dress(letter, 'idle');
}

/** A tile along the walls, counted clockwise from the top left. */
export function perch({ x, y, width, height }: Box, count: number): Point {
  const [across, down] = [width - 1, height - 1];
  const along = count % (2 * (across + down));
  if (along < across) return { x: x + along, y };
  if (along < across + down) return { x: x + across, y: y + along - across };
  if (along < 2 * across + down) return { x: x + 2 * across + down - along, y: y + down };
  return { x, y: y + 2 * (across + down) - along };
}

/**
 * Idle letters march round the walls. The whole alphabet stands along three of them instead, from A to Z, and leaves the
 * fourth to the hero's word. All watch the nearest hero.
 */
export function circle(fight: Fight, { breed, isWhole }: Flock): void {
  const { stage, bout } = fight;
  if (stage.tick % (CIRCLING_TICKS / 2) !== 0) return;
  const letters = summoned(fight, breed);
  const round = 2 * (bout.box.width + bout.box.height - 2);
  letters.forEach((letter, index) => {
    const side = Math.sign(nearestHero(fight, letter).x - letter.x);
    if (stateOf(letter) !== 'sliding') letter.facing = side < 0 ? 'west' : side > 0 ? 'east' : 'south';
    if (stateOf(letter) !== 'idle') return;
    const marching = Math.floor(stage.tick / CIRCLING_TICKS) + Math.floor((index * round) / letters.length);
    const to = perch(bout.box, isWhole ? round - bout.box.height + 2 + SPACING * index : marching);
    // It keeps out of a hero's way, who may need that tile to dodge.
    if (stage.isFree(to, 'wades') && stepsBetween(to, nearestHero(fight, to)) > 1)
      alight(fight, letter, to, CIRCLING_TICKS);
  });
}
