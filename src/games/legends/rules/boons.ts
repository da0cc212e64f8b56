import { shuffled, type Stream } from '../../../core/random.ts';
import { BOONS, BOON_IDS, type BoonId } from '../content/boons.ts';
import type { Company, Turn } from './state.ts';

/** Three that the party lacks, or as many as are left. */
export function drawBoons({ heroes }: Company, random: Stream): BoonId[] {
  const lacking = BOON_IDS.filter((id) => !heroes[0]!.boons.includes(id));
  return shuffled(random, lacking).slice(0, 3);
}

export function grantBoon({ state, tell }: Turn, id: BoonId): void {
  for (const hero of state.heroes) hero.boons = [...hero.boons, id];
  tell({ type: 'noted', text: `The party gained ${describeBoon(id)}` });
}

export function describeBoon(id: BoonId): string {
  return `${BOONS[id].name}: ${BOONS[id].text}`;
}
