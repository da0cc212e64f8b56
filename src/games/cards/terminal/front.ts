import { YELLOW } from '../../../glyphs/palette.ts';
import type { Entry, Page } from '../../../kit/terminal/page.ts';
import type { Line } from '../../../kit/terminal/screen/text.ts';
import type { TurnGame } from '../../../kit/terminal/turns/turn-game.ts';
import { AUGMENTS } from '../content/augments.ts';
import { FOES } from '../content/foes.ts';
import { KEYWORDS } from '../content/keywords.ts';
import { MUSICIANS } from '../content/musicians.ts';
import { describeGains } from '../rules/terms.ts';
import { memberText } from '../text/fight.ts';
import type { Card } from '../rules/card.ts';
import type { CardsEvent } from '../rules/events.ts';
import { isReady, type CardsView, type FightView } from '../rules/view.ts';
import { labelOf, textOf } from '../rules/voice.ts';
import { describeFight, narrate } from '../text/narration.ts';
import { dialogPage } from './dialog-pages.ts';
import { drawTable } from './draw-fight.ts';

const BASICS = [
  {
    name: 'A turn',
    text: 'Put up to three cards on the staff, then perform. They play left to right, and then the foe moves.',
  },
  { name: 'Keys', text: "A card's number places it, or takes it back. Enter performs." },
];

const said = (card: Card): string => `${labelOf(card)}: ${textOf(card)}`;

function movesIn(fight: FightView): Entry[] {
  const { hand, staff } = fight;
  const ofCards = hand.map((card, index): Entry => {
    const [key, slot] = [String((index + 1) % 10), staff.indexOf(card.id)];
    if (slot >= 0) return { key, label: `Take back ${labelOf(card)}`, command: { type: 'take-back', slot } };
    const disabled = staff.includes(null) ? undefined : 'The staff is full. Perform, or take a card back.';
    return { key, disabled, label: `Place ${said(card)}`, command: { type: 'place', card: card.id } };
  });
  const of = (type: string): Entry[] => ofCards.filter(({ command }) => command!.type === type);
  const disabled = isReady(fight) ? undefined : 'Place a card first.';
  return [
    ...of('place'),
    { key: 'enter', disabled, label: 'Perform', command: { type: 'perform' } },
    ...of('take-back'),
  ];
}

function pilesOf({ deck, fight, augment, band, gains }: CardsView): Page {
  const piles: Record<string, readonly Card[]> = fight
    ? { 'Draw pile, not in order': fight.draw, 'Discard pile': fight.discard, 'Set aside': fight.aside }
    : { Deck: deck };
  const lines = Object.entries(piles).flatMap(([name, cards]): Line[] => [
    [[`${name}: ${cards.length}`, YELLOW]],
    ...cards.map((card) => `  ${said(card)}`),
  ]);
  const perk = augment === null ? [] : [`Augment: ${AUGMENTS.get(augment).name}. ${AUGMENTS.get(augment).text}`];
  const members = band.map((member): Line => [[`${MUSICIANS.get(member.id).name}: `, YELLOW], memberText(member)]);
  return { title: 'Your band and cards', lines: [...perk, ...describeGains(gains), ...members, ...lines] };
}

export const CARDS_TURNS: TurnGame<CardsView, CardsEvent> = {
  name: 'Bard of Cards',
  describe: describeFight,
  draw: drawTable,
  dialog: dialogPage,
  moves: ({ fight }) => (fight ? movesIn(fight) : []),
  keys: ({ fight }) => [
    [`1-${fight?.hand.length ?? 5}`, 'Place or take back'],
    ['Enter', 'Perform'],
    ['I', 'Band and piles'],
  ],
  sheets: (view) => [{ key: 'i', label: 'Look at your band and cards', opens: () => pilesOf(view) }],
  help: () => ({
    title: 'How to play',
    lines: [...BASICS, ...KEYWORDS].map(({ name, text }) => [[`${name}: `, YELLOW], text]),
  }),
  tell: (events, { fight }) => (fight ? narrate(events, FOES.get(fight.foe).name) : []),
  ending: ({ phase, floor, biggestTurn, ending }) =>
    ending
      ? {
          title: phase === 'won' ? 'Victory' : 'Defeat',
          lines: [
            phase === 'won' ? 'The house is on its feet!' : `The song ends on floor ${floor}.`,
            `Your biggest turn dealt ${biggestTurn}.`,
            `Seed: ${ending.seed}`,
          ],
        }
      : undefined,
};
