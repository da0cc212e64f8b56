import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import type { Card } from '../rules/card.ts';
import type { CardsCommand } from '../rules/commands.ts';
import { openingStanding } from '../rules/fight.ts';
import { intentOf } from '../rules/foe.ts';
import { perform } from '../rules/perform.ts';
import { BASE_PERKS } from '../rules/perks.ts';
import { NOTES, SLOTS } from '../rules/tune.ts';
import type { CardsView } from '../rules/view.ts';
import { plainCopy, upgraded, voiceOf } from '../rules/voice.ts';
import { worthOf } from './tactics.ts';

/** The ids of the cards and upgrades that a build wants. With one, the bot takes one of each, and no other card. */
export type Taste = readonly string[];

const ratings = new Map<string, number>();

/** What a card adds to a turn in the middle of a typical fight, tried among plain Strums of every note. */
function rate(card: Card): number {
  const key = `${card.kind} ${card.upgrades.toSorted().join()}`;
  if (!ratings.has(key)) {
    const [foe, perks] = [FOES.get('boar'), BASE_PERKS];
    const standing = { ...openingStanding(foe, 12, perks, 36), turn: 2, groove: 1, lastNotes: [3], earworm: 1 };
    const situation = { standing, perks, foe, intent: intentOf(foe, standing, perks) };
    const strums = NOTES.map((note) => voiceOf({ ...plainCopy(CARDS.get('strum')), note }));
    const voice = voiceOf({ ...card, note: CARDS.get(card.kind).note });
    const blank = { ...voiceOf(plainCopy(CARDS.get('hum'))), note: voice.note, power: 0 };
    const gains = strums.flatMap((a) =>
      strums.flatMap((b) =>
        SLOTS.map((slot) => {
          const worthWith = (middle: typeof voice): number =>
            worthOf(perform(situation, [a, b].toSpliced(slot, 0, middle)), []);
          return worthWith(voice) - worthWith(blank);
        }),
      ),
    );
    // A player picks the moment, so only the better half of the tries counts.
    const better = gains.sort((a, b) => b - a).slice(0, gains.length / 2);
    ratings.set(key, better.reduce((sum, gain) => sum + gain) / better.length);
  }
  return ratings.get(key)!;
}

/** Picks a reward. Augments are taken as they come, so that a sweep tries them all. */
export function bestChoice({ dialog, deck }: CardsView, taste?: Taste): CardsCommand | undefined {
  const average = deck.reduce((sum, card) => sum + rate(card), 0) / deck.length;
  const inDeck = (id: number): Card => deck.find((card) => card.id === id)!;
  const gainOf = (command: CardsCommand): number => {
    switch (command.type) {
      case 'add': {
        const gain = rate(plainCopy(CARDS.get(command.kind))) - average;
        if (!taste) return gain;
        const isWanted = taste.includes(command.kind) && !deck.some((card) => card.kind === command.kind);
        return isWanted ? 100 + gain : -1;
      }
      case 'remove':
        return deck.length > 9 ? (average - rate(inDeck(command.card))) / 2 : -1;
      case 'upgrade': {
        if (command.note) return 0;
        const card = inDeck(command.card);
        const gain = rate(upgraded(card, command.upgrade)) - rate(card) + rate(card) / 10;
        return taste?.includes(command.upgrade) ? 2 * gain : gain;
      }
      default:
        return 0;
    }
  };
  const options = (dialog?.options ?? []).filter((option) => !option.disabled);
  const gains = options.map((option) => gainOf(option.command));
  return options[gains.indexOf(Math.max(...gains))]?.command;
}
