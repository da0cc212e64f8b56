// Which creatures wait in a room.
import { happens, pick, pickWeighted, type Stream } from '../../../../core/random.ts';
import type { PackSize, Roster } from './floor-plan.ts';

const MOST_CREATURES = 8;

export function packSizeAt(depth: number): PackSize {
  return { budget: 3 + 2 * depth, most: MOST_CREATURES, rank: depth };
}

/** The part of a roster that is made only of some breeds. */
export function rosterOf({ denizens, pairings }: Roster, breeds: readonly string[]): Roster {
  return {
    denizens: denizens.filter(({ breed }) => breeds.includes(breed)),
    pairings: pairings.filter((pairing) => pairing.every((breed) => breeds.includes(breed))),
  };
}

/** The part of a roster that lives at a rank. */
export function rosterAt(roster: Roster, rank: number): Roster {
  return rosterOf(
    roster,
    roster.denizens.flatMap((denizen) => (denizen.rank <= rank ? denizen.breed : [])),
  );
}

/** The breeds of one room's creatures. */
export function drawPack(random: Stream, roster: Roster, { budget, most, rank }: PackSize): string[] {
  const { denizens, pairings } = rosterAt(roster, rank);
  const costOf = (breeds: readonly string[]): number =>
    breeds.reduce((sum, id) => sum + denizens.find(({ breed }) => breed === id)!.points, 0);
  const affordable = pairings.filter((pairing) => costOf(pairing) <= budget);
  const pack = rank > 1 && affordable.length > 0 && happens(random, 0.5) ? [...pick(random, affordable)] : [];
  const countOf = (id: string): number => pack.filter((breed) => breed === id).length;
  while (pack.length < most) {
    const left = budget - costOf(pack);
    const fitting = denizens.filter((each) => each.points <= left && countOf(each.breed) < each.most);
    if (fitting.length === 0) break;
    // Like joins like, which gives each room a character.
    pack.push(pickWeighted(random, fitting, ({ breed }) => (countOf(breed) > 0 ? 3 : 1)).breed);
  }
  return pack;
}
