import { CARDS } from '../content/cards.ts';
import { ENCOUNTERS } from '../content/encounters.ts';
import { INSTRUMENTS } from '../content/instruments.ts';
import { BAND_SIZE } from '../rules/band.ts';
import type { Card } from '../rules/card.ts';
import type { CardsCommand } from '../rules/commands.ts';
import { SERVICES } from '../rules/deals.ts';
import type { Terms } from '../rules/encounter.ts';
import type { Door } from '../rules/gig.ts';
import type { Gain } from '../rules/perks.ts';
import { startingDeck } from '../rules/start.ts';
import type { CardsView } from '../rules/view.ts';
import { plainCopy, upgraded } from '../rules/voice.ts';
import type { Build } from './builds.ts';
import { Rehearsal } from './rehearsal.ts';

/** How a bot values what it is offered, in health a turn. */
export interface Appraiser {
  card(card: Card): number;
  musician(id: string, leaving?: string): number;
}

function remembering<T>(): (key: string, work: () => T) => T {
  const known = new Map<string, T>();
  return (key, work) => {
    if (!known.has(key)) known.set(key, work());
    return known.get(key)!;
  };
}

const [plainRehearsal, plainValue] = [remembering<Rehearsal>(), remembering<number>()];

/** A thing by itself: what it would add to the starting deck, with no band. */
export function atFaceValue({ instrument }: CardsView): Appraiser {
  const rehearsal = plainRehearsal(instrument, () => {
    const deck = startingDeck(INSTRUMENTS.get(instrument));
    return new Rehearsal({
      deck,
      band: [],
      level: 1,
      augment: null,
      gains: {},
      floor: 4,
      floorsLeft: 8,
      coins: 60,
      biggestTurn: 40,
    });
  });
  const musician = (id: string): number => plainValue(`${instrument} ${id}`, () => rehearsal.musicianGain(id));
  return {
    card: (card) =>
      plainValue(`${instrument} ${card.kind} ${card.note} ${card.upgrades.toSorted().join()}`, () =>
        rehearsal.cardGain(card),
      ),
    musician: (id, leaving) => musician(id) - (leaving ? musician(leaving) : 0),
  };
}

/** A thing in its place: what it adds to this deck and this band, and to `build` if there is one. */
export function withAPlan(view: CardsView, build?: Build): Appraiser {
  let rehearsal: Rehearsal | undefined;
  let weakest: string | undefined;
  const rehearsed = (): Rehearsal =>
    (rehearsal ??= new Rehearsal({ ...view, floorsLeft: view.foes.length - view.floor }));
  const favour = (id = ''): number => (build?.favours.includes(id) ? 8 : 0);
  return {
    card(card) {
      if (!build || view.deck.includes(card)) return rehearsed().cardGain(card);
      return build.cards.includes(card.kind) ? 2 + rehearsed().cardGain(card) : -1;
    },
    musician(id, leaving) {
      if (leaving && leaving !== (weakest ??= rehearsed().weakestMember())) return -1;
      return rehearsed().musicianGain(id, leaving) + favour(id) - favour(leaving);
    },
  };
}

// Deals are valued in coins.
const STEP_COINS = { upgrade: 30, remove: 22, copy: 35, rare: 50, band: 100 };
const GAIN_COINS: Readonly<Record<Gain, number>> = {
  maxHealth: 5,
  hype: 16,
  attackBonus: 40,
  defenseBonus: 30,
  echoBonus: 12,
  grooveLimit: 10,
  startBlock: 6,
  startEarworm: 14,
  thorns: 12,
  restHeal: 8,
  foeAttack: -45,
};
/** What one health a turn is worth. */
const COINS_PER_GAIN = 22;

function coinsFor(view: CardsView, terms: Terms): number {
  const { coins = 0, health = 0, gains = {}, card, steps = [], gamble } = terms;
  const { maxHealth } = view.perks;
  const perHealth = view.health + Math.min(0, health) < maxHealth / 2 ? 5 : 2.5;
  return (
    0.6 * coins +
    perHealth * Math.min(health, maxHealth - view.health) +
    Object.entries(gains).reduce((sum, [gain, amount]) => sum + GAIN_COINS[gain as Gain] * amount, 0) +
    steps.reduce((sum, step) => sum + STEP_COINS[step], 0) +
    (card ? COINS_PER_GAIN * atFaceValue(view).card(plainCopy(CARDS.get(card))) : 0) +
    (gamble ? (coinsFor(view, gamble.heads) + coinsFor(view, gamble.tails)) / 2 : 0)
  );
}

function doorWorth({ health, perks, coins, band }: CardsView, { kind }: Door): number {
  const share = health / perks.maxHealth;
  const elite = share < 0.75 ? 0 : band.length < BAND_SIZE ? 80 : 32;
  return { fight: 25, event: 30, shop: Math.min(70, 0.45 * coins), camp: 25 + 130 * Math.max(0, 0.8 - share), elite }[
    kind
  ];
}

/** Answers a dialog. Augments are taken as they come, so that a sweep tries them all. */
export function bestChoice(view: CardsView, appraiser: Appraiser, build?: Build): CardsCommand | undefined {
  const { dialog, deck, phase } = view;
  const face = atFaceValue(view);
  const inDeck = (id: number): Card => deck.find((card) => card.id === id)!;
  // Only the card that looks worst is tried for removal.
  const spare = deck.reduce((worst, card) => (face.card(card) < face.card(worst) ? card : worst));
  const gainOf = (command: CardsCommand): number => {
    switch (command.type) {
      case 'add':
        return appraiser.card(plainCopy(CARDS.get(command.kind)));
      case 'remove':
        if (command.card !== spare.id || deck.length <= 8) return -1;
        return phase === 'remove' ? 1 : -appraiser.card(spare);
      case 'copy':
        return face.card(inDeck(command.card));
      case 'upgrade': {
        if (command.note) return 0;
        const card = inDeck(command.card);
        const gain = face.card(upgraded(card, command.upgrade)) - 0.8 * face.card(card);
        return build?.favours.includes(command.upgrade) ? 2 * gain : gain;
      }
      case 'hire':
        return appraiser.musician(command.musician, command.replace) + (command.replace ? 0 : 100);
      case 'enter':
        return doorWorth(view, view.doors[command.door]!);
      case 'choose':
        return coinsFor(view, ENCOUNTERS.get(view.event!).deals[command.option]!);
      case 'buy': {
        const { type, id, price } = view.wares[command.ware]!;
        if (type === 'service') return coinsFor(view, { ...SERVICES[id], coins: -price });
        const gain =
          type === 'card' ? appraiser.card(plainCopy(CARDS.get(id))) / 2 : appraiser.musician(id, command.replace);
        return COINS_PER_GAIN * gain - 0.6 * price;
      }
      default:
        return 0;
    }
  };
  const options = (dialog?.options ?? []).filter((option) => !option.disabled);
  const gains = options.map((option) => gainOf(option.command));
  return options[gains.indexOf(Math.max(...gains))]?.command;
}
