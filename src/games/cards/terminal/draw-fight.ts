import type { Box } from '../../../core/grid.ts';
import {
  DARK_GREY,
  GREY,
  LIGHT_BLUE,
  LIGHT_CYAN,
  LIGHT_GREEN,
  LIGHT_RED,
  WHITE,
  YELLOW,
} from '../../../glyphs/palette.ts';
import type { Grid } from '../../../kit/terminal/screen/grid.ts';
import { gauge, tinted, type Line } from '../../../kit/terminal/screen/text.ts';
import { CARDS } from '../content/cards.ts';
import { FOES } from '../content/foes.ts';
import { PLAIN_HYPE } from '../rules/band.ts';
import type { Card, CardType } from '../rules/card.ts';
import { NOTES, SLOTS } from '../rules/tune.ts';
import type { CardsView, FightView } from '../rules/view.ts';
import { labelOf, textOf } from '../rules/voice.ts';
import { lessonFor, type Prompts } from '../text/coach.ts';
import { eventsOf, powerText, shapeText, slotNote, statusesOf } from '../text/fight.ts';
import { bandText, foeSays, intentText, outcomeText } from '../text/narration.ts';

const TYPES: Readonly<Record<CardType, { mark: string; colour: number }>> = {
  attack: { mark: '►', colour: LIGHT_RED },
  defense: { mark: '■', colour: LIGHT_BLUE },
  utility: { mark: '☼', colour: LIGHT_GREEN },
};
const BY_NUMBER: Prompts = { place: ({ note }) => `Press the number of the ♪${note} card.`, perform: 'Enter' };
const WIDEST = 110;
const CARD = { width: 18, height: 8 };
/** Below this a card's text is cut up too much, and the hand becomes a list. */
const NARROWEST_CARD = 13;

function drawFighters(grid: Grid, { x, y, width }: Box, { perks }: CardsView, fight: FightView): void {
  const { standing, preview } = fight;
  const vitals = (health: number, most: number, next: number, colour: number): Line => [
    ...gauge(health / most, 16, colour),
    [` ${health}/${most}`, WHITE],
    [next === health ? '' : ` →${next}`, YELLOW],
  ];
  const last = standing.lastNotes.at(-1);
  const own = [
    `Groove ${preview.groove}`,
    ...(last ? [`open on ♪${last} to keep it`] : []),
    ...Object.values(statusesOf(standing, perks, 'bard')),
  ];
  const its = [
    ...(standing.foeBlock > 0 ? [`${standing.foeBlock} block`] : []),
    ...Object.values(statusesOf(standing, perks, 'foe')),
  ];
  const half = width >> 1;
  grid.flow({ x, y, width: half - 2, height: 4 }, [
    [
      ['☻ Pip', WHITE],
      [`  ■ ${preview.block} block`, LIGHT_BLUE],
    ],
    vitals(standing.health, perks.maxHealth, preview.health, LIGHT_GREEN),
    own.join(', '),
  ]);
  grid.flow({ x: x + half, y, width: half, height: 4 }, [
    [[FOES.get(fight.foe).name, LIGHT_RED], `  ${its.join(', ')}`],
    vitals(standing.foeHealth, standing.foeMaxHealth, preview.foeHealth, LIGHT_RED),
    ['Next: ', [intentText(fight), YELLOW]],
  ]);
}

