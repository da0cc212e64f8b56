// What is drawn for the player to choose from. A pool is shuffled whole, so a locked card shifts only its own place.
import { between, shuffled, stream, type Stream } from '../../../core/random.ts';
import { AUGMENTS } from '../content/augments.ts';
import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { FEATS } from '../content/feats.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { UPGRADES } from '../content/upgrades.ts';
import { perksOf, type Gig, type Ware } from './gig.ts';

const PRICES = { common: 25, rare: 55, musician: 85, upgrade: 30, removal: 25, pie: 15 };

function streamFor({ seed, floor, agenda }: Gig, purpose: string): Stream {
  return stream(seed, `${purpose} ${floor} ${agenda.length}`);
}

function isOpen({ locked }: Gig, id: string): boolean {
  return !locked.map((feat) => FEATS.get(feat)).some(({ cards, musician }) => musician === id || cards.includes(id));
}

export function augmentsOnOffer(seed: string): string[] {
  return shuffled(stream(seed, 'augments'), AUGMENTS.ids).slice(0, 3);
}

/** The first is one of the instrument's own. A rare card is not offered to a deck that has it. */
export function cardsOnOffer(gig: Gig, rarity: 'common' | 'rare', purpose = 'cards'): string[] {
  const isOwned = (id: string): boolean => rarity === 'rare' && gig.deck.some((card) => card.kind === id);
  const pool = CARDS.all.filter(
    (kind) => kind.rarity === rarity && (kind.instrument ?? gig.instrument) === gig.instrument,
  );
  const open = shuffled(streamFor(gig, `${rarity} ${purpose}`), pool).filter(
    ({ id }) => !isOwned(id) && isOpen(gig, id),
  );
  const own = open.filter((kind) => kind.instrument).slice(0, 1);
  return [...new Set([...own, ...open])].slice(0, perksOf(gig).choices).map((kind) => kind.id);
}

export function upgradesOnOffer(gig: Gig): string[] {
  const others = UPGRADES.all.filter((upgrade) => !upgrade.staple);
  const drawn = shuffled(streamFor(gig, 'upgrades'), others).slice(0, 2);
  return UPGRADES.all.filter((upgrade) => upgrade.staple === true || drawn.includes(upgrade)).map(({ id }) => id);
}

export function musiciansOnOffer(gig: Gig, purpose = 'band'): string[] {
  const isFree = (id: string): boolean => isOpen(gig, id) && !gig.band.some((member) => member.id === id);
  return shuffled(streamFor(gig, purpose), MUSICIANS.ids).filter(isFree).slice(0, 3);
}

/** No event comes twice in a run. */
export function encounterOnOffer(gig: Gig): string {
  const all = shuffled(streamFor(gig, 'event'), ENCOUNTERS.ids).filter((id) => id !== 'camp');
  return all.find((id) => !gig.found.includes(`event:${id}`)) ?? all[0]!;
}

export function waresOnOffer(gig: Gig): Ware[] {
  const random = streamFor(gig, 'prices');
  const ware = (type: Ware['type'], id: string, price: number): Ware => ({
    type,
    id,
    price: price + 5 * between(random, -1, 1),
    isSold: false,
  });
  const cards = (rarity: 'common' | 'rare', count: number): Ware[] =>
    cardsOnOffer(gig, rarity, 'shop')
      .slice(0, count)
      .map((id) => ware('card', id, PRICES[rarity]));
  return [
    ware('musician', musiciansOnOffer(gig, 'shop band')[0]!, PRICES.musician),
    ...cards('rare', 1),
    ...cards('common', 2),
    ...(['upgrade', 'removal', 'pie'] as const).map((service) => ware('service', service, PRICES[service])),
  ];
}
