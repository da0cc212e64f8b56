// Which heroes are named, and where, so that no name covers another or the HUD. All is in the menus' font pixels.
import { clamp, stepsBetween, type Box, type Point, type Size } from '../../core/grid.ts';
import type { MatchView } from '../../games/adventure/engine/modes/match-view.ts';

const MOST_LIFTS = 3;
/** More names would hide the crowd that bears them, so only the nearest heroes are named, and those who speak. */
const MOST_NAMES = 16;

/** The heroes who are near enough to be named. */
export function nearestHeroes({ hero, actors }: MatchView): Set<number> {
  const heroes = actors.filter(({ id, role }) => role === 'hero' && id !== hero.id);
  heroes.sort((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero));
  return new Set([hero, ...heroes.slice(0, MOST_NAMES)].map(({ id }) => id));
}

const overlaps = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Lifts a box until it is clear of the others, so that neighbours can both be read. In a crowd it finds no place. */
function clearOf(box: Box, others: readonly Box[], lifts = MOST_LIFTS): Box | undefined {
  const other = others.find((each) => overlaps(box, each));
  if (!other) return box;
  return lifts > 0 ? clearOf({ ...box, y: Math.floor(other.y - box.height) }, others, lifts - 1) : undefined;
}

/** Gives tags their places one by one, inside `room` and clear of `hud`. */
export class TagLayout {
  private readonly placed: Box[] = [];

  constructor(
    private readonly room: Box,
    private readonly hud: readonly Box[],
  ) {}

  /**
   * How far a tag must move from `foot`, the middle of its lower edge. It is missing if there is no room for it. One that
   * would cover the tile `spared` belongs to a hero in the next row down, and goes under that hero instead.
   */
  shiftOf(foot: Point, { width, height }: Size, spared?: Box): Point | undefined {
    const { room, placed } = this;
    if (foot.x < room.x || foot.x > room.x + room.width || foot.y > room.y + room.height) return undefined;
    const middle = clamp(foot.x, room.x + width / 2, room.x + room.width - width / 2);
    const usual = { x: middle - width / 2, y: foot.y - height, width, height };
    const wanted = spared && overlaps(usual, spared) ? { ...usual, y: spared.y + 2 * spared.height } : usual;
    const box = clearOf(wanted, placed);
    if (!box || box.y < room.y || this.hud.some((part) => overlaps(box, part))) return undefined;
    if (spared && overlaps(box, spared)) return undefined;
    placed.push(box);
    return { x: middle - foot.x, y: box.y + height - foot.y };
  }
}