function drawStaff(grid: Grid, { x, y, width }: Box, { perks }: CardsView, fight: FightView): void {
  const { staff, hand, preview } = fight;
  const slotWidth = Math.floor((width - 26) / 3);
  for (const note of NOTES) grid.write(x, y + 5 - note, [`${note} `, ['─'.repeat(3 * slotWidth), DARK_GREY]]);
  for (const slot of SLOTS) {
    const column = { x: x + 2 + slot * slotWidth, width: slotWidth };
    const card = hand.find(({ id }) => id === staff[slot]);
    const [play] = eventsOf(preview, slot);
    const { text } = slotNote(preview, slot);
    if (card)
      grid.centre(
        y + 5 - card.note,
        tinted(` • ${CARDS.get(card.kind).name} `, TYPES[CARDS.get(card.kind).type].colour),
        column,
      );
    if (play?.type !== 'play' || !play.sum)
      grid.centre(y + 5, text ? tinted(text, LIGHT_RED) : `Slot ${slot + 1}`, column);
    else
      grid.centre(
        y + 5,
        [[`${TYPES[play.as].mark} ${powerText(preview, slot, play.sum)} `, TYPES[play.as].colour], text],
        column,
      );
  }
  const named = shapeText(preview, perks);
  const shape: Line[] = named
    ? [tinted(named.name, YELLOW), named.bonus, '']
    : ['▲ Climb 1-3-4', '▼ Fall  5-3-2', '↔ Echo  3-5-3'];
  grid.flow({ x: x + width - 24, y, width: 24, height: 6 }, [...shape, '', tinted(outcomeText(fight), WHITE)]);
}

function drawHand(grid: Grid, { x, y, width }: Box, { hand, staff }: FightView): void {
  const cardWidth = Math.min(CARD.width, Math.floor(width / hand.length));
  const lookOf = (card: Card): { mark: string; colour: number } =>
    staff.includes(card.id)
      ? { mark: `↑${staff.indexOf(card.id) + 1}`, colour: GREY }
      : TYPES[CARDS.get(card.kind).type];
  hand.forEach((card, index) => {
    const { mark, colour } = lookOf(card);
    const key = String((index + 1) % 10);
    if (cardWidth < NARROWEST_CARD) {
      grid.write(x, y + index, [[`${key} `, YELLOW], [`${mark} ${labelOf(card)} `, colour], textOf(card)], width);
      return;
    }
    const left = x + ((width - hand.length * cardWidth) >> 1) + index * cardWidth;
    grid.frame(
      { x: left, y, width: cardWidth, height: CARD.height },
      key,
      staff.includes(card.id) ? DARK_GREY : colour,
    );
    grid.write(left + cardWidth - 7 - mark.length, y, [
      [` ♪${card.note} `, WHITE],
      [`${mark} `, colour],
    ]);
    const name = CARDS.get(card.kind).name + '+'.repeat(card.upgrades.length);
    grid.flow({ x: left + 1, y: y + 1, width: cardWidth - 2, height: CARD.height - 2 }, [
      tinted(name, colour),
      textOf(card),
    ]);
  });
}

export function drawTable(grid: Grid, area: Box, view: CardsView, news: readonly string[]): void {
  const { fight, floor, foes, health, perks } = view;
  const width = Math.min(area.width, WIDEST);
  const x = area.x + ((area.width - width) >> 1);
  const gap = Math.min(2, Math.floor((area.height - 22) / 4));
  const row = (y: number, height = 0): Box => ({ x, y, width, height });
  grid.write(x, area.y, [
    ['♫ Bard of Cards', YELLOW],
    `  Floor ${Math.max(1, floor)} of ${foes.length}`,
    `  $${view.coins}`,
    fight ? '' : `  ♥ ${health}/${perks.maxHealth}`,
  ]);
  if (!fight) return;
  const advice = lessonFor(floor, fight, BY_NUMBER)?.text ?? foeSays(fight);
  drawFighters(grid, row(area.y + 1 + gap), view, fight);
  const hasHype = view.band.length > 0 || fight.preview.hype !== PLAIN_HYPE;
  grid.flow(row(area.y + 4 + 2 * gap, hasHype ? 3 : 4), [tinted(advice, LIGHT_CYAN), news.join(' ')]);
  if (hasHype) grid.write(x, area.y + 7 + 2 * gap, tinted(bandText(view, fight), YELLOW), width);
  drawStaff(grid, row(area.y + 8 + 2 * gap), view, fight);
  drawHand(grid, row(area.y + 14 + 3 * gap), fight);
}
