// On a second journey the foes have learnt to write: they mark a letter on the ground, and strike all of it.
import { inBox, samePoint, stepsBetween, toward, type Point } from '../../../../core/grid.ts';
import { hashWords } from '../../../../core/hash.ts';
import { seconds } from '../../../../core/time.ts';
import type { Fight } from '../../engine/bosses/boss.ts';
import { looming, threaten } from '../../engine/bosses/threats.ts';
import { canUse, warn } from '../../engine/creatures/behaviours.ts';
import type { Behaviour, Move } from '../../engine/creatures/breed.ts';
import { strikeAll, timed } from '../../engine/creatures/moves.ts';

/** The tiles of a letter whose `@` is on a spot. */
function tilesOf(picture: string, { x, y }: Point): Point[] {
  const rows = picture.split(' ');
  const top = rows.findIndex((row) => row.includes('@'));
  const left = rows[top]!.indexOf('@');
  return rows.flatMap((row, down) =>
    Array.from(row).flatMap((sign, across) => (sign === '.' ? [] : { x: x + across - left, y: y + down - top })),
  );
}

/** Row by row, from the top. Each has a clear tile one step from its `@`. */
const SMALL = { x: '#.# .@. #.#', t: '### .@. .#.', l: '#.. @.. ###', h: '#.# #@# #.#', o: '### #.# #@#' };
const LARGE = [
  '#...# .#.#. ..@.. .#.#. #...#',
  '##### ...#. ..@.. .#... #####',
  '#...# ##..# #.@.# #..## #...#',
  '##### #.... ##@#. #.... #####',
  '#...# #...# ##@## #...# #...#',
  '.#### #.... .#@#. ....# ####.',
];

const RANGE = 5;
/** A creature writes at most in one stretch of every so many, and uses its old moves in the others. */
const STRETCH = seconds(1);
const EVERY = 4;

export const WRITINGS: readonly Move[] = Object.entries(SMALL).map(([letter, picture]) => ({
  ...timed(`write-${letter}`, 1.2, 0.7, 1.6),
  isSpell: true,
  tiles: ({ foe }) => (foe ? tilesOf(picture, foe) : []),
  release: (turn, tiles) => strikeAll(turn, tiles, turn.breed.damage),
}));

/** Each breed has a letter of its own, which it writes under its foe from afar. */
export const write: Behaviour = (turn) => {
  const { stage, self, breed, foe } = turn;
  if (!foe || self.mood !== 'angry' || self.side !== 'wild' || breed.boss || breed.damage === 0) return false;
  const isDue = (Math.floor(stage.tick / STRETCH) + self.id) % EVERY === 0 && stage.tick >= self.restsUntil;
  if (!isDue || self.dash !== undefined || stepsBetween(self, foe) > RANGE || stage.zone.bouts.some(isOn)) return false;
  const move = WRITINGS[(hashWords(breed.id)[0] >>> 0) % WRITINGS.length]!;
  if (!canUse(stage, self, move)) return false;
  const direction = toward(self, foe);
  warn(
    turn,
    move,
    direction,
    move.tiles(turn, direction).filter((at) => !samePoint(at, self)),
  );
  return true;
};

const isOn = ({ state }: { readonly state: string }): boolean => state === 'fighting';

const SIGNATURE = { every: seconds(7), warning: seconds(1.3), attack: 3, mostMarked: 30 };

/** A boss signs its fight under each hero, with two letters by turns. It waits while much is marked already. */
export function sign(fight: Fight): void {
  const { stage, bout, boss, heroes } = fight;
  const { every, warning, attack, mostMarked } = SIGNATURE;
  const age = stage.tick - bout.since;
  if (boss.isPuzzle || age === 0 || age % every !== 0) return;
  if (looming(fight).reduce((sum, { tiles }) => sum + tiles.length, 0) > mostMarked) return;
  const picture = LARGE[((hashWords(boss.id)[0] >>> 0) + ((age / every) % 2)) % LARGE.length]!;
  for (const hero of heroes) {
    const tiles = tilesOf(picture, hero).filter(({ x, y }) => inBox(bout.box, x, y));
    threaten(fight, tiles, { tag: 'signature', attack, warning });
  }
}
