// Walls, gates and towers. Each has its site, so no village can be shut to its own people, and all of it can be broken.
import { OK, refuse, type Price, type Result } from '../../../../../core/game.ts';
import { ahead, samePoint, stepsBetween, type Point } from '../../../../../core/grid.ts';
import { areFoes, spendTime } from '../../../engine/creatures/actions.ts';
import { fullHealth, hatch } from '../../../engine/creatures/life.ts';
import { pay, shortfall } from '../../../engine/items/ledger.ts';
import { noteDeed } from '../../../engine/quests/deeds.ts';
import type { Creature, Hero } from '../../../engine/state/actor.ts';
import { nearestTile } from '../../../engine/world/nearby.ts';
import type { Stage } from '../../../engine/world/stage.ts';
import { ringOf, type WorkKind } from './layout.ts';
import type { Village, Work } from './state.ts';

type Cost = Readonly<Partial<Record<'wood' | 'ore', number>>>;

/** In timber and in stone, for each hero of the tribe. */
const COSTS: Readonly<Record<WorkKind, readonly [Cost, Cost]>> = {
  wall: [{ wood: 2 }, { ore: 3 }],
  gate: [{ wood: 1 }, { ore: 2 }],
  tower: [
    { wood: 3, ore: 2 },
    { wood: 2, ore: 5 },
  ],
};
const BUILDING_TICKS = 12;
/** Nothing is built this near to a foe, so a breach can be held open. */
const HARRIED = 4;
const WORTH_MENDING = 0.75;

export interface Job {
  readonly work: Work;
  readonly verb: 'Build' | 'Mend' | 'Reinforce';
  readonly grade: 1 | 2;
  readonly price: readonly Price[];
}

export const breedOf = (kind: WorkKind, grade: number): string => `${grade === 2 ? 'stone' : 'timber'}-${kind}`;

export function shareOf({ content }: Stage, { health, breed }: Creature): number {
  return health / fullHealth(content.breeds.get(breed), false);
}

/** What a work needs next, if anything. */
export function jobAt(stage: Stage, { size }: Village, work: Work): Job | undefined {
  const job = (verb: Job['verb'], grade: Job['grade'], share = 1): Job => {
    const parts = Object.entries(COSTS[work.kind][grade - 1]!);
    return { work, verb, grade, price: parts.map(([item, each]) => ({ item, count: Math.ceil(each * size * share) })) };
  };
  if (work.grade === 0) return job('Build', 1);
  const shares = work.pieces.map((piece) => shareOf(stage, piece));
  const lost = 1 - shares.reduce((sum, share) => sum + share) / shares.length;
  if (shares.some((share) => share < WORTH_MENDING)) return job('Mend', work.grade, Math.max(0.5, lost));
  return work.grade === 1 ? job('Reinforce', 2) : undefined;
}

/** The job ahead of a hero, or else one underfoot or beside it. */
export function jobBy(stage: Stage, village: Village, hero: Hero): (Job & { readonly at: Point }) | undefined {
  const front = ahead(hero, hero.facing);
  const rankOf = (at: Point): number => (samePoint(at, front) ? 0 : 1 + stepsBetween(at, hero));
  return village.works
    .flatMap((work) => {
      const at =
        work.tiles.find((tile) => samePoint(tile, front)) ?? work.tiles.find((tile) => stepsBetween(tile, hero) <= 1);
      const job = at && jobAt(stage, village, work);
      return job ? { at, ...job } : [];
    })
    .sort((a, b) => rankOf(a.at) - rankOf(b.at))[0];
}

export function isHarried({ heroes }: Stage, { tribe }: Village, { tiles }: Work): boolean {
  const isNear = (other: Hero): boolean => tiles.some((tile) => stepsBetween(tile, other) <= HARRIED);
  return heroes.some((other) => !other.fate && areFoes({ side: 'heroes', banner: tribe }, other) && isNear(other));
}

/** Whoever stands on a site steps inside. */
function clear(stage: Stage, village: Village, at: Point): void {
  const actor = stage.actorAt(at);
  if (!actor) return;
  const isInside = (tile: Point): boolean => ringOf(village.tribe, tile) <= ringOf(village.tribe, at);
  stage.place(
    actor,
    nearestTile(stage, at, (tile) => stage.isFree(tile, 'walks') && !stage.propAt(tile) && isInside(tile)),
  );
}

export function build(stage: Stage, village: Village, hero: Hero, { work, grade, price }: Job): Result {
  const objection = isHarried(stage, village, work) ? 'Drive off the enemy first.' : shortfall(stage, hero, price);
  if (objection) return refuse(objection);
  pay(stage, hero, price, 'building');
  for (const piece of work.pieces) if (piece.health > 0) stage.remove(piece);
  const { tribe, chief } = village;
  const breed = stage.content.breeds.get(breedOf(work.kind, grade));
  work.grade = grade;
  work.pieces = work.tiles.map((at) => {
    clear(stage, village, at);
    const lie = Math.abs(at.y - chief.home.y) === ringOf(tribe, at) ? 'across' : 'along';
    const piece = hatch(breed, stage.nextId(), at);
    Object.assign(piece, { tribe, banner: tribe, toughness: chief.toughness, guise: `${tribe} ${lie}` });
    // What only stands there need never think, nor be startled by a blow.
    if (work.kind !== 'tower') Object.assign(piece, { readyAt: Number.MAX_SAFE_INTEGER, mood: 'angry' });
    stage.add(piece);
    return piece;
  });
  stage.cue('craft', hero);
  noteDeed(hero, 'build');
  spendTime(stage, hero, BUILDING_TICKS);
  return OK;
}

export function gatesOf({ works }: Village): Creature[] {
  return works.flatMap(({ kind, pieces }) => (kind === 'gate' ? pieces.filter(({ health }) => health > 0) : []));
}

/** A gate has no body while one of its own tribe steps into it, and has it back as soon as the tile is empty. */
export function shutGates(stage: Stage, village: Village): void {
  for (const gate of gatesOf(village)) if (!stage.actorAt(gate)) stage.occupy(gate);
}
