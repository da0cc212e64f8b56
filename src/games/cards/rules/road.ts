import { between, pick, shuffled, stream, type Stream } from '../../../core/random.ts';
import { FOES } from '../content/foes.ts';
import { isBossFloor, type Rank } from './foe.ts';
import type { Door, Gig } from './gig.ts';

/** Coins for a win. */
export const PAY: Readonly<Record<Rank, number>> = { enemy: 15, elite: 30, boss: 25 };

/** What the door to a plain fight adds to that, since every other door has something else behind it. */
export const PURSE = 30;

const FIRST_ELITE_FLOOR = 4;

/** A foe of that rank who suits a floor and is not among `met`. A tavern's short gig may meet an elite early. */
export function drawFoe(random: Stream, rank: Rank, floor: number, met: readonly string[]): string {
  const reach = rank === 'elite' ? Math.max(FIRST_ELITE_FLOOR, floor) : floor;
  const fitting = FOES.all.filter(
    (foe) => foe.rank === rank && !foe.teaches && (rank === 'boss' ? foe.floor === floor : foe.floor <= reach),
  );
  const fresh = fitting.filter(({ id }) => !met.includes(id));
  return pick(random, fresh.length > 0 ? fresh : fitting).id;
}

function kindsOfDoor(random: Stream, floor: number, isTavern: boolean): Door['kind'][] {
  if (isBossFloor(floor)) return ['camp', 'shop', 'event'];
  if (floor < FIRST_ELITE_FLOOR) return isTavern ? ['fight', 'elite', 'event'] : ['fight', 'event'];
  const stop = pick(random, ['event', 'event', 'event', 'shop', 'camp'] as const);
  return between(random, 1, 4) === 1 ? ['fight', stop] : ['fight', 'elite', stop];
}

/** The ways to the next floor. Each ends in a fight, and says with whom. */
export function doorsOf({ seed, floor: below, foes, tavern }: Gig): Door[] {
  const floor = below + 1;
  const random = stream(seed, `doors ${floor}`);
  const met = foes.slice(0, below);
  const doors = kindsOfDoor(random, floor, tavern).map((kind) => {
    const foe = isBossFloor(floor) ? foes[below]! : drawFoe(random, kind === 'elite' ? 'elite' : 'enemy', floor, met);
    met.push(foe);
    return { kind, foe };
  });
  return isBossFloor(floor) ? shuffled(random, doors) : doors;
}
