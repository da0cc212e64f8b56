// Marked attacks. A monster chooses its cells as a round begins, and attacks them whoever then stands there.
import { includes, type Point } from '../../../../core/grid.ts';
import { TYRANT } from '../../content/campaign.ts';
import { MARKED_ATTACKS } from '../../content/families.ts';
import { isStanding } from '../hero.ts';
import type { Family } from '../roster.ts';
import { battlefieldOf } from './battlefield.ts';
import { beside, isWithin, laneOf, terrainAt } from './board.ts';
import type { Field, ValorMonster } from './state.ts';

interface Pattern {
  /** How many rows away its prey may be. */
  readonly reach: number;
  readonly cells: (from: Point, prey: Point) => Point[];
}

const PATTERNS: Readonly<Record<Family | 'boss', Pattern>> = {
  dragon: { reach: 2, cells: (from, { x, y }) => [0, 1].map((row) => ({ x, y: Math.min(y, from.y + 1) + row })) },
  exoskeleton: { reach: 1, cells: (_, prey) => [prey, beside(prey)] },
  spirit: { reach: 3, cells: (_, prey) => [prey] },
  boss: {
    reach: 2,
    cells: (_, prey) => [prey, beside(prey), { x: prey.x, y: prey.y - 1 }, { x: beside(prey).x, y: prey.y + 1 }],
  },
};

export function markedAttackOf({ isBoss, family }: ValorMonster): { readonly name: string; readonly percent: number } {
  return isBoss ? TYRANT.move : MARKED_ATTACKS[family];
}

/** The cells that a monster's marks fall on from where it stands. They stay in its lane, and an obstacle stops them. */
export function markedCells(field: Field, { at, marks }: ValorMonster): Point[] {
  const isCovered = ({ x, y }: Point): boolean => {
    for (let row = Math.min(y, at.y + 1); row <= y; row++)
      if (terrainAt(field, { x, y: row }) === 'obstacle') return true;
    return false;
  };
  return marks
    .map(({ x, y }) => ({ x: at.x + x, y: at.y + y }))
    .filter((cell) => terrainAt(field, cell) !== 'wall' && laneOf(cell) === laneOf(at) && !isCovered(cell));
}

/** The first marks that would hit a hero and no monster. */
function chooseMarks(field: Field, monster: ValorMonster): Point[] {
  const { at } = monster;
  const { reach, cells } = PATTERNS[monster.isBoss ? 'boss' : monster.family];
  const heroes = field.heroes
    .filter((hero) => isStanding(hero) && isWithin(reach, hero.at, at) && terrainAt(field, hero.at) !== 'cave')
    .sort((a, b) => a.hp - b.hp);
  for (const prey of heroes) {
    const marks = cells(at, prey.at).map(({ x, y }) => ({ x: x - at.x, y: y - at.y }));
    const hit = markedCells(field, { ...monster, marks });
    const hitsKin = !monster.isBoss && field.monsters.some((other) => other !== monster && includes(hit, other.at));
    if (includes(hit, prey.at) && !hitsKin) return marks;
  }
  return [];
}

/** A monster marks in every other round, and those that came one after another take turns. */
export function planMarks(field: Field): void {
  const hasBegun = field.round >= (battlefieldOf(field).marksFrom ?? 1);
  for (const monster of field.monsters) {
    const isDue = hasBegun && monster.chilled === 0 && (field.round + monster.id) % 2 === 0;
    monster.marks = isDue ? chooseMarks(field, monster) : [];
  }
}
