import { shuffled, type Stream } from '../../../../../core/random.ts';
import type { Seat } from '../../../engine/modes/mode.ts';
import { MOST_IN_A_TRIBE, TRIBE_IDS, type TribeId } from './layout.ts';

/** Three where that makes them even or two could not hold everyone, and otherwise two. */
export function tribesFor(heroes: number): number {
  return heroes > 2 * MOST_IN_A_TRIBE || heroes % 3 === 0 ? 3 : 2;
}

/** Tribes differ by one hero at most. Wishes are granted while there is room, and the other people are spread evenly. */
export function dealTeams(
  random: Stream,
  seats: readonly Seat[],
  wishes: Readonly<Partial<Record<number, TribeId>>>,
): Map<TribeId, Seat[]> {
  const wishOf = ({ hero }: Seat): TribeId | undefined => wishes[hero.id];
  const asked = (tribe: TribeId): number => seats.filter((seat) => wishOf(seat) === tribe).length;
  const tribes = shuffled(random, TRIBE_IDS)
    .sort((a, b) => asked(b) - asked(a))
    .slice(0, tribesFor(seats.length));
  const teams = new Map(tribes.map((tribe) => [tribe, [] as Seat[]]));
  const hasRoom = (tribe: TribeId): boolean =>
    teams.get(tribe)!.length < Math.ceil((seats.length - tribes.indexOf(tribe)) / tribes.length);

  const rest: Seat[] = [];
  for (const seat of seats) {
    const wish = wishOf(seat);
    (wish && teams.has(wish) && hasRoom(wish) ? teams.get(wish)! : rest).push(seat);
  }
  // Bots come last, and by class, so that each tribe gets its share of every one.
  const rankOf = ({ kind, hero }: Seat): string => (kind === 'bot' ? hero.class : '');
  for (const seat of rest.sort((a, b) => Number(rankOf(a) > rankOf(b)) - Number(rankOf(a) < rankOf(b)))) {
    const [smallest] = tribes.filter(hasRoom).sort((a, b) => teams.get(a)!.length - teams.get(b)!.length);
    teams.get(smallest!)!.push(seat);
  }
  return teams;
}
