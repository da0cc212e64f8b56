import { inBounds, samePoint, type Point } from '../../../../core/grid.ts';
import { pickWeighted, type Stream } from '../../../../core/random.ts';
import type { Battlefield } from '../../content/campaign.ts';
import type { Bearings } from '../actions.ts';
import type { Footing } from '../combat.ts';
import { isStanding } from '../hero.ts';
import { whySealed } from './battlefield.ts';
import { SIZE, type Field, type Terrain, type ValorHero, type ValorMonster } from './state.ts';

export const LANES = ['west', 'middle', 'east'] as const;
export const HOME_ROW = SIZE - 1;
const BOARD = { width: SIZE, height: SIZE };

export function laneOf({ x }: Point): number {
  return Math.floor(x / 3);
}

export function homeOf(lane: number): Point {
  return { x: 3 * lane, y: HOME_ROW };
}

/** Monsters enter by their lane's right column, which has no obstacle at the start. */
export function roadOf(lane: number, y: number): Point {
  return { x: 3 * lane + 1, y };
}

export function generateTerrain({ ground }: Battlefield, random: Stream): Terrain[] {
  const kinds = Object.keys(ground) as (keyof typeof ground)[];
  for (;;) {
    const terrain = Array.from({ length: SIZE * SIZE }, (_, index): Terrain => {
      const [column, y] = [(index % SIZE) % 3, Math.floor(index / SIZE)];
      if (column === 2) return 'wall';
      if (y === 0 || y === HOME_ROW) return 'nexus';
      const kind = pickWeighted(random, kinds, (each) => ground[each]);
      return kind === 'obstacle' && column === 1 ? 'plain' : kind;
    });
    if (kinds.every((kind) => terrain.includes(kind))) return terrain;
  }
}

/** Beyond the edge there is only wall. */
export function terrainAt({ terrain }: Pick<Field, 'terrain'>, { x, y }: Point): Terrain {
  return inBounds(BOARD, x, y) ? terrain[y * SIZE + x]! : 'wall';
}

export function heroAt({ heroes }: Field, cell: Point): ValorHero | undefined {
  return heroes.find((hero) => isStanding(hero) && samePoint(hero.at, cell));
}

export function monsterAt({ monsters }: Field, cell: Point): ValorMonster | undefined {
  return monsters.find((monster) => isStanding(monster) && samePoint(monster.at, cell));
}

/** One's own cell and the eight around it. Walls are a cell wide, so no range crosses one. */
export function inRange(a: Point, b: Point): boolean {
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}

/** The other cell of a lane's row. */
export function beside({ x, y }: Point): Point {
  return { x: x % 3 === 0 ? x + 1 : x - 1, y };
}

export function isWithin(rows: number, a: Point, b: Point): boolean {
  return laneOf(a) === laneOf(b) && Math.abs(a.y - b.y) <= rows;
}

/** From a koulou, a hero reaches a row further. */
export function targetsOf(field: Field, hero: ValorHero, rows = 1): ValorMonster[] {
  const reach = rows + (terrainAt(field, hero.at) === 'koulou' ? 1 : 0);
  return field.monsters.filter((monster) => isWithin(reach, hero.at, monster.at));
}

export function footingOf(field: Field, hero: ValorHero, monster: ValorMonster): Footing {
  const isFlank = hero.at.y === monster.at.y;
  return { hero: terrainAt(field, hero.at), monster: terrainAt(field, monster.at), isFlank };
}

export function bearingsOf(field: Field, hero: ValorHero, monster: ValorMonster): Bearings {
  const neighbour = field.monsters.find((other) => other !== monster && inRange(other.at, monster.at));
  return { footing: footingOf(field, hero, monster), neighbour };
}

export function setTerrain(field: Field, { x, y }: Point, terrain: Terrain): void {
  field.terrain = field.terrain.with(y * SIZE + x, terrain);
}

/** The southmost row that a lane's monsters may stand in: that of its foremost hero. */
export function lineOf({ heroes }: Field, lane: number): number {
  return heroes.reduce(
    (row, hero) => (isStanding(hero) && laneOf(hero.at) === lane ? Math.min(row, hero.at.y) : row),
    HOME_ROW,
  );
}

/** Whether a monster may be put on a cell. */
export function hasRoom(field: Field, cell: Point): boolean {
  const terrain = terrainAt(field, cell);
  return (
    terrain !== 'wall' && terrain !== 'obstacle' && !monsterAt(field, cell) && cell.y <= lineOf(field, laneOf(cell))
  );
}

/** The first cell of a lane with room for a monster, in some rows. */
export function roomIn(field: Field, lane: number, rows: readonly number[]): Point | undefined {
  return rows.flatMap((y) => [roadOf(lane, y), beside(roadOf(lane, y))]).find((cell) => hasRoom(field, cell));
}

export function whyNotEnter(field: Field, cell: Point): string | undefined {
  const terrain = terrainAt(field, cell);
  if (terrain === 'wall') return 'A wall is in the way.';
  if (terrain === 'obstacle') return 'An obstacle is in the way. Clear it, or go round.';
  const other = heroAt(field, cell);
  if (other) return `${other.name} stands there.`;
  const guard = field.monsters.find(({ at }) => laneOf(at) === laneOf(cell) && at.y > cell.y);
  if (guard) return `Nobody gets past ${guard.name} while it lives.`;
  return cell.y === 0 ? whySealed(field) : undefined;
}

/** The free cells beside, or just south of, an ally in another lane. */
export function teleportCells(field: Field, hero: ValorHero): Point[] {
  return field.heroes
    .filter((ally) => isStanding(ally) && laneOf(ally.at) !== laneOf(hero.at))
    .flatMap(({ at: { x, y } }) => [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y + 1 },
    ])
    .filter((cell, index, all) => all.findIndex((other) => samePoint(other, cell)) === index)
    .filter((cell) => whyNotEnter(field, cell) === undefined);
}

/** Where a hero lands on recalling or returning: home, or else beside it. */
export function landingOf(field: Field, hero: ValorHero): Point | undefined {
  return [homeOf(hero.id), roadOf(hero.id, HOME_ROW)].find((cell) => (heroAt(field, cell) ?? hero) === hero);
}
