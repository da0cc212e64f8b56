import type { Gig } from './gig.ts';

function shownBy({ phase, wares, deck, foes, floor }: Gig): string[] {
  switch (phase.name) {
    case 'fight':
      return [`foe:${foes[floor - 1]!}`, ...deck.map(({ kind }) => `card:${kind}`)];
    case 'reward':
      return phase.offer.map((id) => `card:${id}`);
    case 'band':
      return phase.offer.map((id) => `musician:${id}`);
    case 'event':
      return [`event:${phase.id}`];
    case 'shop':
      return wares.flatMap(({ type, id }) => (type === 'service' ? [] : `${type}:${id}`));
    default:
      return [];
  }
}

/** Notes what a phase that has just begun shows, for the Songbook. */
export function noteFinds(gig: Gig): void {
  gig.found = [...new Set([...gig.found, ...shownBy(gig)])];
}
